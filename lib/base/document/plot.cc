#include "lib/base/document/plot.h"

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {

Plot::Plot(FigureFormat format, const std::string& terminal)
    : format_(format),
      script_(fmt::format("set encoding utf8\nset terminal {} noenhanced background 'white'\n"
                          "set tics scale 0.6\nset pointintervalbox 0.01\n",
                          terminal)) {}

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
  script_ += "plot " + join(plots_, ", ") + '\n' + data_;
  plots_.clear();
  data_.clear();
}

}  // namespace recharm
