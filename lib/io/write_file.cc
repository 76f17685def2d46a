#include <cerrno>
#include <charconv>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <ostream>
#include <streambuf>
#include <system_error>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "lib/io/descriptor.h"
#include "lib/io/error.h"
#include "lib/io/file.h"

namespace recharm {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

// N for /dev/fd/N under any of its names.
std::optional<int> descriptor_named(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(folder_of(path), "/dev/fd", ignored)) return std::nullopt;
  const std::string name = path.filename();
  int number = -1;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return number;
}

// Link by link, since the last may lead to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;
  for (int i = 0; i < most_links && !descriptor_named(path); ++i) {
    std::error_code is_no_link;
    const fs::path next = fs::read_symlink(path, is_no_link);
    if (is_no_link) break;
    path = folder_of(path) / next;
  }
  return path;
}

// Where the bytes go. A temporary that is not committed is removed.
class Destination {
 public:
  explicit Destination(const std::string& path) : name_(path), target_(follow_links(path)) {
    if (path.empty()) throw InputError("the name of the file to write is empty");
    if (const auto number = path == "-" ? STDOUT_FILENO : descriptor_named(target_)) {
      share(*number);
      return;
    }
    struct stat status{};
    if (stat(target_.c_str(), &status) != 0) {
      check(errno == ENOENT);
    } else if (S_ISREG(status.st_mode)) {
      // Renaming alone would replace a write-protected file.
      check(access(target_.c_str(), W_OK) == 0);
      old_mode_ = status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    } else {
      file_ = Descriptor(open(target_.c_str(), O_WRONLY | O_CLOEXEC));
      check(file_.is_open());
      return;
    }
    // Only a trial, so that a program that is interrupted before it writes leaves nothing behind.
    open_temporary();
    remove_temporary();
  }
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination() { remove_temporary(); }

  void write(std::string_view bytes) {
    if (!file_.is_open()) open_temporary();
    check(file_.write(bytes));
  }

  void commit() {
    if (!file_.is_open()) open_temporary();
    if (temporary_.empty()) {
      check(file_.close());
      return;
    }
    // Some file systems report a full disk only now, and some cannot synchronise at all.
    check(fsync(file_.number()) == 0 || errno == EINVAL);
    check(file_.close());
    check(rename(temporary_.c_str(), target_.c_str()) == 0);
    temporary_.clear();
  }

 private:
  // Opening it again by name would lose the position and the `>>` of the shell's redirection.
  void share(int number) {
    std::fflush(stdout);
    file_ = Descriptor(dup(number));
    check(file_.is_open());
    if ((fcntl(number, F_GETFL) & O_ACCMODE) == O_RDONLY) fail_to_write(name_, EBADF);
  }

  void open_temporary() {
    for (int attempt = 0; !file_.is_open(); ++attempt) {
      fs::path name = folder_of(target_) / fmt::format(".recharm-{}-{}.tmp", getpid(), attempt);
      file_ = Descriptor(
          open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old_mode_.value_or(0666)));
      check(file_.is_open() || errno == EEXIST);
      if (file_.is_open()) temporary_ = std::move(name);
    }
    // Undoes the umask. It fails only on file systems that have no permissions.
    if (old_mode_) fchmod(file_.number(), *old_mode_);
  }

  void remove_temporary() {
    if (temporary_.empty()) return;
    file_ = Descriptor();
    unlink(temporary_.c_str());
    temporary_.clear();
  }

  void check(bool succeeded) const {
    if (!succeeded) fail_to_write(name_, errno);
  }

  std::string name_;
  fs::path target_;
  std::optional<mode_t> old_mode_;
  fs::path temporary_;
  Descriptor file_;
};

class DestinationBuffer final : public std::streambuf {
 public:
  explicit DestinationBuffer(Destination& destination) : destination_(destination) { rewind(); }

 protected:
  int sync() override {
    destination_.write({pbase(), pptr()});
    rewind();
    return 0;
  }
  int_type overflow(int_type next) override {
    sync();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }

 private:
  void rewind() { setp(bytes_.data(), bytes_.data() + bytes_.size()); }

  Destination& destination_;
  std::vector<char> bytes_ = std::vector<char>(1U << 18U);
};

}  // namespace

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return path == "-" || descriptor_named(follow_links(path)) || fs::is_other(path, ignored);
}

void fail_to_write(const std::string& path, int error) {
  std::string cause = std::generic_category().message(error);
  if (error == ENOENT) {
    cause = fmt::format("the folder '{}' does not exist; create it",
                        folder_of(follow_links(path)).string());
  }
  if (error == EISDIR) cause = "this is a folder; name a file in it";
  if (error == EACCES) cause = "no permission; both the file and its folder must be writable";
  if (error == ENOSPC) cause = "the disk is full";
  throw InputError({path}, "cannot be written: " + cause);
}

void write_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  Destination destination(path);
  DestinationBuffer buffer(destination);
  std::ostream out(&buffer);
  out.imbue(std::locale::classic());
  // Lets the buffer's own exception through, so that a full disk stops the work at once.
  out.exceptions(std::ios::badbit);
  write(out);
  if (!out) throw InputError({path}, "cannot be written: a part of the output was lost");
  out.flush();
  destination.commit();
}

void write_new_file(const std::string& path, std::string_view text) {
  // Making the name first leaves no moment in which another program could take it.
  const Descriptor claim(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!claim.is_open() && errno == EEXIST) {
    throw InputError({path}, "it exists, and is left as it is; give another name");
  }
  try {
    write_file(path, [&](std::ostream& out) { out << text; });
  } catch (const InputError&) {
    if (claim.is_open()) unlink(path.c_str());
    throw;
  }
}

void write_new_folder(const std::string& path, const std::map<std::string, std::string>& files) {
  if (path.empty()) throw InputError("the name of the folder to write is empty");
  std::error_code error;
  const bool is_new = fs::create_directories(path, error);
  if (error) throw InputError({path}, "cannot be made a folder: " + error.message());
  if (!fs::is_empty(path, error)) {
    throw InputError({path}, "this folder is not empty, and is left as it is; give another name");
  }
  std::vector<fs::path> written;
  try {
    for (const auto& [name, text] : files) {
      write_new_file(fs::path(path) / name, text);
      written.push_back(fs::path(path) / name);
    }
  } catch (const InputError&) {
    for (const fs::path& file : written) fs::remove(file, error);
    if (is_new) fs::remove(path, error);
    throw;
  }
}

}  // namespace recharm
