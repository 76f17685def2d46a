// The minimum of a likelihood whose model has kinks that a fit must hold in place.
#include <algorithm>
#include <cmath>
#include <optional>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/likelihood/starts.h"
#include "lib/base/numerics/jobs.h"

namespace recharm {
namespace {

// An unknown that has moved away from where its kinks are held.
std::optional<std::size_t> unsettled(const Likelihood& likelihood, const Minimum& minimum,
                                     const Vector& held_at) {
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    for (const std::size_t i : likelihood.part(sample).kinked_unknowns()) {
      const double tolerance = std::max(std::sqrt(minimum.covariance[i][i]) / 20, 1e-7);
      if (std::abs(minimum.point[i] - held_at[i]) > tolerance) return i;
    }
  }
  return std::nullopt;
}

// They were found with the kinks elsewhere. The others are not worth a fit each.
void renew_minima(Likelihood& likelihood, Search& search) {
  if (search.minima.empty()) return;
  search.minima.front().point = search.best.point;
  Vector gradient(search.best.point.size());
  for (LocalMinimum& minimum : search.minima)
    minimum.value = likelihood.value(minimum.point, gradient);
}

}  // namespace

Search settled_search(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                      const StartOptions& options, Errors errors) {
  constexpr int most_rounds = 12;
  Search search = search_minima(likelihood, unknowns, options, errors);
  Minimum& best = search.best;
  Vector held_at = starts_of(likelihood.unknowns());
  int round = 0;
  for (; const std::optional<std::size_t> moved = unsettled(likelihood, best, held_at); ++round) {
    if (best.has(Trouble::not_converged)) break;
    if (round == most_rounds) {
      best.problems = {{Trouble::not_converged, first_numbers(unknowns.size()),
                        "the fit did not converge: " + unknowns[*moved].name +
                            " does not settle near its threshold; the line shape three-body has "
                            "none"}};
      break;
    }
    // Shorter steps end a swing about the fixed point.
    const double share = round < 3 ? 1 : 0.5;
    for (std::size_t i = 0; i < held_at.size(); ++i)
      held_at[i] = std::lerp(held_at[i], best.point[i], share);
    likelihood.hold_kinks_at(held_at);
    best = search_minima(likelihood, starting_at(unknowns, best.point),
                         {1, options.seed, options.progress}, errors)
               .best;
  }
  if (round > 0) renew_minima(likelihood, search);
  return search;
}

}  // namespace recharm
