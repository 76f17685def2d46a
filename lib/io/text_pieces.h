/// \file
/// Reads a text file a piece at a time.
#pragma once

#include <cstddef>
#include <string>

#include "lib/io/descriptor.h"

namespace recharm {

/// The text that read_text_file() gives, in pieces of whole lines.
class TextPieces {
 public:
  /// \throws InputError if the file cannot be opened
  explicit TextPieces(const std::string& path);

  /// About `size` bytes of the file; empty at its end.
  /// \throws InputError if the file cannot be read, or is not text
  std::string next(std::size_t size);

 private:
  void read_more(std::size_t size);
  void recognise();
  std::size_t end_of_lines() const;
  std::string decoded(std::string bytes) const;

  std::string name_;
  Descriptor file_;
  std::string pending_;
  bool is_at_start_ = true;
  const char* wide_encoding_ = nullptr;
  std::size_t low_byte_ = 0;  // Of a wide character.
};

}  // namespace recharm
