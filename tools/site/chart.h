#pragma once

#include <string>
#include <vector>

#include "tools/site/site.h"

namespace recharm::site {

/// One gnuplot frame with its data.
class Chart {
 public:
  /// In points.
  Chart(int width, int height);

  /// Lines of gnuplot.
  void set(const std::string& commands) { script_ += commands + '\n'; }
  void axes(const std::string& x, const std::string& y);
  /// Names the rows 0, 1, ... from the top.
  void name_rows(const std::vector<std::string>& names);
  /// \param label empty for none
  void plot(const std::string& style, const std::string& label, const std::string& rows);

  /// Writes `figures/NAME.svg`, and returns its HTML.
  std::string save(const Site& site, const std::string& name, const std::string& description) const;

 private:
  std::string script_;
  std::vector<std::string> plots_;
  std::string data_;
};

std::string quoted_text(const std::string& text);
std::string with_caption(const std::string& images, const std::string& caption);

/// The curves of one of the papers' models, as a grid of images.
std::string model_curves(const Site& site, const std::string& model);

}  // namespace recharm::site
