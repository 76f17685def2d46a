#include "lib/amplitudes/likelihood/judgement.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/fit_warnings.h"
#include "lib/amplitudes/likelihood/misfit.h"
#include "lib/amplitudes/likelihood/repeated_events.h"
#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/base/numerics/jobs.h"

namespace recharm {
namespace {

Minimum with_covariance(Minimum minimum, const CovarianceParts& parts,
                        const Likelihood& likelihood) {
  minimum.covariance = parts.whole();
  add_open_phases(minimum, likelihood.unknowns());
  return minimum;
}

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

void warn_of_few_points(const Likelihood& likelihood, Judgement& made) {
  for (std::size_t i = 0; i < likelihood.samples().size(); ++i) {
    if (!likelihood.part(i).accepted()->are_points()) return;
  }
  const Vector ratios = variance_ratios(made.parts.monte_carlo, made.parts.data);
  const double largest = ratios.empty() ? 0 : std::ranges::max(ratios);
  if (largest < 0.1) return;
  made.warnings.push_back(
      fmt::format("too few integration points: they widen the errors by up to {:.0f} %, which is "
                  "included. Raise --points",
                  100 * (std::sqrt(1 + largest) - 1)));
}

std::string poor_fit_warning(const Sample& sample, const Goodness& goodness) {
  const std::string finding =
      fmt::format("{}: the model describes the data poorly: chi2/ndf = {:.1f}/{}, p = {:.2g}",
                  sample.data->file, goodness.chi2, goodness.ndf, goodness.p_value);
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
      sample.accepted ? "that the Monte Carlo events are phase space"
                      : "the efficiency, which --mc gives");
}

}  // namespace

Minimum with_corrected_errors(Likelihood& likelihood, Minimum minimum) {
  const CovarianceParts parts = covariance_parts(likelihood, minimum);
  return with_covariance(std::move(minimum), parts, likelihood);
}

Judgement judge(Likelihood& likelihood, const Search& search) {
  const Vector& point = search.best.point;
  Judgement made{.parts = covariance_parts(likelihood, search.best),
                 .warnings = warnings_at(likelihood, point)};
  made.minimum = with_covariance(search.best, made.parts, likelihood);
  if (std::ranges::none_of(made.minimum.problems, &Problem::is_fatal))
    warn_of_few_points(likelihood, made);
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
