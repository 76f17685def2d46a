#include "lib/base/io/byte_source.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

constexpr std::size_t longest_read = 1U << 18U;
// Tables of measurements shrink by a factor of 2 to 10.
constexpr std::size_t most_expansion = 100;
constexpr std::size_t free_expansion = 200'000'000;

[[noreturn]] void fail_to_read(int error) {
  if (error == ENOENT) throw InputError("there is no such file; check the name and the folder");
  if (error == EISDIR) throw InputError("this is a folder; name a file in it");
  if (error == EACCES) throw InputError("no permission to read it; check its owner and mode");
  throw InputError("cannot be read: " + std::generic_category().message(error));
}

[[noreturn]] void refuse_gzip(std::string_view fault) {
  throw InputError(fmt::format("this gzip file is {}; copy or compress it again", fault));
}

}  // namespace

ByteSource ByteSource::of_file(const std::string& path) {
  const int number = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  std::FILE* const file = number < 0 ? nullptr : fdopen(number, "r");
  if (file == nullptr) fail_to_read(errno);
  return {file, ""};
}

ByteSource::ByteSource(std::FILE* file, std::string_view bytes)
    : file_(file, std::fclose), buffer_(file != nullptr ? longest_read : 0), ahead_(bytes) {
  if (!has_ahead() || !ahead_.starts_with("\x1f\x8b")) return;
  gzip_ = {new z_stream(), [](z_stream* stream) {
             inflateEnd(stream);
             delete stream;
           }};
  constexpr int gzip_only = 16;
  if (inflateInit2(gzip_.get(), MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
}

bool ByteSource::has_ahead() {
  if (ahead_.empty() && file_ && std::feof(file_.get()) == 0) {
    ahead_ = {buffer_.data(), std::fread(buffer_.data(), 1, buffer_.size(), file_.get())};
    if (std::ferror(file_.get()) != 0) fail_to_read(errno);
  }
  return !ahead_.empty();
}

bool ByteSource::append_to(std::string& bytes, std::size_t count) {
  for (const std::size_t start = bytes.size(); bytes.size() - start < count;) {
    const std::size_t most = std::min(count - (bytes.size() - start), longest_read);
    if (gzip_ ? !append_unpacked(bytes, most) : !has_ahead()) return false;
    if (gzip_) continue;
    bytes += ahead_.substr(0, most);
    ahead_.remove_prefix(std::min(most, ahead_.size()));
  }
  return true;
}

// Not gzread(), which takes a later member with a damaged start for the end of the file, and so
// would drop events in silence.
bool ByteSource::append_unpacked(std::string& bytes, std::size_t most) {
  if ((!has_ahead() || ahead_.front() == '\0') && is_between_members_) {
    // Tapes fill a file up with zeros. Before further data, they are a lost member.
    for (std::size_t zeros = 0; has_ahead(); ahead_ = {}) {
      zeros += ahead_.size();
      if (ahead_.find_first_not_of('\0') != std::string_view::npos || zeros > free_expansion)
        refuse_gzip("damaged (a run of zeros)");
    }
    return false;
  }
  const std::size_t offered = std::min(ahead_.size(), longest_read);
  bytes.resize(bytes.size() + most);
  gzip_->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(ahead_.data()));  // It only reads.
  gzip_->avail_in = static_cast<uInt>(offered);
  gzip_->next_out = reinterpret_cast<Bytef*>(&bytes[bytes.size() - most]);
  gzip_->avail_out = static_cast<uInt>(most);
  const int status = inflate(gzip_.get(), Z_NO_FLUSH);
  bytes.resize(bytes.size() - gzip_->avail_out);
  ahead_.remove_prefix(offered - gzip_->avail_in);
  packed_ += offered - gzip_->avail_in;
  unpacked_ += most - gzip_->avail_out;

  is_between_members_ = status == Z_STREAM_END;
  if (is_between_members_) inflateReset(gzip_.get());
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status < 0) refuse_gzip(status == Z_BUF_ERROR ? "cut short" : "damaged");
  if (unpacked_ > std::max(free_expansion, most_expansion * packed_)) {
    throw InputError(fmt::format(
        "this gzip file expands to more than {} times its size; if that is right, unpack it first",
        most_expansion));
  }
  return true;
}

}  // namespace recharm
