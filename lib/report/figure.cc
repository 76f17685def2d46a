#include "lib/report/figure.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/io/error.h"
#include "lib/io/file.h"
#include "lib/io/text.h"
#include "lib/report/figure_script.h"

namespace recharm {
namespace {

[[noreturn]] void fail_to_run(int error) {
  throw InputError("gnuplot cannot be run: " + std::generic_category().message(error));
}

// A file with no name. Unlike a pipe it cannot fill up, nor break when gnuplot stops early.
class Scratch {
 public:
  explicit Scratch(std::string_view content = "") : file_(std::tmpfile(), &std::fclose) {
    if (!file_ || std::fwrite(content.data(), 1, content.size(), file_.get()) != content.size() ||
        std::fflush(file_.get()) != 0 || lseek(number(), 0, SEEK_SET) != 0) {
      fail_to_run(errno);
    }
  }

  int number() const { return fileno(file_.get()); }

  std::string content() const {
    std::string bytes;
    std::array<char, 1U << 14U> block{};
    while (true) {
      const ssize_t count =
          pread(number(), block.data(), block.size(), static_cast<off_t>(bytes.size()));
      if (count < 0) fail_to_run(errno);
      if (count == 0) return bytes;
      bytes.append(block.data(), static_cast<std::size_t>(count));
    }
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

// What gnuplot writes to standard output.
std::string run_gnuplot(const std::string& script) {
  const Scratch input(script);
  const Scratch output;
  const Scratch messages;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, messages.number(), STDERR_FILENO);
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

  int status = 0;
  while (waitpid(process, &status, 0) < 0) {
    if (errno != EINTR) fail_to_run(errno);
  }
  std::string picture = output.content();
  if (status == 0 && !picture.empty()) return picture;
  // It quotes the command first, and gives the cause last.
  const std::string said(trim(messages.content()));
  throw InputError("gnuplot failed: " + (said.empty()
                                             ? "it gave no cause"
                                             : one_line(said.substr(said.rfind('\n') + 1))));
}

std::string extension_of(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return extension;
}

FigureFormat format_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".png") return FigureFormat::png;
  if (extension == ".pdf") return FigureFormat::pdf;
  if (extension == ".svg" || extension == ".gp") return FigureFormat::svg;
  throw InputError({path}, "the name of a figure ends in .svg, .png, .pdf, or .gp for the script");
}

}  // namespace

void check_figure_name(const std::string& path) { format_of(path); }

void write_figure(const std::string& path, const Figure& figure) {
  const std::string script = figure_script(figure, format_of(path));
  write_file(path, [&](std::ostream& out) {
    out << (extension_of(path) == ".gp" ? script : at({path}, [&] { return run_gnuplot(script); }));
  });
}

}  // namespace recharm
