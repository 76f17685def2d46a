#include "cli/base/outputs.h"

#include <filesystem>
#include <set>

#include <sys/stat.h>
#include <unistd.h>

#include "recharm/columns.h"

namespace recharm::cli {
namespace {

// A terminal or /dev/null may serve any number of streams.
bool leads_to(const std::string& path, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino && !S_ISCHR(named.st_mode);
}

void check_place(const std::string& path, const std::vector<std::string>& inputs) {
  refuse_to_replace(path, inputs);
  check_writable(path);
}

}  // namespace

Option plot_option(const std::string& what) {
  return {"--plot", "Draw " + what + ": .svg, .png, .pdf, or .gp for gnuplot's script", "FILE"};
}

bool is_standard_output(const std::string& path) {
  return path == "-" || path == "/dev/stdout" || leads_to(path, STDOUT_FILENO);
}

void check_main_output(const std::string& path, const std::vector<std::string>& inputs) {
  if (path == "-") return;
  if (path.ends_with(".gz"))
    throw InputError({path}, "Recharm writes plain text; leave out the .gz, and gzip the file");
  if (TableFile(path).format != TableFile::Format::text)
    throw InputError({path}, "this output is text; only 'generate' writes ROOT or Parquet");
  check_place(path, inputs);
}

void check_table_output(const std::string& path, const std::vector<std::string>& inputs) {
  const TableFile file(path);
  if (file.format == TableFile::Format::text) return check_main_output(path, inputs);
  formats_for(file);
  check_place(file.path, inputs);
}

void check_output(const std::string& path, const std::vector<std::string>& inputs) {
  if (is_standard_output(path))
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
    std::error_code error;
    const auto place = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    if (!error && !seen.insert(place).second)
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
