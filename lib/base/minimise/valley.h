/// \file
/// The search behind minimise(), which judges where it ends.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/base/minimise/line_search.h"
#include "lib/base/minimise/minimise.h"
#include "lib/base/minimise/symmetric.h"

namespace recharm::fitting {

/// The lowest position found, and the shape of the objective around it.
struct Valley {
  Position floor;
  std::vector<std::size_t> on_bound;
  std::vector<Axis> rising;
  std::vector<Axis> flat;
  bool is_saddle = false;

  /// To the minimum of the quadratic form, in standard deviations.
  double distance() const;
};

/// \throws NumericalError as minimise() does
Valley find_valley(Objective& objective, const std::vector<Unknown>& unknowns, Errors errors);

}  // namespace recharm::fitting
