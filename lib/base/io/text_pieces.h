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

/// The text that read_text_file() gives, in pieces of whole lines. Stray bytes stay as they are, so
/// that a table pays for as_utf8() only where it holds words.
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

  std::string name_;
  ByteSource source_;
  std::string pending_;
  bool has_more_ = true;
  bool is_at_start_ = true;
  bool is_utf16_ = false;
  std::size_t low_byte_ = 0;  // Of a wide character.
};

}  // namespace recharm
