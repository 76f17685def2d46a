/// \file
/// A yield fit as text, as JSON and as a figure. Numbers are in the unit of the user's columns.
#pragma once

#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "lib/base/document/figure.h"
#include "lib/yields/fit/goodness.h"
#include "lib/yields/fit/yield_summary.h"

namespace recharm {

struct YieldReport {
  tagging::Sample sample;
  tagging::YieldFit fit;
  std::optional<std::size_t> fewer_template_bins;  ///< If the default was too many.
  tagging::Goodness goodness;
  std::optional<tagging::Cell> window;
  std::vector<tagging::WindowYield> window_yields;
};

void write_yields(std::ostream& out, const YieldReport& report);
void write_json(std::ostream& out, const YieldReport& report);
/// The fit's problems, and then what else a reader should know.
std::vector<std::string> warnings_of(const YieldReport& report);

/// The first component is a line, and the others are stacked.
Figure yield_figure(const tagging::YieldFit& fit,
                    const std::vector<tagging::Projection>& projections);

}  // namespace recharm
