#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>

#include "lib/io/descriptor.h"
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

std::string read_bytes(const std::string& path) {
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file.is_open() || fstat(file.number(), &status) != 0) fail_to_read(errno);

  std::string bytes;
  if (S_ISREG(status.st_mode)) bytes.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 1U << 16U> block;
  while (const ssize_t count = read(file.number(), block.data(), block.size())) {
    if (count > 0) {
      bytes.append(block.data(), static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      fail_to_read(errno);
    }
  }
  return bytes;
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

std::string decode(std::string bytes) {
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  std::optional<std::string> text;
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    text = to_utf8(bytes, "UTF-16");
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

void replace_lone_returns(std::string& text) {
  for (std::size_t i = text.find('\r'); i != std::string::npos; i = text.find('\r', i + 1)) {
    if (text[i + 1] != '\n') text[i] = '\n';
  }
}

}  // namespace

std::string input_name(const std::string& path) {
  if (path.empty()) return "''";
  return path == "-" ? "standard input" : path;
}

std::string read_text_file(const std::string& path) {
  return at({input_name(path)}, [&] {
    std::string bytes = read_bytes(path);
    refuse_known_formats(bytes);
    std::string text = decode(std::move(bytes));
    replace_lone_returns(text);
    return text;
  });
}

}  // namespace recharm
