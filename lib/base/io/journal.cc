#include "lib/base/io/journal.h"

#include <cerrno>
#include <ostream>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "lib/base/io/error.h"
#include "lib/base/io/file.h"

namespace recharm {
namespace {

bool has_name(const Descriptor& file, const std::string& path) {
  struct stat opened{};
  struct stat named{};
  return fstat(file.number(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

}  // namespace

Journal::Journal(std::string path) : path_(std::move(path)) {
  made_.make_file(path_);
  hold();
}

Journal::~Journal() {
  if (!has_name(file_, path_)) made_.keep();
}

bool Journal::is_empty() const { return lseek(file_.number(), 0, SEEK_END) == 0; }

// A lock belongs to a file and not to its name, which its last holder may just have given to another.
void Journal::hold() {
  do {
    file_ = Descriptor();
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file_.is_open()) fail_to_write(path_, errno);
    is_locked_ = flock(file_.number(), LOCK_EX | LOCK_NB) == 0;
    if (!is_locked_ && errno == EWOULDBLOCK) {
      made_.keep();
      throw InputError({path_},
                       "another process is writing it; wait for that, or give another name");
    }
  } while (!has_name(file_, path_));
}

void Journal::replace(std::string_view text) {
  write_file(path_, [&](std::ostream& out) { out << text; });
  made_.keep();
  hold();
}

void Journal::append(std::string_view line) {
  if (failure_ != 0) fail_to_write(path_, failure_);
  const off_t size = lseek(file_.number(), 0, SEEK_END);
  if (!file_.write(line)) {
    failure_ = errno;
    // If this fails too, a part of the line stays, and nothing will follow it.
    [[maybe_unused]] const int ignored = ftruncate(file_.number(), size);
    fail_to_write(path_, failure_);
  }
  made_.keep();
  // Only the loss of the whole machine needs this, and for each line it would be slow.
  const auto now = std::chrono::steady_clock::now();
  if (now - synchronised_ < std::chrono::seconds(1)) return;
  synchronised_ = now;
  if (fdatasync(file_.number()) == 0 || errno == EINVAL) return;
  failure_ = errno;
  fail_to_write(path_, failure_);
}

}  // namespace recharm
