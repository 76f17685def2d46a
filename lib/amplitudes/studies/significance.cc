#include "lib/amplitudes/studies/significance.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/settling.h"
#include "lib/amplitudes/studies/worst_goodness.h"
#include "lib/base/io/error.h"
#include "lib/base/statistics/significance.h"

namespace recharm {

Significance significance_from(double gain, int ndf) {
  if (!(gain >= 0) || std::isinf(gain) || ndf < 1) {
    throw InputError(
        fmt::format("a gain in ln L of {:g} for {} degrees of freedom has no significance; "
                    "it is -ln L without the component, less -ln L with it",
                    gain, ndf));
  }
  // A zero loses its sign.
  return {.gain = std::abs(gain),
          .ndf = ndf,
          .p_value = p_value(2 * gain, ndf),
          .sigma = std::abs(significance(2 * gain, ndf))};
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

std::vector<Significance> significances_of(Likelihood& likelihood, std::vector<std::string> names,
                                           const StartOptions& starts) {
  if (names.empty()) names = free_components(likelihood);
  if (names.empty()) throw InputError("the model has no amplitude with a free magnitude to test");
  std::vector<Component> components;
  components.reserve(names.size());
  for (const std::string& name : names) components.emplace_back(likelihood, name);

  Search with = settled_search(likelihood, likelihood.unknowns(), starts);
  Judgement judgement = judge(likelihood, with);
  std::vector<Significance> all;
  while (all.size() < components.size()) {
    if (starts.progress) starts.progress("components", all.size(), components.size());
    const Component& component = components[all.size()];
    const double before = with.best.value;
    Significance found{.component = component.name,
                       .ndf = static_cast<int>(component.unknowns.size())};
    if (judgement.minimum.has(Trouble::misfit)) {
      found.failure = judgement.minimum.problems.front().message;
    } else {
      found = significance_of(likelihood, component, with.best,
                              {starts.count, starts.seed, {}, starts.runner});
    }
    if (with.best.value < before - 1e-3) {
      // The earlier ones were held against a minimum that was not the lowest.
      all.clear();
      judgement = judge(likelihood, with);
      continue;
    }
    found.warnings.insert(found.warnings.end(), judgement.warnings.begin(),
                          judgement.warnings.end());
    found.goodness = worst_goodness(judgement);
    all.push_back(std::move(found));
  }
  return all;
}

}  // namespace recharm
