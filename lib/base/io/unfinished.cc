#include "lib/base/io/unfinished.h"

#include <atomic>
#include <csignal>
#include <list>

#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>

namespace recharm {
namespace {

struct MadePath {
  const Unfinished* owner;
  std::string path;
};

// The newest is first, so that a folder is empty when its turn comes.
std::list<MadePath> made_paths;
std::atomic_flag made_paths_are_held;

// A signal handler can take this lock, which it could not do with a mutex. No handler runs on the
// thread that holds it, and nothing is allocated under it, so no thread can wait for itself.
// Returns the signals that were blocked before.
sigset_t hold_paths() {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  while (made_paths_are_held.test_and_set()) sched_yield();
  return before;
}

class HoldOnPaths {
 public:
  HoldOnPaths() = default;
  HoldOnPaths(const HoldOnPaths&) = delete;
  HoldOnPaths& operator=(const HoldOnPaths&) = delete;
  ~HoldOnPaths() {
    made_paths_are_held.clear();
    pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
  }

 private:
  sigset_t blocked_before_ = hold_paths();
};

void remove_made(const MadePath& made) {
  if (unlink(made.path.c_str()) != 0) rmdir(made.path.c_str());
}

// There is no moment in which the path exists and is not listed.
template <typename Make>
int make_and_list(const Unfinished* owner, const std::string& path, const Make& make) {
  std::list<MadePath> one{{owner, path}};
  const HoldOnPaths hold;
  const int result = make();
  if (result >= 0) made_paths.splice(made_paths.begin(), one);
  return result;
}

}  // namespace

Unfinished::~Unfinished() {
  const HoldOnPaths hold;
  for (const MadePath& made : made_paths) {
    if (made.owner == this) remove_made(made);
  }
  made_paths.remove_if([&](const MadePath& made) { return made.owner == this; });
}

Descriptor Unfinished::make_file(const std::string& path, mode_t mode) const {
  return Descriptor(make_and_list(this, path, [&] {
    return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  }));
}

bool Unfinished::make_folder(const std::string& path) const {
  return make_and_list(this, path, [&] { return mkdir(path.c_str(), 0777); }) == 0;
}

void Unfinished::keep() const {
  const HoldOnPaths hold;
  made_paths.remove_if([&](const MadePath& made) { return made.owner == this; });
}

void Unfinished::remove_all_before_exit() {
  hold_paths();
  for (const MadePath& made : made_paths) remove_made(made);
}

}  // namespace recharm
