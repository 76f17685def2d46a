/// \file
/// Fits to simulated samples, which show whether a fit is unbiased and its errors are right.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lib/studies/experiment.h"
#include "lib/studies/quantities.h"

namespace recharm {

struct ToyOptions {
  std::size_t toys = 0;
  std::uint64_t seed = 1;
  std::size_t starts = 1;  ///< Of each fit. The first is the truth.
  std::optional<std::uint64_t> points;
  Progress progress;
};

struct Toy {
  double nll = 0;
  std::vector<Fitted> quantities;  ///< Empty if the fit could not be made.
  std::vector<Problem> problems;
};

/// One quantity over all toys.
struct PullSummary {
  std::string name;
  std::string unit;
  double truth = 0;
  std::optional<double> expected_error;  ///< From Fisher's information.
  std::size_t count = 0;  ///< The toys that gave it an error. The rest are over those.
  /// Of (fitted - true) / error. They need two toys.
  std::optional<Estimate> mean;
  std::optional<Estimate> width;
  std::optional<double> mean_error;
  std::optional<double> spread;  ///< The standard deviation of the fitted values.
  /// The share of *all* toys within one error of the truth. One with no error counts against it.
  std::optional<double> coverage;
};

struct ToyStudy {
  std::vector<Toy> toys;
  std::vector<PullSummary> summaries;  ///< In the order of Quantities.
  std::size_t unknown_count = 0;
  std::vector<Problem> expected_problems;  ///< What even data with no fluctuation would have.
  std::vector<std::string> warnings;

  /// The toys with any problem.
  std::size_t failed() const;
};

/// Toy number i depends on the seed and on i alone. In each, a constraint is drawn about the truth.
///
/// If no shape is free, all toys share one normalisation, by default on 2^22 points. Otherwise each
/// has points of its own, whose errors then average out of the mean pull.
ToyStudy run_toys(const std::vector<Experiment>& experiments, const ToyOptions& options);

}  // namespace recharm
