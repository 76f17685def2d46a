#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <ostream>
#include <streambuf>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "lib/base/io/descriptor.h"
#include "lib/base/io/error.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/io/unfinished.h"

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
  return exactly<int>(path.filename().native()).value_or(-1);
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
class Destination final : public std::streambuf {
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
    open_temporary();
  }

  std::string path() const { return temporary_.empty() ? target_ : temporary_; }

  void commit() {
    if (temporary_.empty()) {
      check(file_.close());
      return;
    }
    // Some file systems report a full disk only now, and some cannot synchronise at all.
    check(fsync(file_.number()) == 0 || errno == EINVAL);
    check(file_.close());
    check(rename(temporary_.c_str(), target_.c_str()) == 0);
    made_.keep();
  }

 protected:
  int sync() override {
    check(file_.write({pbase(), pptr()}));
    setp(bytes_.data(), bytes_.data() + bytes_.size());
    return 0;
  }
  int_type overflow(int_type next) override {
    sync();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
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
      temporary_ = folder_of(target_) / fmt::format(".recharm-{}-{}.tmp", getpid(), attempt);
      file_ = made_.make_file(temporary_, old_mode_.value_or(0666));
      check(file_.is_open() || errno == EEXIST);
    }
    // Undoes the umask. It fails only on file systems that have no permissions.
    if (old_mode_) fchmod(file_.number(), *old_mode_);
  }

  void check(bool succeeded) const {
    if (!succeeded) fail_to_write(name_, errno);
  }

  std::string name_;
  fs::path target_;
  std::optional<mode_t> old_mode_;
  fs::path temporary_;
  Unfinished made_;
  Descriptor file_;
  std::vector<char> bytes_ = std::vector<char>(1U << 18U);
};

// It starts as an empty file, so that no other program can take the name.
void write_unless_taken(const std::string& path, std::string_view text, const Unfinished& made) {
  if (path.empty()) throw InputError("the name of the file to write is empty");
  if (!made.make_file(path).is_open()) {
    if (errno != EEXIST) fail_to_write(path, errno);
    throw InputError({path}, "it exists, and is left as it is; give another name");
  }
  write_file(path, [&](std::ostream& out) { out << text; });
}

void make_folders(const std::string& path, const Unfinished& made) {
  fs::path folder;
  for (const fs::path& name : fs::path(path)) {
    folder /= name;
    std::error_code ignored;
    if (fs::is_directory(folder, ignored) || made.make_folder(folder)) continue;
    if (errno != EEXIST) fail_to_write(path, errno);
    throw InputError({path}, "cannot be made a folder: '" + folder.string() + "' is a file");
  }
}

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

void check_writable(const std::string& path) {
  // The reader of a FIFO would take a trial for the whole output.
  if (!is_stream(path)) const Destination trial(path);
}

void write_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  Destination destination(path);
  std::ostream out(&destination);
  out.imbue(std::locale::classic());
  // Lets the buffer's own exception through, so that a full disk stops the work at once.
  out.exceptions(std::ios::badbit);
  write(out);
  if (!out) throw InputError({path}, "cannot be written: a part of the output was lost");
  out.flush();
  destination.commit();
}

void write_file_by_path(const std::string& path,
                        const std::function<void(const std::string& into)>& write) {
  Destination destination(path);
  write(destination.path());
  destination.commit();
}

void write_new_file(const std::string& path, std::string_view text) {
  const Unfinished made;
  write_unless_taken(path, text, made);
  made.keep();
}

void write_new_folder(const std::string& path, const std::function<NamedTexts()>& files) {
  if (path.empty()) throw InputError("the name of the folder to write is empty");
  const Unfinished made;
  make_folders(path, made);
  if (access(path.c_str(), R_OK | W_OK | X_OK) != 0) fail_to_write(path, errno);
  if (!fs::is_empty(path)) {
    throw InputError({path}, "this folder is not empty, and is left as it is; give another name");
  }
  for (const auto& [name, text] : files()) write_unless_taken(fs::path(path) / name, text, made);
  made.keep();
}

}  // namespace recharm
