/// \file
/// The sections `fit` and `result` of a model file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lib/io/yaml.h"

namespace recharm {

/// What a fit is to do with some parameters. A later rule overrides an earlier one.
struct FitRule {
  enum class Kind : std::uint8_t { free, fixed, bounds, constraint, shared };

  Kind kind = Kind::free;
  std::string parameters;  ///< A name, or a shell pattern.
  /// `LOW:HIGH`, a number with its error, or another name. Only the model knows the unit.
  std::string text;
  Location location;
};

/// The keys under `fit` for each FitRule::Kind, in their order.
const std::vector<std::string>& fit_rule_words();

/// What a fit leaves in a model file, beside the values.
struct StoredResult {
  Location location;
  bool converged = false;
  double nll = 0;
  double probe = 0;  ///< The intensity at one fixed event, which shows a later change.
  /// The parameters that have an error, as the fit left them.
  std::vector<std::string> names;
  std::vector<double> values;
  std::vector<std::vector<double>> covariance;
};

/// \throws InputError with file, line and cause
std::vector<FitRule> read_fit_rules(const YamlNode& root);
/// \throws InputError with file and line, also for a covariance that is not symmetric
std::optional<StoredResult> read_result(const YamlNode& root);

}  // namespace recharm
