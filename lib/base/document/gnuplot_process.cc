#include "lib/base/document/gnuplot_process.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/base/io/descriptor.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

[[noreturn]] void fail_to_run(int error, std::string_view what = "gnuplot cannot be run") {
  throw InputError(fmt::format("{}: {}", what, std::generic_category().message(error)));
}

// Unlike a pipe it cannot fill up, nor break when gnuplot stops early.
class NamelessFile {
 public:
  explicit NamelessFile(std::string_view content = "") : file_(std::tmpfile(), &std::fclose) {
    if (!file_ || std::fwrite(content.data(), 1, content.size(), file_.get()) != content.size() ||
        std::fflush(file_.get()) != 0 || lseek(number(), 0, SEEK_SET) != 0) {
      fail_to_run(errno, "gnuplot's script cannot be put into /tmp");
    }
  }

  int number() const { return fileno(file_.get()); }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

std::string read_to_end(int descriptor) {
  std::string bytes;
  std::array<char, 1U << 14U> block{};
  while (const ssize_t count = read(descriptor, block.data(), block.size())) {
    if (count < 0 && errno != EINTR) fail_to_run(errno);
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

pid_t start_gnuplot(int input, int output, int messages) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, messages, STDERR_FILENO);
  std::string program = "gnuplot";
  std::string without_start_up_files = "--default-settings";
  const std::array<char*, 3> arguments{program.data(), without_start_up_files.data(), nullptr};
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error == ENOENT) {
    throw InputError(
        "gnuplot was not found; install gnuplot-nox, or name a .gp file for the script");
  }
  if (error != 0) fail_to_run(error);
  return process;
}

std::string cause_of_failure(int status, const NamelessFile& messages) {
  if (WIFSIGNALED(status)) return fmt::format("it was ended by signal {}", WTERMSIG(status));
  lseek(messages.number(), 0, SEEK_SET);
  // It quotes the command first, and gives the cause last.
  const std::string said(trim(read_to_end(messages.number())));
  return said.empty() ? "it gave no cause" : one_line(said.substr(said.rfind('\n') + 1));
}

}  // namespace

std::string run_gnuplot(const std::string& script) {
  const NamelessFile input(script);
  const NamelessFile messages;
  // No file for the picture: on a full disk gnuplot would cut it short, and still report success.
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_run(errno);
  const Descriptor reader(ends[0]);
  const pid_t process =
      start_gnuplot(input.number(), Descriptor(ends[1]).number(), messages.number());
  std::string picture = read_to_end(reader.number());

  int status = 0;
  while (waitpid(process, &status, 0) < 0) {
    if (errno != EINTR) fail_to_run(errno);
  }
  if (status == 0 && !picture.empty()) return picture;
  throw InputError("gnuplot failed: " + cause_of_failure(status, messages));
}

}  // namespace recharm
