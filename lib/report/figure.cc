#include "lib/report/figure.h"

#include "lib/report/figure_script.h"

namespace recharm {

void check_figure_name(const std::string& path) { figure_format(path); }

void write_figure(const std::string& path, const Figure& figure) {
  write_script(path, figure_script(figure, figure_format(path)));
}

}  // namespace recharm
