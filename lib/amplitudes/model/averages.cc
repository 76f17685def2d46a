#include "lib/amplitudes/model/averages.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/point_sets.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/numerics/jackknife.h"

namespace recharm {
namespace {

// The weight of phase space where the cuts hold, and elsewhere 0.
Real weight_within(const Model& model, const PhaseSpace& space, const std::vector<Cut>& cuts) {
  Real weight = space.weight(Momenta(space.masses()));
  for (const Cut& cut : cuts) {
    const auto [low, high] = allowed_range(model, cut);
    const Real& x = model.variable(cut.variable).formula;
    weight = if_positive((x - low) * (high - x), weight, 0);
  }
  return weight;
}

using Sums = std::vector<double>;

// Each sum over the first, which is the rate.
std::vector<Estimate> over_rate(const std::vector<Sums>& sets, const std::vector<Cut>& cuts) {
  if (!std::ranges::all_of(sets, [](const Sums& sums) { return std::isfinite(sums[0]); })) {
    throw NumericalError("the model's rate is not finite everywhere");
  }
  if (std::ranges::any_of(sets, [](const Sums& sums) { return sums[0] <= 0; })) {
    const auto words = transformed(cuts, [](const Cut& cut) { return to_string(cut); });
    throw InputError(cuts.empty() ? "the model has no rate"
                                  : fmt::format("the window of {} has no rate, or too little of it "
                                                "for this number of points",
                                                join(words, " and ")));
  }
  Sums total(sets.front().size());
  for (const Sums& sums : sets) std::ranges::transform(total, sums, total.begin(), std::plus());
  std::vector<Sums> without_one = sets;
  for (Sums& sums : without_one) std::ranges::transform(total, sums, sums.begin(), std::minus());
  return jackknife(total, without_one, [](const Sums& sums) {
    return transformed(std::span(sums).subspan(1), [&](double sum) { return sum / sums[0]; });
  });
}

}  // namespace

std::vector<Estimate> averages(const Model& model, const std::vector<Real>& formulas,
                               const std::vector<Cut>& cuts, const IntegrationOptions& options) {
  const PhaseSpace space = phase_space_of(model);
  const Real rate = weight_within(model, space, cuts) * model.mean_intensity();
  std::vector<Real> weighted{rate};
  for (const Real& formula : formulas) weighted.push_back(rate * formula);

  const PointSets points(space, options);
  const auto add = [](const Columns& values, std::span<double> sums) {
    add_sums(values.view(), sums);
  };
  const std::vector<Sums> sets = points.sums(weighted, model.parameters, weighted.size(), add);
  return over_rate(sets, cuts);
}

std::vector<double> Spectrum::edges() const {
  std::vector<double> all(total.size() + 1);
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i] = std::lerp(variable.range.low, variable.range.high,
                       static_cast<double>(i) / static_cast<double>(total.size()));
  }
  return all;
}

Spectrum spectrum(const Model& model, const std::string& variable, std::size_t bins,
                  const std::vector<Cut>& cuts, const IntegrationOptions& options) {
  if (bins == 0) throw InputError("a spectrum needs at least one bin");
  Spectrum made{model.variable(variable)};
  require_rate(model);
  Interval& range = made.variable.range;
  for (const Cut& cut : cuts) {
    const Interval allowed = allowed_range(model, cut);
    if (cut.variable != variable) continue;
    range = {std::max(range.low, allowed.low), std::min(range.high, allowed.high)};
  }

  const PhaseSpace space = phase_space_of(model);
  const Real weight = weight_within(model, space, cuts);
  const Real place =
      (made.variable.formula - range.low) * static_cast<double>(bins) / (range.high - range.low);
  std::vector<Real> formulas{if_positive(place, min(place, static_cast<double>(bins - 1)), 0),
                             weight * model.mean_intensity()};
  for (const Amplitude& amplitude : model.amplitudes) {
    Real strength = norm(amplitude.coupling);
    if (amplitude.conjugate_coupling)
      strength = (strength + norm(*amplitude.conjugate_coupling)) / 2;
    Real& alone = formulas.emplace_back();
    for (std::size_t helicity = 0; helicity < model.helicities.size(); ++helicity) {
      alone += weight * strength * norm(amplitude.value(helicity));
    }
  }

  const std::size_t curves = formulas.size() - 1;
  const PointSets points(space, options);
  const auto add = [&](const Columns& values, std::span<double> sums) {
    for (std::size_t row = 0; row < values.size(); ++row) {
      const auto bin = static_cast<std::size_t>(values[0][row]);
      sums[0] += values[1][row];
      for (std::size_t curve = 0; curve < curves; ++curve) {
        sums[1 + curve * bins + bin] += values[1 + curve][row];
      }
    }
  };
  const std::vector<Sums> sets = points.sums(formulas, model.parameters, 1 + curves * bins, add);
  const std::vector<Estimate> shares = over_rate(sets, cuts);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    if (i >= bins && i % bins == 0) made.amplitudes.emplace_back();
    (i < bins ? made.total : made.amplitudes.back()).push_back(shares[i]);
  }
  return made;
}

}  // namespace recharm
