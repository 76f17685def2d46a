/// \file
/// Fits to simulated samples, which show whether a fit is unbiased and its errors are right.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/studies/experiment.h"
#include "lib/amplitudes/studies/quantities.h"
#include "lib/amplitudes/studies/slice.h"
#include "lib/base/numerics/jobs.h"

namespace recharm {

struct Toy {
  std::size_t index = 0;  ///< From 0. Users count from 1.
  double nll = 0;
  std::vector<Fitted> quantities;  ///< Empty if the fit could not be made.
  std::vector<Problem> problems;
};

/// What the toys are compared with.
struct ToyTruth {
  std::vector<Fitted> values;         ///< In the order of Quantities, with the expected errors.
  std::vector<std::string> units;     ///< Of the unknowns, which come first.
  std::vector<Problem> problems;      ///< What even data with no fluctuation would have.
  std::vector<std::string> warnings;  ///< About the models and their rules.
};

/// Where finished toys are kept, so that a study that is cut short can go on.
class ToyStore {
 public:
  virtual ~ToyStore() = default;
  /// Called first. It returns the toys that need not be made again.
  virtual std::vector<Toy> begin(const ToyTruth& truth) = 0;
  /// Called for one toy at a time, in any order.
  virtual void keep(const Toy& toy) = 0;
  /// Called last, with all toys in order.
  virtual void end(const std::vector<Toy>& toys) = 0;
};

struct ToyOptions {
  std::size_t toys = 0;  ///< Of all slices together.
  std::uint64_t seed = 1;
  /// Of each fit. The first is the truth. With 0, others follow if the first toys show a need.
  std::size_t starts = 0;
  std::optional<std::uint64_t> points;
  Progress progress;
  Slice slice;
  ToyStore* store = nullptr;
  JobRunner* runner = nullptr;
  Fingerprint fingerprint;  ///< For a runner with several processes, which must agree on it.
  std::vector<std::string> warnings;  ///< Those about the inputs, which are kept with the toys.
};

/// One quantity over all toys.
struct PullSummary {
  std::string name;
  std::string unit;
  double truth = 0;
  std::optional<double> expected_error;  ///< From Fisher's information, and the purity's error.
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

/// Toy number i depends on the seed and on i alone. In each, a constraint is drawn about the truth,
/// and the true purity about the given one.
///
/// All toys share one normalisation, by default on 2^22 points. If a shape is free that no
/// OverlapTable suits, each has fewer points of its own, whose errors average out of the mean pull.
/// Accepted events whose error matters are drawn anew from themselves for each toy.
/// \throws InputError as Simulation does
ToyStudy run_toys(const std::vector<Experiment>& experiments, const ToyOptions& options);

/// The study of these toys, which must be in order.
ToyStudy summarised(const ToyTruth& truth, std::vector<Toy> toys);

}  // namespace recharm
