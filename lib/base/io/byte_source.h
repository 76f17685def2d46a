/// \file
/// The bytes of an input, unpacked if they are gzipped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/io/descriptor.h"

struct z_stream_s;  // NOLINT(readability-identifier-naming)

namespace recharm {

/// Gzip is known by its first bytes, and may have several members. Errors name no file.
class ByteSource {
 public:
  /// \param path `-` is standard input
  /// \throws InputError if the file cannot be opened
  static ByteSource of_file(const std::string& path);
  /// \param bytes must outlive the source
  static ByteSource of_memory(std::string_view bytes);

  /// Appends `count` bytes, or else all that are left and returns false.
  /// \throws InputError if reading fails, or gzip data are cut short, damaged or expand without end
  bool append_to(std::string& bytes, std::size_t count);

 private:
  struct EndInflation {
    void operator()(z_stream_s* stream) const;
  };

  ByteSource() = default;

  // Each of these gives 0 only at the end.
  std::size_t read_stored(char* to, std::size_t most);
  std::size_t read_gzipped(char* to, std::size_t most);
  void recognise_gzip();
  void skip_gzip_padding();

  Descriptor file_;
  std::string_view ahead_;  // What comes before the rest of the file.
  std::vector<char> buffer_;
  std::unique_ptr<z_stream_s, EndInflation> gzip_;
  bool is_between_members_ = false;
  std::uint64_t packed_ = 0;
  std::uint64_t unpacked_ = 0;
};

}  // namespace recharm
