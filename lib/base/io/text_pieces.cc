#include "lib/base/io/text_pieces.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

using namespace std::string_view_literals;

[[noreturn]] void refuse_binary() {
  throw InputError("this is a binary file, or text in an unknown encoding; save it as UTF-8");
}

void refuse_known_formats(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> formats{{
      {"\x1f\x8b", "this was compressed twice; unpack it once with gunzip"},
      {"\xfd\x37zXZ", "this is compressed with xz; unpack it, or pipe it from xzcat"},
      {"\x28\xb5\x2f\xfd", "this is compressed with zstd; unpack it, or pipe it from zstdcat"},
      {"PAR1\x15", "this is a Parquet file; as a table it needs a name that ends in .parquet"},
      {"root\0"sv, "this is a ROOT file; as a table it needs a name that ends in .root"},
      {"PK\3\4", "this is a zip archive or a workbook; unpack it, or save the sheet as CSV text"},
      {"\x93NUMPY", "this is a NumPy array; write it as text with numpy.savetxt"},
      {"\x89HDF", "this is an HDF5 file; export its table as CSV text"},
  }};
  for (const auto& [mark, cause] : formats) {
    if (bytes.starts_with(mark)) throw InputError(cause);
  }
}

void replace_lone_returns(std::string& text) {
  for (std::size_t i = text.find('\r'); i != std::string::npos; i = text.find('\r', i + 1)) {
    if (text[i + 1] != '\n') text[i] = '\n';
  }
}

}  // namespace

TextPieces::TextPieces(const std::string& path)
    : name_(input_name(path)), source_(at({name_}, [&] { return ByteSource::of_file(path); })) {}

TextPieces::TextPieces(std::string_view bytes, std::string name)
    : name_(std::move(name)), source_(ByteSource::of_memory(bytes)) {}

std::string TextPieces::next(std::size_t size) {
  return at({name_}, [&] {
    read_more(std::max<std::size_t>(size, 16));
    if (std::exchange(is_at_start_, false)) recognise();
    std::size_t end = 0;
    while (has_more_ && (end = end_of_lines()) == 0) {
      constexpr std::size_t with_its_end = longest_line + 4;
      if (pending_.size() >= with_its_end) {
        throw InputError(fmt::format("a line is longer than the limit of {} bytes", longest_line));
      }
      read_more(std::min(pending_.size() + 1, with_its_end - pending_.size()));
    }
    std::string text = std::exchange(pending_, has_more_ ? pending_.substr(end) : "");
    if (has_more_) text.resize(end);
    if (is_utf16_) text = as_utf8(text, low_byte_ == 0 ? "UTF-16LE" : "UTF-16BE");
    if (text.find('\0') != std::string::npos) refuse_binary();
    replace_lone_returns(text);
    return text;
  });
}

void TextPieces::read_more(std::size_t size) {
  has_more_ = has_more_ && source_.append_to(pending_, size);
}

void TextPieces::recognise() {
  refuse_known_formats(pending_);
  if (pending_.starts_with("\xef\xbb\xbf")) pending_.erase(0, 3);
  is_utf16_ = pending_.starts_with("\xff\xfe") || pending_.starts_with("\xfe\xff");
  low_byte_ = pending_.starts_with("\xfe\xff") ? 1 : 0;
  if (is_utf16_) pending_.erase(0, 2);
  if (!is_utf16_ && pending_.find('\0') != std::string::npos) refuse_binary();
}

// 0 if no line is complete. A return at the very end may yet be followed by a line feed.
std::size_t TextPieces::end_of_lines() const {
  const std::size_t width = is_utf16_ ? 2 : 1;
  const std::size_t last = pending_.size() / width * width;
  for (std::size_t end = last; end > 0; end -= width) {
    const char* const unit = &pending_[end - width];
    if (width == 2 && unit[1 - low_byte_] != 0) continue;
    if (unit[low_byte_] == '\n' || (unit[low_byte_] == '\r' && end < last)) return end;
  }
  return 0;
}

std::string read_text_file(const std::string& path) {
  constexpr std::size_t largest = 250'000'000;
  TextPieces pieces(path);
  std::string text;
  for (std::string piece; !(piece = pieces.next(1U << 24U)).empty(); text += as_utf8(piece)) {
    if (text.size() + piece.size() <= largest) continue;
    throw InputError({pieces.name()},
                     fmt::format("it is larger than the limit of {} bytes", largest));
  }
  return text;
}

std::string input_name(const std::string& path) {
  if (path.empty()) return "''";
  return path == "-" ? "standard input" : path;
}

}  // namespace recharm
