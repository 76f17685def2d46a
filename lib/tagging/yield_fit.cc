#include "lib/tagging/yield_fit.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/fit/symmetric.h"
#include "lib/io/error.h"
#include "lib/io/text.h"
#include "lib/tagging/peak_search.h"
#include "lib/tagging/yield_likelihood.h"

namespace recharm::tagging {
namespace {

using Unknowns = std::vector<Unknown>;

constexpr std::size_t quick_bins_of_one_variable = 400;
constexpr std::size_t quick_bins_of_two_variables = 60;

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

Unknowns best_start(Mixture& mixture, const Sample& sample, const YieldOptions& options,
                    YieldLikelihood& likelihood) {
  const std::size_t quick_bins =
      sample.axes[1].is_present() ? quick_bins_of_two_variables : quick_bins_of_one_variable;
  const Sample bins = binned(sample, bins_on(sample.axes, options.bins.value_or(quick_bins)));
  YieldLikelihood quick(mixture, bins);
  const std::vector<PeakGuess> guesses = guess_peaks(sample);

  Unknowns unknowns;
  std::vector<Vector> tried;
  std::optional<Minimum> best;
  for (std::size_t first = 0; first < guesses.size(); ++first) {
    unknowns = with_options(mixture.unknowns(sample.total().sum, guesses, first), options);
    if (std::ranges::count(tried, starts_of(unknowns)) > 0) continue;
    if (!is_finite_at(quick, tried.emplace_back(starts_of(unknowns)))) continue;
    Minimum found = quick_fit(mixture, quick, unknowns);
    // In a tie the earlier guess wins, which gives the signal the most significant peak.
    if (best && found.value > best->value - 0.1) continue;
    if (is_finite_at(likelihood, found.point)) best = std::move(found);
  }
  // The last guess is the widest, and so the likeliest to cover every event.
  return best ? starting_at(unknowns, best->point) : unknowns;
}

}  // namespace

std::size_t YieldFit::free_parameters() const {
  return std::ranges::count(unknowns, false, &Unknown::fixed);
}

YieldFit fit_yields(Mixture& mixture, const Sample& sample, const YieldOptions& options) {
  const Sample bins = options.bins ? binned(sample, bins_on(sample.axes, *options.bins)) : Sample{};
  YieldLikelihood likelihood(mixture, options.bins ? bins : sample);
  YieldFit fit{best_start(mixture, sample, options, likelihood)};
  likelihood.require_densities(starts_of(fit.unknowns));
  fit.minimum = minimise(likelihood, fit.unknowns);
  fit.minimum.value /= likelihood.scale();
  if (sample.is_weighted) {
    fit.minimum.covariance = fitting::transformed(likelihood.gradient_covariance(fit.minimum.point),
                                                  fit.minimum.covariance);
  }
  return fit;
}

}  // namespace recharm::tagging
