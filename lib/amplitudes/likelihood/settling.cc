// The minimum of a likelihood whose kinks, or whose normalisation, a fit holds at a point.
#include <algorithm>
#include <cmath>
#include <optional>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/likelihood/starts.h"
#include "lib/base/minimise/algebra.h"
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

void anchor_at(Likelihood& likelihood, const Vector& point) {
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) likelihood.part(i).anchor_at(point);
}

// Whether the anchors are so far away that the minimum may be off by more than a fiftieth of an error.
bool needs_new_anchors(Likelihood& likelihood, const Minimum& minimum) {
  Vector change(minimum.point.size());
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    SampleLikelihood& part = likelihood.part(i);
    if (!part.mean_rate().is_anchored()) continue;
    MeanRate halved = part.mean_rate();
    halved.halve_anchor();
    const Sloped one = part.mean_rate().at(minimum.point);
    const Sloped other = halved.at(minimum.point);
    as_eigen(change) +=
        part.events().scale * part.events().total_weight() *
        (as_eigen(other.gradient) / other.value - as_eigen(one.gradient) / one.value);
  }
  // Without errors there is nothing to hold it against.
  if (minimum.has(Trouble::not_converged)) return !as_eigen(change).isZero(0);
  return error_of(change, minimum.covariance) > 0.02;
}

// They were found with the kinks or the anchors elsewhere. The others are not worth a fit each.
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
  constexpr int most_anchors = 4;
  anchor_at(likelihood, starts_of(unknowns));
  Search search = search_minima(likelihood, unknowns, options, errors);
  Minimum& best = search.best;
  Vector held_at = starts_of(likelihood.unknowns());
  int round = 0;
  for (int anchors = 1;; ++round) {
    const std::optional<std::size_t> moved =
        best.has(Trouble::not_converged) ? std::nullopt : unsettled(likelihood, best, held_at);
    if (!moved && !needs_new_anchors(likelihood, best)) break;
    if (moved && round >= most_rounds) {
      best.problems = {{Trouble::not_converged, first_numbers(unknowns.size()),
                        "the fit did not converge: " + unknowns[*moved].name +
                            " does not settle near its threshold; the line shape three-body has "
                            "none"}};
      break;
    }
    if (moved) {
      // Shorter steps end a swing about the fixed point.
      const double share = round < 3 ? 1 : 0.5;
      for (std::size_t i = 0; i < held_at.size(); ++i)
        held_at[i] = std::lerp(held_at[i], best.point[i], share);
      likelihood.hold_kinks_at(held_at);
      anchor_at(likelihood, held_at);
    } else if (anchors++ < most_anchors) {
      anchor_at(likelihood, best.point);
    } else {
      likelihood.drop_anchors();
    }
    best = search_minima(likelihood, starting_at(unknowns, best.point),
                         {1, options.seed, options.progress}, errors)
               .best;
  }
  if (round > 0) renew_minima(likelihood, search);
  return search;
}

}  // namespace recharm
