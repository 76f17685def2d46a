/// \file
/// Reads the yields and efficiencies of a double-tag measurement.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/yields/double_tag/double_tag.h"

namespace recharm::tagging {

/// The inputs of a double-tag measurement. The source of each error is its place in the file, such
/// as `tags.K+ pi-.yield`. An error with no label is `stat` on a yield, and `syst` elsewhere.
struct DoubleTagInputs {
  std::vector<std::string> mode_names;
  std::vector<TagMode> modes;
  Quantity double_tags;
  /// The product of the branching fractions that the efficiencies leave out.
  Quantity sub_decays = 1;
  /// Of fits that describe their data poorly, and of doubtful numbers.
  std::vector<std::string> warnings;

  static constexpr double limit_level = 0.9;

  Quantity single_tags() const;
  /// double_tag_branching_fraction() over `sub_decays`, as a plain fraction.
  /// \throws InputError if there is no mode
  Quantity branching_fraction() const;
  /// The upper_limit() on it, unless the double tags lie three errors above zero.
  std::optional<double> limit() const;
};

/// Reads the YAML that the manual's page on yields describes. A yield may name the JSON of a fit.
/// \throws InputError with file and line, also for a fit that failed, and for a branching fraction
///   that exceeds 1 by more than three of its errors
DoubleTagInputs read_double_tag_file(const std::string& path);

}  // namespace recharm::tagging
