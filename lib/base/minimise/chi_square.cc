#include "lib/base/minimise/chi_square.h"

#include <cmath>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/minimise/convergence.h"
#include "lib/base/minimise/descent.h"
#include "lib/base/minimise/linearisation.h"
#include "lib/base/minimise/objective.h"
#include "lib/base/minimise/residuals.h"

namespace recharm {
namespace {

using fitting::Damping;

Vector start_of(const std::vector<FitParameter>& parameters) {
  if (parameters.empty()) throw InputError("a fit needs at least one parameter");
  std::set<std::string> names;
  Vector start;
  for (const FitParameter& parameter : parameters) {
    if (!names.insert(parameter.name).second) {
      throw InputError(fmt::format("the parameter '{}' is given twice", parameter.name));
    }
    if (!std::isfinite(parameter.start)) {
      throw InputError(fmt::format("the start of '{}' is {}", parameter.name, parameter.start));
    }
    start.push_back(parameter.start);
  }
  return start;
}

void require_positive(std::string_view name, double value) {
  if (!std::isfinite(value) || value <= 0) {
    throw InputError(fmt::format("{} is {}; it must be positive and finite", name, value));
  }
}

void require_finite_start(const fitting::Residuals& residuals, const Vector& start) {
  const Vector predictions = residuals.predictions(start);
  for (std::size_t i = 0; i < predictions.size(); ++i) {
    if (!std::isfinite(predictions[i])) {
      throw NumericalError(fmt::format("the model gives {} for data point {} at the fit's start",
                                       predictions[i], i + 1));
    }
  }
  if (!std::isfinite(residuals.chi2(start))) {
    throw NumericalError("chi2 overflows at the fit's start");
  }
}

FitResult result_at(const fitting::Linearisation& minimum) {
  FitResult result{.values = minimum.point,
                   .covariance = minimum.covariance(),
                   .chi2 = minimum.chi2(),
                   .ndf = static_cast<int>(minimum.residuals.size() - minimum.point.size())};
  for (std::size_t j = 0; j < result.values.size(); ++j) {
    result.errors.push_back(std::sqrt(result.covariance[j][j]));
  }
  return result;
}

}  // namespace

FitResult fit_chi_square(const std::vector<FitParameter>& parameters, const Measurements& data,
                         const FitModel& model, const FitOptions& options) {
  require_positive("max_iterations", options.max_iterations);
  require_positive("distance_tolerance", options.distance_tolerance);
  require_positive("model_precision", options.model_precision);
  const Vector start = start_of(parameters);
  const fitting::Residuals residuals(data, model, options.model_precision);
  require_finite_start(residuals, start);

  std::string first_failure;
  for (const Damping damping : {Damping::by_effect, Damping::by_start}) {
    const auto descent = fitting::descend(residuals, start, damping, options.max_iterations);
    std::optional<std::string> failure =
        fmt::format("it had not settled within {} iterations", options.max_iterations);
    if (descent.has_settled) {
      const auto end = fitting::polish(residuals, fitting::linearise(residuals, descent.point));
      failure = fitting::objection_to(end, residuals, parameters, options.distance_tolerance);
      if (!failure) return result_at(end);
    }
    if (first_failure.empty()) first_failure = *failure;
  }
  throw NumericalError("the fit did not converge: " + first_failure);
}

}  // namespace recharm
