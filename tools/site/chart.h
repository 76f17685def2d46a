#pragma once

#include <string>

#include "lib/base/document/plot.h"
#include "tools/site/site.h"

namespace recharm::site {

/// One gnuplot frame with its data.
class Chart : public Plot {
 public:
  /// In points.
  Chart(int width, int height);

  /// Writes `figures/NAME.svg`, and returns its HTML.
  std::string save(const Site& site, const std::string& name, const std::string& description);
};

std::string with_caption(const std::string& images, const std::string& caption);

/// The curves of one of the papers' models, as a grid of images.
std::string model_curves(const Site& site, const std::string& model);

}  // namespace recharm::site
