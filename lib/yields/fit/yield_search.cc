#include "lib/yields/fit/yield_search.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/minimise/vectors.h"
#include "lib/base/numerics/random.h"
#include "lib/yields/fit/peak_search.h"
#include "lib/yields/fit/yield_floors.h"

namespace recharm::tagging {
namespace {

using Unknowns = std::vector<Unknown>;

constexpr std::size_t quick_bins_of_one_variable = 400;
constexpr std::size_t quick_bins_of_two_variables = 60;
// Differences of -ln L: between two minima that are the same, and between the quick fits of two
// whose order the events themselves may reverse.
constexpr double same_minimum = 0.01;
constexpr double near_minimum = 3;
constexpr std::size_t most_full_fits = 4;

Unknowns with_options(Unknowns unknowns, const YieldOptions& options) {
  std::vector<std::string> names;
  for (const Unknown& one : unknowns) {
    if (std::ranges::count(names, one.name) > 0) {
      throw InputError(fmt::format("the name '{}' is taken by a parameter", one.name));
    }
    names.push_back(one.name);
  }
  const auto named = [&](const std::string& name) -> Unknown& {
    const auto found = std::ranges::find(unknowns, name, &Unknown::name);
    if (found == unknowns.end()) throw InputError(not_among("parameter", name, names));
    return *found;
  };
  const auto put = [&](const std::string& name, double value, bool is_fixed) {
    Unknown& one = named(name);
    if (!one.bounds.contains(value)) {
      throw InputError(fmt::format("{} = {:g} is outside its limits, {:g}:{:g}", name, value,
                                   one.bounds.low, one.bounds.high));
    }
    one.start = value;
    one.fixed = is_fixed;
  };
  for (const auto& [name, limits] : options.limits) {
    named(name).bounds = limits;
    named(name).fixed = false;
  }
  for (const auto& [name, value] : options.starts) put(name, value, false);
  for (const auto& [name, value] : options.fixed) {
    if (options.starts.contains(name)) throw InputError(name + " is both fixed and started");
    put(name, value, true);
  }
  for (Unknown& one : unknowns) one.start = std::clamp(one.start, one.bounds.low, one.bounds.high);
  return unknowns;
}

bool is_finite_at(YieldLikelihood& likelihood, const Vector& point) {
  Vector gradient(point.size());
  return std::isfinite(likelihood.value(point, gradient)) && std::isfinite(fitting::norm(gradient));
}

// A peak that is free at once would move off to describe the background.
Minimum quick_fit(const Mixture& mixture, YieldLikelihood& likelihood, const Unknowns& unknowns) {
  Unknowns held = unknowns;
  for (std::size_t i = 0; i < held.size(); ++i) held[i].fixed |= mixture.is_of_peak(i);
  const Vector settled = minimise(likelihood, held, Errors::rough).point;
  return minimise(likelihood, starting_at(unknowns, settled), Errors::rough);
}

struct Start {
  Unknowns unknowns;
  bool is_given = false;
  std::optional<Minimum> quick;  // None if the likelihood is not finite there.

  double value() const { return quick ? quick->value : HUGE_VAL; }
};

// With the values that the user starts, if there are any, and then without them.
std::vector<Start> guessed_starts(const Mixture& mixture, const Sample& sample,
                                  const YieldOptions& options, Unknowns& nominal) {
  const std::vector<PeakGuess> guesses = guess_peaks(sample);
  std::vector<Start> starts;
  for (const bool is_given : {true, false}) {
    for (std::size_t first = 0; first < guesses.size(); ++first) {
      const Unknowns own = mixture.unknowns(sample.total().sum, guesses, first);
      Unknowns unknowns = with_options(own, options);
      if (nominal.empty()) nominal = unknowns;
      for (std::size_t i = 0; i < own.size() && !is_given; ++i) {
        Unknown& one = unknowns[i];
        if (!one.fixed) one.start = std::clamp(own[i].start, one.bounds.low, one.bounds.high);
      }
      unknowns = with_positive_yields(mixture, std::move(unknowns));
      const auto is_known = [&](const Start& start) {
        return starts_of(start.unknowns) == starts_of(unknowns);
      };
      if (std::ranges::none_of(starts, is_known))
        starts.push_back({std::move(unknowns), is_given && !options.starts.empty()});
    }
  }
  return starts;
}

// Moves each shape by about as much as one of its events could tell. A width changes by a factor.
Unknowns shaken(Unknowns unknowns, const Vector& units, const Vector& lots, double size) {
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    Unknown& one = unknowns[i];
    if (one.fixed || !std::isfinite(units[i])) continue;
    const auto [low, high] = one.bounds;
    const double step = size * (2 * lots[i] - 1) * std::min(units[i], (high - low) / 2);
    const double moved =
        low > 0 ? one.start * std::exp(std::clamp(step / one.start, -1.5, 1.5)) : one.start + step;
    // It stops short of a bound, on which it might stay.
    one.start = moved <= low || moved >= high
                    ? std::lerp(one.start, std::clamp(moved, low, high), 0.9)
                    : moved;
  }
  return unknowns;
}

class Search {
 public:
  Search(YieldLikelihood& likelihood, const Sample& sample, const YieldOptions& options)
      : likelihood_(&likelihood),
        quick_(likelihood.mixture(), sample,
               options.bins.value_or(sample.axes[1].is_present() ? quick_bins_of_two_variables
                                                                 : quick_bins_of_one_variable)),
        events_(std::max(1.0, sample.total().sum * likelihood.scale())) {}

