#include "tools/site/chart.h"

#include <fmt/core.h>

#include "lib/io/text.h"
#include "lib/report/gnuplot.h"
#include "tools/site/html.h"

namespace recharm::site {

Chart::Chart(int width, int height)
    : script_(fmt::format("set encoding utf8\nset terminal svg size {},{} font 'sans-serif,13' "
                          "linewidth 1.2 noenhanced background 'white'\n"
                          "set tics scale 0.6\nset pointintervalbox 0.01\n",
                          width, height)) {}

void Chart::axes(const std::string& x, const std::string& y) {
  set(fmt::format("set xlabel {}\nset ylabel {}", quoted_text(x), quoted_text(y)));
}

void Chart::name_rows(const std::vector<std::string>& names) {
  std::vector<std::string> tics;
  tics.reserve(names.size());
  for (const std::string& name : names)
    tics.push_back(fmt::format("{} {}", quoted_text(name), tics.size()));
  set(fmt::format("set yrange [{}.7:-0.7]\nset ytics scale 0 ({})", names.size() - 1,
                  join(tics, ", ")));
}

void Chart::plot(const std::string& style, const std::string& label, const std::string& rows) {
  plots_.push_back(
      fmt::format("'-' {} {}", style, label.empty() ? "notitle" : "title " + quoted_text(label)));
  data_ += rows + "e\n";
}

std::string Chart::save(const Site& site, const std::string& name,
                        const std::string& description) const {
  const std::string path = "figures/" + name + ".svg";
  site.write(path, at({path}, [&] {
               return run_gnuplot(script_ + "plot " + join(plots_, ", ") + '\n' + data_);
             }));
  return fmt::format(R"(<a href="{0}"><img src="{0}" alt="{1}"></a>)", path, escaped(description));
}

std::string quoted_text(const std::string& text) { return gnuplot_text(text, FigureFormat::svg); }

std::string with_caption(const std::string& images, const std::string& caption) {
  return element("figure", images + element("figcaption", escaped(caption)));
}

}  // namespace recharm::site
