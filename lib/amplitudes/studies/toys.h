/// \file
/// Fits to simulated samples, which show whether a fit is unbiased and its errors are right.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/likelihood/fit_inputs.h"

namespace recharm {

struct Toy {
  std::size_t index = 0;  ///< From 0. Users count from 1.
  double nll = 0;
  std::vector<Fitted> quantities;  ///< Empty if the fit could not be made.
  std::vector<Problem> problems;
};

/// What the toys are compared with.
struct ToyTruth {
  /// The unknowns, then the fit fractions. Errors are from Fisher's information and the purity's.
  std::vector<Fitted> values;
  std::vector<std::string> units;     ///< Of the unknowns, which come first.
  std::vector<Problem> problems;      ///< What even data with no fluctuation would have.
  std::vector<std::string> warnings;  ///< About the models and their rules.
};

/// The share of one job of a batch system: every `count`th toy, from the `number`th on.
struct Slice {
  std::size_t number = 1;  ///< From 1 to `count`.
  std::size_t count = 1;

  /// \param index of a toy, from 0
  bool has(std::size_t index) const { return index % count == number - 1; }
  /// Its indices among `total` toys. There may be none.
  std::vector<std::size_t> indices(std::size_t total) const;

  bool operator==(const Slice&) const = default;
};

/// As `3/10`.
std::string to_string(const Slice& slice);
/// \throws InputError unless `text` is I/N with I from 1 to N
Slice parse_slice(std::string_view text);

struct ToyOptions {
  /// Its samples need no data. Each fit has FitInputs::starts, of which the first is the truth. With 0,
  /// others follow if the first toys show a need.
  FitInputs inputs;
  std::vector<std::uint64_t> events;  ///< In each toy, with the background, for each sample.
  std::size_t toys = 100;  ///< Of all slices together. 0 gives the expected errors alone.
  std::string output;      ///< A CSV file that keeps each toy as it finishes.
  bool resume = false;     ///< Whether to go on with the toys that it has.
  Slice slice;
};

struct MergeOptions {
  std::vector<std::string> files;  ///< Of each slice, in any order. They may be of any one version.
  std::string output;              ///< For the file that one run would have written.
  bool partial = false;            ///< Whether slices may be missing or unfinished.
};

/// One quantity over all toys.
struct PullSummary {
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
  ToyTruth truth;
  std::vector<Toy> toys;
  std::vector<PullSummary> summaries;  ///< For each of the true values.
  std::vector<std::string> warnings;
  bool is_what_if = false;

  /// The toys with any problem.
  std::size_t failed() const;
  /// Whether no fit works at all. Single failures are what a study is there to count.
  bool has_failed() const {
    return toys.empty() ? !truth.problems.empty() : failed() == toys.size();
  }
};

/// Toy number i depends on the seed and on i alone. In each, a constraint is drawn about the truth,
/// and the true purity about the given one.
///
/// All toys share one normalisation, by default on 2^22 points. If a shape is free that no
/// OverlapTable suits, each has fewer points of its own, whose errors average out of the mean pull.
/// Accepted events whose error matters are drawn anew from themselves for each toy.
/// \throws InputError as open_sources() does, if a model has no rate, and for an output that would
///   be lost or is of another study
ToyStudy toys(const ToyOptions& options);
/// The same for samples that are open already.
ToyStudy toys(const std::vector<Source>& sources, const ToyOptions& options);

/// Joins the slices of a study.
/// \throws InputError for a slice that is missing, unfinished, doubled, damaged or of another study,
///   and if the output exists with other content
ToyStudy merge(const MergeOptions& options);

/// The study of these toys, which must be in order.
/// \param warnings of the run, which stand before those of the truth
ToyStudy summarised(const ToyTruth& truth, std::vector<Toy> toys,
                    std::vector<std::string> warnings);

}  // namespace recharm
