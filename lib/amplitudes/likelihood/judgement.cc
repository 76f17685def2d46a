#include "lib/amplitudes/likelihood/judgement.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/expectation.h"
#include "lib/base/numerics/jobs.h"

namespace recharm {
namespace {

// The variances of one matrix over those of another, where it has them.
Vector variance_ratios(const Matrix& one, const Matrix& other) {
  Vector ratios;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (other[i][i] > 0) ratios.push_back(one[i][i] / other[i][i]);
  }
  return ratios;
}

// By which the gain of a fit in ln L is larger than Wilks's theorem expects.
double inflation_of(const CovarianceParts& parts, const Minimum& plain) {
  Vector ratios = variance_ratios(parts.without_purity(), plain.covariance);
  std::ranges::sort(ratios);
  return ratios.empty() ? 1 : std::max(1.0, ratios[ratios.size() / 2]);
}

// With this many, the normalisation adds a twentieth to the errors.
constexpr double accepted_per_event = 10;

void warn_of_few_accepted(const Likelihood& likelihood, std::size_t sample, const Vector& point,
                          std::vector<std::string>& warnings) {
  if (likelihood.part(sample).accepted()->are_points()) return;
  const FittedEvents& fitted = likelihood.part(sample).events();
  const double signal = fitted.purity * fitted.scale * fitted.total_weight();
  const auto [size, worth] = effective_accepted(likelihood, sample, point);
  if (worth >= accepted_per_event * signal) return;
  const double needed = size * accepted_per_event * signal / worth;
  // Both are estimates from a part of the events, and so get two digits.
  const auto unit_of = [](double count) { return std::pow(10, std::floor(std::log10(count)) - 1); };
  const double unit = unit_of(needed);
  warnings.push_back(fmt::format(
      "{}: too few Monte Carlo events. For this model they are worth about {:.0f}, "
      "against {:.0f} of signal. That widens the errors by about {:.0f} %, which is "
      "included. At least {:.0f} would bring it down to 5 %",
      likelihood.part(sample).accepted()->file, std::round(worth / unit_of(worth)) * unit_of(worth),
      signal, 100 * (std::sqrt(1 + signal / worth) - 1), std::ceil(needed / unit) * unit));
}

void warn_of_few_points(const Likelihood& likelihood, Judgement& made) {
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    if (!likelihood.part(i).accepted()->are_points()) return;
  }
  const Vector ratios = variance_ratios(made.parts.monte_carlo, made.parts.data);
  const double largest = ratios.empty() ? 0 : std::ranges::max(ratios);
  if (largest < 0.1) return;
  made.warnings.push_back(
      fmt::format("too few integration points: they widen the errors by up to {:.0f} %, which is "
                  "included. Raise {}",
                  100 * (std::sqrt(1 + largest) - 1), option("points")));
}

std::string poor_fit_warning(const Sample& sample, const Goodness& goodness) {
  const std::string finding =
      sample.data->file + ": the model describes the data poorly: " + to_string(goodness);
  const Events& data = sample.data->events;
  if (const std::size_t repeated = repeated_in(data); 10 * repeated > data.size()) {
    return fmt::format(
        "{}. {} of the {} events repeat another, which also makes the errors too small", finding,
        repeated, data.size());
  }
  return fmt::format(
      "{}. Errors, significances and limits hold only for a model that fits. Check the amplitudes, "
      "the background and {}",
      finding,
      sample.shapes.efficiency ? "the efficiency"
      : sample.accepted        ? "that the Monte Carlo events are phase space"
                               : "the efficiency, which " + option("mc") + " gives");
}

}  // namespace

Minimum with_covariance(Minimum minimum, const CovarianceParts& parts,
                        const Likelihood& likelihood) {
  minimum.covariance = parts.whole();
  add_open_phases(minimum, likelihood.unknowns());
  return minimum;
}

Minimum with_corrected_errors(Likelihood& likelihood, Minimum minimum) {
  const CovarianceParts parts = covariance_parts(likelihood, minimum);
  return with_covariance(std::move(minimum), parts, likelihood);
}

std::vector<std::string> warnings_at(Likelihood& likelihood, const Vector& point) {
  std::vector<std::string> warnings;
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample)
    warn_of_few_accepted(likelihood, sample, point, warnings);
  for (std::size_t i = 0; i < point.size(); ++i) {
    const std::optional<Estimate>& outside = likelihood.free_parameters().constraints[i];
    const double pull = outside ? std::abs(point[i] - outside->value) / outside->error : 0;
    if (pull < 5) continue;
    warnings.push_back(fmt::format("{} ends {:.0f} errors away from its constraint",
                                   likelihood.unknowns()[i].name, pull));
  }
  return warnings;
}

std::optional<Goodness> Judgement::worst_goodness() const {
  std::optional<Goodness> worst;
  for (const std::optional<Goodness>& one : goodness) {
    if (one && (!worst || one->p_value < worst->p_value)) worst = one;
  }
  return worst;
}

Judgement judge(Likelihood& likelihood, const Search& search) {
  const Vector& point = search.best.point;
  Judgement made{.parts = covariance_parts(likelihood, search.best),
                 .warnings = likelihood.warnings()};
  std::ranges::move(warnings_at(likelihood, point), std::back_inserter(made.warnings));
  made.minimum = with_covariance(search.best, made.parts, likelihood);
  if (made.minimum.failure() == nullptr) warn_of_few_points(likelihood, made);
  if (search.given_start_above) {
    made.warnings.push_back(fmt::format(
        "the given start was not the best: it ends {:.3g} higher in -ln L than a random "
        "one, whose result is used",
        *search.given_start_above));
  }

  const double inflation = inflation_of(made.parts, search.best);
  std::vector<Problem> misfits;
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    const Sample& sample = likelihood.samples()[i];
    std::optional<Goodness>& goodness = made.goodness.emplace_back();
    if (sample.is_expectation) continue;
    goodness = goodness_of_fit(likelihood, i, point, made.parts);
    if (const std::optional<std::string> cause =
            misfit_of(likelihood, i, point, inflation, goodness)) {
      misfits.push_back(
          {Trouble::misfit, first_numbers(point.size()), sample.data->file + ": " + *cause});
    } else if (goodness && goodness->is_poor()) {
      made.warnings.push_back(poor_fit_warning(sample, *goodness));
    }
  }
  // They are the cause of whatever else went wrong, which would only hide them.
  if (!misfits.empty()) made.minimum.problems = std::move(misfits);
  return made;
}

}  // namespace recharm
