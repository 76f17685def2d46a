#include "lib/base/document/figure.h"

#include "lib/base/document/figure_script.h"

namespace recharm {

void check_figure(const std::string& path) { check_script(path); }

void write_figure(const std::string& path, const Figure& figure) {
  write_script(path, figure_script(figure, figure_format(path)));
}

}  // namespace recharm
