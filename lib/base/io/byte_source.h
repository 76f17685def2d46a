/// \file
/// The bytes of an input, unpacked if they are gzipped.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <zlib.h>

namespace recharm {

/// Gzip is known by its first bytes, and may have several members. Errors name no file.
class ByteSource {
 public:
  /// \param path `-` is standard input
  /// \throws InputError if the file cannot be opened
  static ByteSource of_file(const std::string& path);
  /// \param bytes must outlive the source
  static ByteSource of_memory(std::string_view bytes) { return {nullptr, bytes}; }

  /// Appends `count` bytes, or else all that are left and returns false.
  /// \throws InputError if reading fails, or gzip data are cut short, damaged or expand without end
  bool append_to(std::string& bytes, std::size_t count);

 private:
  ByteSource(std::FILE* file, std::string_view bytes);
  bool has_ahead();
  bool append_unpacked(std::string& bytes, std::size_t most);

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::vector<char> buffer_;
  std::string_view ahead_;  // What comes before the rest of the file.
  std::shared_ptr<z_stream> gzip_;
  bool is_between_members_ = false;
  std::size_t packed_ = 0;
  std::size_t unpacked_ = 0;
};

}  // namespace recharm
