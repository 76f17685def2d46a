#include "lib/base/io/scratch.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

#include <sys/resource.h>

namespace recharm {
namespace {

constexpr std::size_t most_in_memory = 4U << 20U;

Descriptor nameless_file() {
  std::error_code no_folder;
  std::string path = std::filesystem::temp_directory_path(no_folder) / "recharm.XXXXXX";
  Descriptor file(no_folder ? -1 : mkstemp(path.data()));
  if (file.is_open()) unlink(path.c_str());
  return file;
}

// Beyond this limit a write would end the program with a signal.
bool may_grow_to(std::size_t size) {
  rlimit limit{};
  return getrlimit(RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur;
}

}  // namespace

void Scratch::append(std::span<const std::byte> bytes) {
  rest_.insert(rest_.end(), bytes.begin(), bytes.end());
  if (has_room_ && rest_.size() > most_in_memory) has_room_ = move_to_file();
}

bool Scratch::move_to_file() {
  if (!file_.is_open()) file_ = nameless_file();
  if (!file_.is_open() || !may_grow_to(in_file_ + rest_.size())) return false;
  if (std::cmp_not_equal(write(file_.number(), rest_.data(), rest_.size()), rest_.size())) {
    // The disk is full, and other programs may need what can be given back.
    static_cast<void>(ftruncate(file_.number(), static_cast<off_t>(in_file_)) == 0);
    return false;
  }
  in_file_ += rest_.size();
  rest_.clear();
  return true;
}

void Scratch::read(std::size_t offset, std::span<std::byte> bytes) const {
  while (offset < in_file_ && !bytes.empty()) {
    const ssize_t count =
        pread(file_.number(), bytes.data(), std::min(bytes.size(), in_file_ - offset),
              static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) {
      throw std::system_error(count < 0 ? errno : EIO, std::generic_category(),
                              "cannot read back a temporary file");
    }
    offset += count;
    bytes = bytes.subspan(count);
  }
  if (!bytes.empty()) std::copy_n(&rest_.at(offset - in_file_), bytes.size(), bytes.begin());
}

}  // namespace recharm
