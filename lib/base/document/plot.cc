#include "lib/base/document/plot.h"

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

std::string terminal_for(const std::string& extension, double width, double height) {
  if (extension == ".svg" || extension == ".gp")
    return fmt::format("svg size {:g},{:g} dynamic font 'sans-serif,12'", width, height);
  if (extension == ".pdf") {
    return fmt::format("pdfcairo size {:g}in,{:g}in font 'sans,12' fontscale 0.75 linewidth 2",
                       width / 72, height / 72);
  }
  if (extension != ".png")
    throw InputError("the name of a figure ends in .svg, .png, .pdf, or .gp for the script");
  return fmt::format(
      "pngcairo size {:g},{:g} font 'sans,12' fontscale 1.5 linewidth 2 pointscale 2 dashlength "
      "1.5",
      2 * width, 2 * height);
}

}  // namespace

// The interval box would blank out what lies around a point; gnuplot reads 0 as its default.
Plot::Plot(std::string path, double width, double height)
    : path_(std::move(path)),
      extension_(lower_case(std::filesystem::path(path_).extension().string())),
      script_(fmt::format("set encoding utf8\nset terminal {} noenhanced background 'white'\n"
                          "set tics scale 0.6\nset pointintervalbox 0.01\n",
                          at({path_}, [&] { return terminal_for(extension_, width, height); }))) {}

// Octal escapes hide every sign that gnuplot could act on, such as ` and @. They are resolved
// only once the command has been cut into words.
std::string Plot::literal(std::string_view text) const {
  std::string result = "\"";
  bool follows_escape = false;
  for (const char sign : one_line(text)) {
    // After a leading 0, gnuplot 5 reads four digits and gnuplot 6 three. So a digit starts a new
    // string, which is joined on.
    if (std::exchange(follows_escape, false) && is_digit(sign)) result += "\".\"";
    if (sign == '&' && (extension_ == ".svg" || extension_ == ".gp")) {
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

void Plot::axes(const std::string& x, const std::string& y) {
  set(fmt::format("set xlabel {}\nset ylabel {}", literal(x), literal(y)));
}

void Plot::name_rows(const std::vector<std::string>& names) {
  std::vector<std::string> tics;
  tics.reserve(names.size());
  for (const std::string& name : names) {
    // The label of a tic is a format.
    tics.push_back(fmt::format("{} {}", literal(replaced(name, "%", "%%")), tics.size()));
  }
  set(fmt::format("set yrange [{}.7:-0.7]\nset ytics scale 0 ({})", names.size() - 1,
                  join(tics, ", ")));
}

void Plot::plot(const std::string& style, const std::string& label, const std::string& rows) {
  plots_.push_back(
      fmt::format("'-' {} {}", style, label.empty() ? "notitle" : "title " + literal(label)));
  data_ += rows + "e\n";
}

void Plot::end_frame() {
  script_ += "plot " + join(plots_, ", \\\n  ") + '\n' + data_;
  plots_.clear();
  data_.clear();
}

std::string Plot::bytes() const {
  return extension_ == ".gp" ? script_ : at({path_}, [&] { return run_gnuplot(script_); });
}

void Plot::write() const {
  write_file(path_, [content = bytes()](std::ostream& out) { out << content; });
}

std::string line_style(std::size_t index) {
  return fmt::format("with lines lw 1.5 lc '{}' dt {}", line_colours[index % line_colours.size()],
                     dashes[index % dashes.size()]);
}

}  // namespace recharm
