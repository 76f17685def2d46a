// The minimum of a likelihood whose kinks, or whose normalisation, a fit holds at a point.
#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/amplitudes/likelihood/starts.h"
#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"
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

// Repeats a fit until the kinks and the anchors are at its minimum.
class Settling {
 public:
  Settling(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
           const StartOptions& options, Errors errors)
      : likelihood_(&likelihood),
        unknowns_(&unknowns),
        one_start_{1, options.seed, options.progress},
        errors_(errors),
        held_at_(starts_of(likelihood.unknowns())) {}

  Minimum fit_from(const Vector& point) const {
    return search_minima(*likelihood_, starting_at(*unknowns_, point), one_start_, errors_).best;
  }

  // Whether the likelihood has changed on the way.
  bool settle(Minimum& best) {
    constexpr int most_anchors = 4;
    for (int round = 0, anchors = 1;; ++round) {
      const std::optional<std::size_t> moved =
          best.has(Trouble::not_converged) ? std::nullopt : unsettled(*likelihood_, best, held_at_);
      if (!moved && !needs_new_anchors(*likelihood_, best)) return round > 0;
      if (moved) {
        if (!move_kinks(best, *moved, round)) return round > 0;
      } else if (anchors++ < most_anchors) {
        anchor_at(*likelihood_, best.point);
      } else {
        likelihood_->drop_anchors();
      }
      best = fit_from(best.point);
    }
  }

 private:
  // If they cannot follow, `best` is given the reason.
  bool move_kinks(Minimum& best, std::size_t moved, int round) {
    constexpr int most_rounds = 12;
    const auto give_up = [&](const std::string& reason) {
      best.problems = {{Trouble::not_converged, first_numbers(unknowns_->size()),
                        "the fit did not converge: " + (*unknowns_)[moved].name + reason}};
      return false;
    };
    if (round >= most_rounds)
      return give_up(" does not settle near its threshold; the line shape three-body has none");
    // Shorter steps end a swing about the fixed point.
    const double share = round < 3 ? 1 : 0.5;
    for (std::size_t i = 0; i < held_at_.size(); ++i)
      held_at_[i] = std::lerp(held_at_[i], best.point[i], share);
    try {
      likelihood_->hold_kinks_at(held_at_);
    } catch (const InputError&) {
      // The user's own start has passed the same checks.
      return give_up(" has run to where the model has no finite rate; give it bounds");
    }
    anchor_at(*likelihood_, held_at_);
    return true;
  }

  Likelihood* likelihood_;
  const std::vector<Unknown>* unknowns_;
  StartOptions one_start_;
  Errors errors_;
  Vector held_at_;
};

bool is_anchored(Likelihood& likelihood) {
  return std::ranges::any_of(first_numbers(likelihood.samples().size()), [&](std::size_t i) {
    return likelihood.part(i).mean_rate().is_anchored();
  });
}

// They were found with the kinks or the anchors elsewhere. The others are not worth a fit each, but
// those that come near the best get all accepted events.
void renew_minima(Likelihood& likelihood, Search& search, bool has_changed) {
  search.minima.front().point = search.best.point;
  search.minima.front().value = search.best.value;
  const std::span others = std::span(search.minima).subspan(1);
  Vector gradient(search.best.point.size());
  if (has_changed) {
    for (LocalMinimum& one : others) one.value = likelihood.value(one.point, gradient);
  }
  if (!is_anchored(likelihood)) return;
  Likelihood exact = likelihood;
  exact.drop_anchors();
  for (LocalMinimum& one : others) {
    if (one.value < search.best.value + within_reach) one.value = exact.value(one.point, gradient);
  }
}

// A symmetry may give others the same height.
void put_best_first(Search& search) {
  const auto distance = [&](const LocalMinimum& one) {
    if (one.value >= search.minima.front().value + same_height) return HUGE_VAL;
    return (as_eigen(one.point) - as_eigen(search.best.point)).norm();
  };
  std::iter_swap(search.minima.begin(), std::ranges::min_element(search.minima, {}, distance));
}

// The place among the minima of the end of the given start, if that has converged.
std::optional<std::size_t> given_minimum(const Search& search) {
  if (!search.given_start_above) return 0;
  const double value = search.best.value + *search.given_start_above;
  const auto distance = [&](const LocalMinimum& one) { return std::abs(one.value - value); };
  const auto found = std::ranges::min_element(search.minima, {}, distance);
  if (distance(*found) >= same_height) return std::nullopt;
  return found - search.minima.begin();
}

}  // namespace

Search settled_search(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                      const StartOptions& options, Errors errors) {
  anchor_at(likelihood, starts_of(unknowns));
  Search search = search_minima(likelihood, unknowns, options, errors);
  Settling settling(likelihood, unknowns, options, errors);
  std::vector<LocalMinimum>& minima = search.minima;
  if (minima.empty()) {
    settling.settle(search.best);
    return search;
  }
  Search renewed = search;
  put_best_first(renewed);
  std::optional<std::size_t> given = given_minimum(renewed);
  const bool has_changed = settling.settle(search.best);
  if (!has_changed && !is_anchored(likelihood)) return search;
  minima = std::move(renewed.minima);
  renew_minima(likelihood, search, has_changed);

  // What was held may have put two minima in the wrong order.
  const auto rival = std::ranges::min_element(minima, {}, &LocalMinimum::value);
  if (rival->value < search.best.value - 10 * same_height) {
    search.best = settling.fit_from(rival->point);
    settling.settle(search.best);
    const std::size_t place = rival - minima.begin();
    if (given == 0) {
      given = place;
    } else if (given == place) {
      given = 0;
    }
    std::iter_swap(minima.begin(), rival);
    renew_minima(likelihood, search, /*has_changed=*/true);
  }
  if (given) {
    const double above = minima[*given].value - search.best.value;
    search.given_start_above = above >= same_height ? std::optional(above) : std::nullopt;
  }
  // The best stays first, also where a symmetry gives another its height.
  minima = sorted_by(minima, [&](const LocalMinimum& one) {
    return &one == minima.data() ? -HUGE_VAL : one.value;
  });
  return search;
}

}  // namespace recharm