  void try_start(Start& start) {
    if (!is_finite_at(quick_, starts_of(start.unknowns))) return;
    try {
      start.quick = quick_fit(quick_.mixture(), quick_, start.unknowns);
    } catch (const NumericalError&) {
      return;  // Another start may do.
    }
    if (!is_finite_at(*likelihood_, start.quick->point)) start.quick.reset();
  }

  Start random_start(const Start& base, std::size_t number) {
    Vector units(base.unknowns.size(), NAN);
    if (!is_finite_at(quick_, starts_of(base.unknowns))) return {base.unknowns};
    const Matrix information = quick_.information(starts_of(base.unknowns));
    for (std::size_t i = quick_.mixture().components().size(); i < units.size(); ++i)
      units[i] = std::sqrt(events_ / information[i][i]);
    Vector lots(units.size());
    RandomStream(1, Purpose::starts).draw(number, lots);
    // A polynomial is soon negative.
    for (const double size : {1.5, 0.5}) {
      Unknowns unknowns = shaken(base.unknowns, units, lots, size);
      if (is_finite_at(quick_, starts_of(unknowns))) return {std::move(unknowns)};
    }
    return {shaken(base.unknowns, units, lots, 0.1)};
  }

 private:
  YieldLikelihood* likelihood_;
  YieldLikelihood quick_;
  double events_;
};

// The likelihood is convex in the yields, so only shapes need them.
std::size_t random_starts_for(const Mixture& mixture, const Unknowns& unknowns) {
  const auto shapes = static_cast<std::size_t>(std::ranges::count(
      unknowns | std::views::drop(mixture.components().size()), false, &Unknown::fixed));
  return mixture.axes()[1].is_present() ? std::min<std::size_t>(shapes, 4)
                                        : std::min<std::size_t>(2 * shapes, 12);
}

// The best given start, and the first of each minimum that may be the best. They keep their order.
std::vector<const Start*> finalists_of(const std::vector<Start>& starts) {
  std::vector<const Start*> finalists;
  const double best = std::ranges::min_element(starts, {}, &Start::value)->value();
  double best_given = HUGE_VAL;
  for (const Start& start : starts) {
    if (start.is_given) best_given = std::min(best_given, start.value());
  }
  for (const Start& start : starts) {
    const auto is_same = [&](const Start* known) {
      return std::abs(known->value() - start.value()) < same_minimum;
    };
    if (start.quick && std::ranges::none_of(finalists, is_same) &&
        start.value() < (start.is_given ? std::max(best + near_minimum, best_given + same_minimum)
                                        : best + near_minimum))
      finalists.push_back(&start);
  }
  const auto rank = [](const Start* start) { return start->is_given ? -HUGE_VAL : start->value(); };
  while (finalists.size() > most_full_fits &&
         !(*std::ranges::max_element(finalists, {}, rank))->is_given)
    finalists.erase(std::ranges::max_element(finalists, {}, rank));
  return finalists;
}

}  // namespace

YieldFit search_minimum(YieldLikelihood& likelihood, const Sample& sample,
                        const YieldOptions& options, std::vector<Unknown>& nominal) {
  std::vector<Start> starts = guessed_starts(likelihood.mixture(), sample, options, nominal);
  // The last guess is the widest, and so the likeliest to cover every event.
  const Unknowns widest = starts.back().unknowns;
  const std::size_t count = options.start_count.value_or(
      starts.size() + random_starts_for(likelihood.mixture(), nominal));
  starts.resize(std::min(count, starts.size()));
  Search search(likelihood, sample, options);
  for (Start& start : starts) search.try_start(start);
  // The random starts do not depend on the given one, so neither does what they find.
  std::multimap<double, Start> ranked;
  for (const Start& start : starts) {
    if (!start.is_given || std::ranges::all_of(starts, &Start::is_given))
      ranked.emplace(std::round(start.value()), start);
  }
  std::vector<Start> bases;
  bases.reserve(ranked.size());
  for (auto& [value, start] : ranked) bases.push_back(std::move(start));
  for (std::size_t number = 0; starts.size() < count; ++number) {
    // Every other one is near the guess that did best.
    const Start& base = bases[number % 2 == 0 ? 0 : (number / 2 + 1) % bases.size()];
    search.try_start(starts.emplace_back(search.random_start(base, number)));
  }

  YieldFit fit{.unknowns = widest,
               .yields = likelihood.mixture().components().size(),
               .bins = options.bins,
               .starts = starts.size()};
  const std::vector<const Start*> finalists = finalists_of(starts);
  if (finalists.empty()) {
    likelihood.require_densities(starts_of(widest));
    fit.minimum = minimise(likelihood, widest);
    return fit;
  }
  // A collapsed shape is no minimum, and serves only where there is no other.
  const auto rank = [&](const Minimum& minimum, double margin) {
    bool is_collapsed = false;
    for (std::size_t k = 0; k < fit.yields; ++k)
      is_collapsed |= has_collapsed(likelihood, minimum, k);
    return std::pair(is_collapsed, minimum.value + margin);
  };
  double given_value = HUGE_VAL;
  for (const Start* start : finalists) {
    const Vector quick = start->quick.value_or(Minimum()).point;
    Minimum found = minimise(likelihood, starting_at(start->unknowns, quick));
    if (start->is_given) given_value = std::min(given_value, found.value);
    // In a tie the earlier wins, which gives the signal the given or the most significant peak.
    if (start == finalists.front() || rank(found, same_minimum) < rank(fit.minimum, 0))
      fit.minimum = std::move(found);
  }
  if (!options.starts.empty() && given_value > fit.minimum.value + same_minimum)
    fit.given_start_above = (given_value - fit.minimum.value) / likelihood.scale();
  return fit;
}

}  // namespace recharm::tagging
