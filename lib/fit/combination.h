/// \file
/// An average with the choices that a review has to make and to state.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lib/fit/average.h"
#include "lib/statistics/printed_number.h"

namespace recharm {

/// What enters for an asymmetric error. Correlations do not change it.
enum class Asymmetry : std::uint8_t {
  facing,  ///< The side that faces the average.
  mean,    ///< The mean of the two sides.
  larger,  ///< The larger side.
};

const std::vector<std::string>& asymmetry_names();

struct Measurement {
  std::string name;
  PrintedNumber number;
  std::string sample;  ///< The events behind it, if they are known.
};

struct CombinationRules {
  Asymmetry asymmetry = Asymmetry::facing;
  /// The correlation of the errors with this label, between any two items that have it.
  std::map<std::string, double> correlation_by_label;
  /// Of the total errors, in place of those by label. Empty if none is given.
  std::vector<std::vector<double>> correlations;
  bool applies_scale_factor = true;

  bool states_correlations() const {
    return !correlations.empty() || !correlation_by_label.empty();
  }
};

struct Combination {
  std::vector<Measurement> items;
  CombinationRules rules;
  Average average;
  std::vector<std::vector<double>> correlations;  ///< Of the total errors, as they were used.
  /// The parts of the unscaled error, which add in quadrature. Empty if an item has an error with
  /// no label, or a matrix was given.
  std::vector<LabelledError> errors;
  /// A sentence for each sample that several items share while they are taken as uncorrelated.
  std::vector<std::string> overlaps;

  /// With the scale factor, if the rules apply it.
  double final_error() const;
};

/// Averages by average(). With \f$s_{il}\f$ the error of item i that has the label l, the
/// covariance of two items is \f$\sum_l \rho_l s_{il} s_{jl}\f$. An error printed as `-+` is negative.
/// \throws InputError, counting items from 1, for a limit, a number with no error, mixed
///   dimensions, a label that no two items have, and a matrix that is no correlation matrix
Combination combine(std::vector<Measurement> items, CombinationRules rules = {});

/// Reads a square matrix with a row on each line, and commas, semicolons or spaces in a row. Its
/// upper or its lower triangle is enough.
/// \throws InputError with file and line
std::vector<std::vector<double>> parse_correlations(std::string_view text, const std::string& file);

}  // namespace recharm
