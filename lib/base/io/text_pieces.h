/// \file
/// Reads a text file a piece at a time.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lib/base/io/byte_source.h"

namespace recharm {

/// In bytes. It holds for a file that is read in pieces.
inline constexpr std::size_t longest_line = 1'000'000;

/// The text that read_text_file() gives, in pieces of whole lines.
class TextPieces {
 public:
  /// \throws InputError if the file cannot be opened
  explicit TextPieces(const std::string& path);
  /// \param bytes what the file holds; they must outlive this
  /// \param name what errors call the file
  TextPieces(std::string_view bytes, std::string name);

  const std::string& name() const { return name_; }

  /// About `size` bytes of the file; empty at its end.
  /// \throws InputError if the file cannot be read or is not text, or if a line is longer than both
  ///   `size` and longest_line
  std::string next(std::size_t size);

 private:
  void read_more(std::size_t size);
  void recognise();
  std::size_t end_of_lines() const;
  std::string decoded(std::string bytes) const;

  std::string name_;
  ByteSource source_;
  std::string pending_;
  bool has_more_ = true;
  bool is_at_start_ = true;
  const char* wide_encoding_ = nullptr;
  std::size_t low_byte_ = 0;  // Of a wide character.
};

/// read_text_file(), for a kind of file with a limit of its own.
std::string read_text_up_to(const std::string& path, std::size_t largest);

}  // namespace recharm
