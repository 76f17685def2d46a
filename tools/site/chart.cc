#include "tools/site/chart.h"

#include <fmt/core.h>

#include "tools/site/html.h"

namespace recharm::site {

Chart::Chart(int width, int height) : Plot("chart.svg", width, height) {
  set(
      fmt::format("set terminal svg size {},{} fixed font 'sans-serif,13' linewidth 1.2 noenhanced "
                  "background 'white'",
                  width, height));
}

std::string Chart::save(const Site& site, const std::string& name, const std::string& description) {
  end_frame();
  const std::string path = "figures/" + name + ".svg";
  site.write(path, bytes());
  return fmt::format(R"(<a href="{0}"><img src="{0}" alt="{1}"></a>)", path, escaped(description));
}

std::string with_caption(const std::string& images, const std::string& caption) {
  return element("figure", images + element("figcaption", escaped(caption)));
}

}  // namespace recharm::site
