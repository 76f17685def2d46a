#include "lib/base/io/byte_source.h"

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <zlib.h>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

constexpr std::size_t longest_read = 1U << 18U;
// Tables of measurements shrink by a factor of 2 to 10.
constexpr std::uint64_t most_expansion = 100;
constexpr std::uint64_t free_expansion = 200'000'000;

[[noreturn]] void fail_to_read(int error) {
  if (error == ENOENT) throw InputError("there is no such file; check the name and the folder");
  if (error == EISDIR) throw InputError("this is a folder; name a file in it");
  if (error == EACCES) throw InputError("no permission to read it; check its owner and mode");
  throw InputError("cannot be read: " + std::generic_category().message(error));
}

std::size_t read_some(Descriptor& file, char* to, std::size_t most) {
  while (file.is_open()) {
    const ssize_t count = read(file.number(), to, most);
    if (count > 0) return count;
    if (count < 0 && errno != EINTR) fail_to_read(errno);
    if (count == 0) file.close();
  }
  return 0;
}

}  // namespace

ByteSource ByteSource::of_file(const std::string& path) {
  ByteSource source;
  source.buffer_.resize(1U << 16U);
  const int number = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) fail_to_read(errno);
  source.file_ = Descriptor(number);
  // A pipe may give the two bytes of the mark one at a time.
  std::size_t count = 0;
  while (count < 2 && source.file_.is_open())
    count += read_some(source.file_, &source.buffer_[count], source.buffer_.size() - count);
  source.ahead_ = {source.buffer_.data(), count};
  source.recognise_gzip();
  return source;
}

ByteSource ByteSource::of_memory(std::string_view bytes) {
  ByteSource source;
  source.ahead_ = bytes;
  source.recognise_gzip();
  return source;
}

bool ByteSource::append_to(std::string& bytes, std::size_t count) {
  while (count > 0) {
    const std::size_t before = bytes.size();
    const std::size_t left = file_.is_open() || gzip_ ? longest_read : ahead_.size() + 1;
    const std::size_t most = std::min({count, left, longest_read});
    bytes.resize(before + most);
    const std::size_t added =
        gzip_ ? read_gzipped(&bytes[before], most) : read_stored(&bytes[before], most);
    bytes.resize(before + added);
    if (added == 0) return false;
    count -= added;
  }
  return true;
}

void ByteSource::EndInflation::operator()(z_stream* stream) const {
  inflateEnd(stream);
  delete stream;
}

void ByteSource::recognise_gzip() {
  if (!ahead_.starts_with("\x1f\x8b")) return;
  gzip_.reset(new z_stream());
  constexpr int gzip_only = 16;
  if (inflateInit2(gzip_.get(), MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
}

std::size_t ByteSource::read_stored(char* to, std::size_t most) {
  if (ahead_.empty()) return read_some(file_, to, most);
  const std::size_t count = ahead_.copy(to, most);
  ahead_.remove_prefix(count);
  return count;
}

// Tapes and block devices fill a file up with zeros. Before further data, they are a lost member.
void ByteSource::skip_gzip_padding() {
  for (std::uint64_t zeros = 0; !ahead_.empty();) {
    zeros += ahead_.size();
    if (ahead_.find_first_not_of('\0') != std::string_view::npos || zeros > free_expansion)
      throw InputError("this gzip file is damaged (a run of zeros); copy or compress it again");
    ahead_ = {buffer_.data(), read_some(file_, buffer_.data(), buffer_.size())};
  }
}

// Not gzread(), which takes a later member with a damaged start for the end of the file.
std::size_t ByteSource::read_gzipped(char* to, std::size_t most) {
  z_stream& stream = *gzip_;
  stream.next_out = reinterpret_cast<Bytef*>(to);
  stream.avail_out = static_cast<uInt>(most);
  while (stream.avail_out > 0) {
    if (ahead_.empty()) ahead_ = {buffer_.data(), read_some(file_, buffer_.data(), buffer_.size())};
    if (is_between_members_ && ahead_.starts_with('\0')) skip_gzip_padding();
    if (ahead_.empty() && is_between_members_) break;
    const std::size_t offered = std::min(ahead_.size(), longest_read);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(ahead_.data()));  // It only reads.
    stream.avail_in = static_cast<uInt>(offered);
    const int status = inflate(&stream, Z_NO_FLUSH);
    ahead_.remove_prefix(offered - stream.avail_in);
    packed_ += offered - stream.avail_in;
    is_between_members_ = status == Z_STREAM_END;
    if (is_between_members_) {
      inflateReset(&stream);
    } else if (status == Z_MEM_ERROR) {
      throw std::bad_alloc();
    } else if (status == Z_BUF_ERROR) {
      throw InputError("this gzip file is cut short; copy or compress it again");
    } else if (status != Z_OK) {
      throw InputError(fmt::format("this gzip file is damaged ({}); copy or compress it again",
                                   stream.msg != nullptr ? stream.msg : zError(status)));
    }
  }
  const std::size_t count = most - stream.avail_out;
  unpacked_ += count;
  if (unpacked_ > std::max(free_expansion, most_expansion * packed_)) {
    throw InputError(fmt::format(
        "this gzip file expands to more than {} times its size; if that is right, unpack it first",
        most_expansion));
  }
  return count;
}

}  // namespace recharm
