#include "lib/io/text_pieces.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <iconv.h>

#include "lib/io/error.h"
#include "lib/io/file.h"

namespace recharm {
namespace {

using namespace std::string_view_literals;

[[noreturn]] void fail_to_read(int error) {
  if (error == ENOENT) throw InputError("there is no such file; check the name and the folder");
  if (error == EISDIR) throw InputError("this is a folder; name a file in it");
  if (error == EACCES) throw InputError("no permission to read it; check its owner and mode");
  throw InputError("cannot be read: " + std::generic_category().message(error));
}

void refuse_known_formats(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> formats{{
      {"\x1f\x8b", "this is compressed with gzip; unpack it with gunzip, or pipe it from zcat"},
      {"root\0"sv, "this is a ROOT file; export its tree as CSV text"},
      {"PK\3\4", "this is a zip archive or a workbook; unpack it, or save the sheet as CSV text"},
      {"\x93NUMPY", "this is a NumPy array; write it as text with numpy.savetxt"},
      {"\x89HDF", "this is an HDF5 file; export its table as CSV text"},
  }};
  for (const auto& [mark, cause] : formats) {
    if (bytes.starts_with(mark)) throw InputError(cause);
  }
}

// Nothing if `bytes` is not valid in `encoding`.
std::optional<std::string> to_utf8(std::string& bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text;
  std::array<char, 1U << 16U> block;
  char* in = bytes.data();
  std::size_t unread = bytes.size();
  bool valid = true;
  while (valid && unread > 0) {
    char* out = block.data();
    std::size_t room = block.size();
    valid = iconv(converter, &in, &unread, &out, &room) != SIZE_MAX || errno == E2BIG;
    text.append(block.data(), out);
  }
  iconv_close(converter);
  if (!valid) return std::nullopt;
  return text;
}

bool is_ascii(std::string_view bytes) {
  unsigned char bits = 0;
  // Blocks of a fixed size, which the compiler turns into vector instructions.
  constexpr std::size_t block = 256;
  for (; bytes.size() >= block; bytes.remove_prefix(block)) {
    for (std::size_t i = 0; i < block; ++i) bits |= static_cast<unsigned char>(bytes[i]);
  }
  for (const char byte : bytes) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

void replace_lone_returns(std::string& text) {
  for (std::size_t i = text.find('\r'); i != std::string::npos; i = text.find('\r', i + 1)) {
    if (text[i + 1] != '\n') text[i] = '\n';
  }
}

}  // namespace

TextPieces::TextPieces(const std::string& path)
    : name_(input_name(path)),
      file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!file_.is_open()) at({name_}, [error = errno] { fail_to_read(error); });
}

std::string TextPieces::next(std::size_t size) {
  return at({name_}, [&] {
    read_more(std::max<std::size_t>(size, 16));
    if (std::exchange(is_at_start_, false)) recognise();
    std::size_t end = 0;
    while (file_.is_open() && (end = end_of_lines()) == 0) read_more(pending_.size() + 1);
    std::string bytes = std::exchange(pending_, file_.is_open() ? pending_.substr(end) : "");
    if (file_.is_open()) bytes.resize(end);
    std::string text = decoded(std::move(bytes));
    replace_lone_returns(text);
    return text;
  });
}

// It closes the file at its end.
void TextPieces::read_more(std::size_t size) {
  constexpr std::size_t longest_read = 1U << 18U;
  while (file_.is_open() && size > 0) {
    const std::size_t before = pending_.size();
    pending_.resize(before + std::min(size, longest_read));
    const ssize_t count = read(file_.number(), &pending_[before], pending_.size() - before);
    if (count < 0 && errno != EINTR) fail_to_read(errno);
    if (count == 0) file_.close();
    pending_.resize(before + std::max<ssize_t>(count, 0));
    size -= pending_.size() - before;
  }
}

void TextPieces::recognise() {
  refuse_known_formats(pending_);
  if (pending_.starts_with("\xef\xbb\xbf")) pending_.erase(0, 3);
  if (!pending_.starts_with("\xff\xfe") && !pending_.starts_with("\xfe\xff")) return;
  low_byte_ = pending_.front() == '\xff' ? 0 : 1;
  wide_encoding_ = low_byte_ == 0 ? "UTF-16LE" : "UTF-16BE";
  pending_.erase(0, 2);
}

// 0 if no line is complete. A return at the very end may yet be followed by a line feed.
std::size_t TextPieces::end_of_lines() const {
  const std::size_t width = wide_encoding_ == nullptr ? 1 : 2;
  const std::size_t last = pending_.size() / width * width;
  for (std::size_t end = last; end > 0; end -= width) {
    const char* const unit = &pending_[end - width];
    if (width == 2 && unit[1 - low_byte_] != 0) continue;
    if (unit[low_byte_] == '\n' || (unit[low_byte_] == '\r' && end < last)) return end;
  }
  return 0;
}

std::string TextPieces::decoded(std::string bytes) const {
  std::optional<std::string> text;
  if (wide_encoding_ != nullptr) {
    text = to_utf8(bytes, wide_encoding_);
    if (!text) throw InputError("this UTF-16 text is damaged or cut short; save it again as UTF-8");
  } else if (is_ascii(bytes)) {
    text = std::move(bytes);
  } else {
    text = to_utf8(bytes, "UTF-8");
    if (!text) text = to_utf8(bytes, "WINDOWS-1252");
  }
  if (!text || text->find('\0') != std::string::npos) {
    throw InputError("this is a binary file, or text in an unknown encoding; save it as UTF-8");
  }
  return std::move(*text);
}

std::string input_name(const std::string& path) {
  if (path.empty()) return "''";
  return path == "-" ? "standard input" : path;
}

std::string read_text_file(const std::string& path) { return TextPieces(path).next(SIZE_MAX); }

}  // namespace recharm
