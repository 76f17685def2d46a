#include "cli/outputs.h"

#include <filesystem>
#include <set>

#include "lib/io/error.h"
#include "lib/io/file.h"
#include "lib/report/figure.h"

namespace recharm::cli {

Option plot_option(const std::string& what) {
  return {"--plot", "Draw " + what + ": .svg, .png, .pdf, or .gp for gnuplot's script", "FILE"};
}

bool is_standard_output(const std::string& path) { return path == "-" || path == "/dev/stdout"; }

void check_main_output(const std::string& path, const std::vector<std::string>& inputs) {
  if (path == "-") return;
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (!std::filesystem::equivalent(path, input, ignored)) continue;
    throw InputError({path}, "this file is an input, which the output would replace");
  }
  check_writable(path);
}

void check_output(const std::string& path, const std::vector<std::string>& inputs) {
  if (path == "-")
    throw InputError("standard output takes the results, so this output needs a file");
  check_main_output(path, inputs);
}

void check_plot(const std::string& path, const std::vector<std::string>& inputs) {
  check_figure(path);
  check_output(path, inputs);
}

void check_distinct(const std::vector<std::string>& paths) {
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    if (is_stream(path)) continue;
    if (!seen.insert(std::filesystem::absolute(path).lexically_normal()).second)
      throw InputError({path}, "this output is named twice");
  }
}

void write_main_output(const std::string& path, std::ostream& out,
                       const std::function<void(std::ostream&)>& write) {
  if (path == "-") return write(out);
  write_file(path, write);
}

void try_output(const Request& request, const std::function<void()>& write) {
  try {
    write();
  } catch (const InputError& error) {
    request.complain(error.what());
  }
}

void leave_room_for_json(const std::string& path, const Request& request) {
  if (request.wants_json() && is_standard_output(path))
    throw InputError("the file and the JSON cannot both go to standard output");
}

}  // namespace recharm::cli
