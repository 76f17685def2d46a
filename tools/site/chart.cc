#include "tools/site/chart.h"

#include <fmt/core.h>

#include "lib/base/document/gnuplot_process.h"
#include "tools/site/html.h"

namespace recharm::site {

Chart::Chart(int width, int height)
    : Plot(FigureFormat::svg,
           fmt::format("svg size {},{} font 'sans-serif,13' linewidth 1.2", width, height)) {}

std::string Chart::save(const Site& site, const std::string& name, const std::string& description) {
  end_frame();
  const std::string path = "figures/" + name + ".svg";
  site.write(path, at({path}, [&] { return run_gnuplot(script()); }));
  return fmt::format(R"(<a href="{0}"><img src="{0}" alt="{1}"></a>)", path, escaped(description));
}

std::string quoted_text(const std::string& text) { return gnuplot_text(text, FigureFormat::svg); }

std::string with_caption(const std::string& images, const std::string& caption) {
  return element("figure", images + element("figcaption", escaped(caption)));
}

}  // namespace recharm::site
