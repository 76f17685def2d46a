#include "lib/amplitudes/model/fractions.h"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

using Couplings = std::vector<std::complex<double>>;

// Given fractions fix the magnitudes through these very integrals, whose errors then partly cancel.
Couplings scaled(Couplings couplings, const std::vector<double>& fractions,
                 const Overlaps& overlaps) {
  for (std::size_t j = 0; j < fractions.size(); ++j) {
    couplings[j] = std::polar(std::sqrt(fractions[j] / overlaps.norm(j)), std::arg(couplings[j]));
  }
  return couplings;
}

// The matrix by rows, the groups, the sum of the diagonal, and the rate itself.
std::vector<double> all_fractions(const Model& model, const Couplings& c,
                                  const Overlaps& overlaps) {
  const double rate = overlaps.rate(c);
  const auto share = [&](std::size_t j, std::size_t k) {
    return (c[j] * std::conj(c[k]) * overlaps(j, k)).real() / rate;
  };
  std::vector<double> all;
  double diagonal = 0;
  for (std::size_t j = 0; j < c.size(); ++j) {
    diagonal += share(j, j);
    for (std::size_t k = 0; k < c.size(); ++k) {
      all.push_back(j == k ? share(j, j) : share(j, k) + share(k, j));
    }
  }
  for (const Group& group : model.groups) {
    double& total = all.emplace_back();
    for (const std::size_t j : group.members) {
      for (const std::size_t k : group.members) total += share(j, k);
    }
  }
  all.insert(all.end(), {diagonal, rate});
  return all;
}

}  // namespace

std::vector<Share> shares_of(const Model& model) {
  std::vector<Share> all;
  all.reserve(model.amplitudes.size() + model.groups.size());
  for (std::size_t k = 0; k < model.amplitudes.size(); ++k)
    all.push_back({model.amplitudes[k].name, {k}});
  for (const Group& group : model.groups) all.push_back({group.name, group.members});
  return all;
}

Fractions fit_fractions(const Model& model, const Integrals& integrals) {
  const Couplings couplings = model.couplings();
  const std::vector<Estimate> all = integrals.estimate_all([&](const Overlaps& overlaps) {
    return all_fractions(model, scaled(couplings, model.given_fractions, overlaps), overlaps);
  });
  // Amplitudes that cancel leave a rate of rounding errors.
  if (!(all.back().value > 0 && all[all.size() - 2].value < 1e12)) {
    throw InputError("the model has no rate: its couplings are zero, or its amplitudes cancel");
  }

  Fractions fractions{.points = integrals.points()};
  auto next = all.begin();
  const auto take = [&](std::size_t count) {
    const auto first = next;
    next += static_cast<std::ptrdiff_t>(count);
    return std::vector(first, next);
  };
  for (std::size_t j = 0; j < couplings.size(); ++j) {
    Estimate& diagonal = fractions.interference.emplace_back(take(couplings.size()))[j];
    fractions.amplitudes.push_back(std::exchange(diagonal, {}));
  }
  fractions.groups = take(model.groups.size());
  fractions.sum_of_amplitudes = *next;
  if (!model.given_fractions.empty()) fractions.given_sum = all.back();
  return fractions;
}

void set_magnitudes(Model& model, const Overlaps& overlaps) {
  for (std::size_t j = 0; j < model.given_fractions.size(); ++j) {
    Parameter& magnitude =
        model.parameters.of(model.amplitudes[j].name, Parameter::Role::magnitude);
    const double value = std::sqrt(model.given_fractions[j] * overlaps.volume / overlaps.norm(j));
    if (magnitude.value != 0) magnitude.error *= value / magnitude.value;
    magnitude.value = value;
  }
}

void check_closure(const Model& model, const Overlaps& overlaps,
                   std::vector<std::string>& warnings) {
  // Fractions and phases with two digits each miss by up to about half of this.
  constexpr double most_missed = 0.05;
  if (model.given_fractions.empty()) return;
  const double sum = overlaps.rate(scaled(model.couplings(), model.given_fractions, overlaps));
  if (std::abs(sum - 1) <= most_missed) return;
  warnings.push_back(fmt::format(
      "the fit fractions do not close: with their interference they add up to {:.1f} %, so each is "
      "rescaled by {:.2f}. If they come from a fit, a phase, a sign or a line shape is not that "
      "fit's",
      100 * sum, 1 / sum));
}

}  // namespace recharm
