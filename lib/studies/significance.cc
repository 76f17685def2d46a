#include "lib/studies/significance.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/io/error.h"
#include "lib/statistics/significance.h"

namespace recharm {

Significance significance_from(double gain, int ndf) {
  if (!(gain >= 0) || std::isinf(gain) || ndf < 1) {
    throw InputError(
        fmt::format("a gain in ln L of {:g} for {} degrees of freedom has no significance; "
                    "it is -ln L without the component, less -ln L with it",
                    gain, ndf));
  }
  return {.gain = gain,
          .ndf = ndf,
          .p_value = p_value(2 * gain, ndf),
          .sigma = significance(2 * gain, ndf)};
}

Significance significance_of(Likelihood& likelihood, const Component& component, Minimum& with,
                             const StartOptions& starts) {
  const std::vector<Unknown>& unknowns = likelihood.unknowns();
  const auto ndf = static_cast<int>(component.unknowns.size());
  Minimum without;
  try {
    without =
        search_minima(likelihood, component.without(unknowns, with.point), starts, Errors::rough)
            .best;
  } catch (const NumericalError& error) {
    return {.component = component.name,
            .ndf = ndf,
            .failure = fmt::format("without it, {}", error.what())};
  }
  if (without.value < with.value) with = minimise(likelihood, starting_at(unknowns, without.point));

  const double gain =
      std::max(0.0, without.value - with.value) / component.inflation(likelihood, with);
  Significance made = significance_from(gain, ndf);
  made.component = component.name;
  // A phase that is left open is what a weak component has, and no fault of either fit.
  for (const Minimum* minimum : {&without, &with}) {
    for (const Problem& problem : minimum->problems) {
      const std::string message = fmt::format("{} {}, {}", minimum == &with ? "with" : "without",
                                              component.name, problem.message);
      if (problem.trouble == Trouble::on_bound) made.warnings.push_back(message);
      if (!problem.is_fatal()) continue;
      made.failure = message;
      made.p_value = made.sigma = std::nullopt;
    }
  }
  for (const std::size_t i : component.unknowns) {
    if (unknowns[i].name.ends_with(".magnitude") || unknowns[i].name.ends_with(".phase")) continue;
    made.warnings.push_back(
        fmt::format("{} has no meaning without {}, so Wilks's theorem does not hold, and the "
                    "significance may be too high",
                    unknowns[i].name, component.name));
  }
  return made;
}

}  // namespace recharm
