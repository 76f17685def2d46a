#include "lib/report/figure.h"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "lib/io/error.h"
#include "lib/io/file.h"
#include "lib/report/figure_script.h"

namespace recharm {
namespace {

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
