#include "lib/base/document/gnuplot.h"

#include <array>
#include <filesystem>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "lib/base/document/gnuplot_process.h"
#include "lib/base/io/error.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Seven colours that the colour-blind can tell apart (after Okabe and Ito) and five dashes: no pair
// comes again before the 36th line.
constexpr std::array line_colours{"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                  "#56b4e9", "#7a4b00", "#555555"};
constexpr std::array dashes{"(9,5)", "(2,4)", "(12,4,2,4)", "(20,6)", "(8,4,2,4,2,4)"};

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
  const std::string bytes =
      extension_of(path) == ".gp" ? script : at({path}, [&] { return run_gnuplot(script); });
  write_file(path, [&](std::ostream& out) { out << bytes; });
}

void check_script(const std::string& path) {
  const std::string terminal = gnuplot_terminal(figure_format(path), 100, 100);
  if (extension_of(path) == ".gp") return;
  at({path}, [&] { run_gnuplot("set terminal " + terminal + "\nset print '-'\nprint 1\n"); });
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

// Octal escapes hide every sign that gnuplot could act on, such as ` and @. They are resolved
// only once the command has been cut into words.
std::string gnuplot_text(std::string_view text, FigureFormat format) {
  std::string result = "\"";
  bool follows_escape = false;
  for (const char sign : one_line(text)) {
    // After a leading 0, gnuplot 5 reads four digits and gnuplot 6 three. So a digit starts a new
    // string, which is joined on.
    if (std::exchange(follows_escape, false) && is_digit(sign)) result += "\".\"";
    if (sign == '&' && format == FigureFormat::svg) {
      result += "&#x26;";  // gnuplot passes "&#x" on as markup.
    } else if (std::string_view("\"'`@\\#$;").find(sign) != std::string_view::npos) {
      result += fmt::format("\\{:03o}", static_cast<int>(sign));
      follows_escape = true;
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
