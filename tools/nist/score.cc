#include "tools/nist/score.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "recharm/minimise.h"

namespace recharm::nist {
namespace {

constexpr double certified_digits = 11;

Real response(const Problem& problem, const Observation& observation) {
  return problem.predicts_logarithm ? std::log(observation.response) : observation.response;
}

Real sum_of_squares(const Problem& problem, Formula formula, const Dataset& dataset,
                    const std::vector<double>& values) {
  const std::vector<Real> b(values.begin(), values.end());
  Real total = 0;
  for (const Observation& observation : dataset.observations) {
    total += std::pow(formula(b, observation.predictors) - response(problem, observation), 2);
  }
  return total;
}

ChiSquareFit fit(const Problem& problem, Formula formula, const Dataset& dataset,
                 std::size_t start) {
  std::vector<Unknown> parameters;
  parameters.reserve(dataset.parameters.size());
  for (const CertifiedParameter& parameter : dataset.parameters) {
    parameters.push_back({fmt::format("b{}", parameters.size() + 1), parameter.starts.at(start)});
  }
  const auto per_observation = [&](const auto& function) {
    std::vector<double> column;
    column.reserve(dataset.observations.size());
    for (const Observation& observation : dataset.observations) {
      column.push_back(static_cast<double>(function(observation)));
    }
    return column;
  };
  const Measurements data{
      per_observation([&](const Observation& row) { return response(problem, row); }),
      std::vector(dataset.observations.size(), 1.0)};
  return fit_chi_square(parameters, data, [&](const std::vector<double>& values) {
    const std::vector<Real> b(values.begin(), values.end());
    return per_observation([&](const Observation& row) { return formula(b, row.predictors); });
  });
}

}  // namespace

double matching_digits(double found, double certified) {
  const double digits = -std::log10(std::abs(found / certified - 1));
  return digits > 0 ? std::min(digits, certified_digits) : 0;
}

bool is_certified_on_other_branch(const Problem& problem, const Dataset& dataset) {
  if (problem.other_branch == nullptr) return false;
  std::vector<double> certified(dataset.parameters.size());
  std::ranges::transform(dataset.parameters, certified.begin(), &CertifiedParameter::value);
  return sum_of_squares(problem, problem.other_branch, dataset, certified) <
         sum_of_squares(problem, problem.formula, dataset, certified);
}

Score score(const Problem& problem, const Dataset& dataset, std::size_t start) {
  const Formula formula =
      is_certified_on_other_branch(problem, dataset) ? problem.other_branch : problem.formula;
  ChiSquareFit result;
  try {
    result = fit(problem, formula, dataset, start);
  } catch (const NumericalError& error) {
    return {.failure = error.what()};
  }
  if (const auto* failure = result.failure()) return {.failure = failure->message};

  const auto deviation = static_cast<double>(
      std::sqrt(sum_of_squares(problem, formula, dataset, result.point) / result.ndf));
  Score worst{certified_digits, certified_digits};
  for (std::size_t j = 0; j < dataset.parameters.size(); ++j) {
    const CertifiedParameter& certified = dataset.parameters[j];
    worst.value_digits =
        std::min(worst.value_digits, matching_digits(result.point[j], certified.value));
    worst.error_digits =
        std::min(worst.error_digits,
                 matching_digits(result.error(j).value_or(0) * deviation, certified.error));
  }
  return worst;
}

}  // namespace recharm::nist
