#include "lib/report/gnuplot.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <ostream>
#include <system_error>

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/io/error.h"
#include "lib/io/file.h"
#include "lib/io/text.h"

namespace recharm {
namespace {

// Seven colours that the colour-blind can tell apart (after Okabe and Ito) and five dashes: no pair
// comes again before the 36th line.
constexpr std::array line_colours{"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                  "#56b4e9", "#7a4b00", "#555555"};
constexpr std::array dashes{"(9,5)", "(2,4)", "(12,4,2,4)", "(20,6)", "(8,4,2,4,2,4)"};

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

std::string extension_of(const std::string& path) {
  return lower_case(std::filesystem::path(path).extension().string());
}

}  // namespace

FigureFormat figure_format(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".png") return FigureFormat::png;
  if (extension == ".pdf") return FigureFormat::pdf;
  if (extension == ".svg" || extension == ".gp") return FigureFormat::svg;
  throw InputError({path}, "the name of a figure ends in .svg, .png, .pdf, or .gp for the script");
}

void write_script(const std::string& path, const std::string& script) {
  write_file(path, [&](std::ostream& out) {
    out << (extension_of(path) == ".gp" ? script : at({path}, [&] { return run_gnuplot(script); }));
  });
}

std::string gnuplot_terminal(FigureFormat format, double width, double height) {
  if (format == FigureFormat::svg) {
    return fmt::format("svg size {:g},{:g} dynamic font 'sans-serif,12'", width, height);
  }
  if (format == FigureFormat::pdf) {
    return fmt::format("pdfcairo size {:g}in,{:g}in font 'sans,12' fontscale 0.75 linewidth 2",
                       width / 72, height / 72);
  }
  return fmt::format(
      "pngcairo size {:g},{:g} font 'sans,12' fontscale 1.5 linewidth 2 pointscale 2 dashlength "
      "1.5",
      2 * width, 2 * height);
}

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

// Octal escapes hide every sign that gnuplot could act on, such as ` and @. They are resolved
// only once the command has been cut into words.
std::string gnuplot_text(std::string_view text, FigureFormat format) {
  std::string result = "\"";
  for (const char sign : one_line(text)) {
    if (sign == '&' && format == FigureFormat::svg) {
      result += "&#x26;";  // gnuplot passes "&#x" on as markup.
    } else if (std::string_view("\"'`@\\#$;").find(sign) != std::string_view::npos) {
      // After a leading 0, gnuplot reads four digits.
      result += fmt::format("\\{:0{}o}", static_cast<int>(sign), sign < 0100 ? 4 : 3);
    } else {
      result += sign;
    }
  }
  return result + '"';
}

std::string line_style(std::size_t index) {
  return fmt::format("with lines lw 1.5 lc '{}' dt {}", line_colours[index % line_colours.size()],
                     dashes[index % dashes.size()]);
}

}  // namespace recharm
