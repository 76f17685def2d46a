/// \file
/// A branching fraction from a file of yields and efficiencies.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/base/document/document.h"
#include "lib/yields/double_tag/double_tag.h"

namespace recharm {

struct DoubleTagOptions {
  /// The YAML that the manual's page on yields describes. A yield may name the JSON of a fit.
  std::string file;
};

/// The source of each error is its place in the file, such as `tags.K+ pi-.yield`. An error with no
/// label is `stat` on a yield, and `syst` elsewhere.
struct DoubleTagResult {
  static constexpr double limit_level = 0.9;

  std::vector<std::string> mode_names;
  std::vector<TagMode> modes;
  TagMode all_modes;  ///< The sum of their yields, and their mean efficiency.
  Quantity double_tags;
  /// The product of the branching fractions that the efficiencies leave out.
  Quantity sub_decays = 1;
  Quantity branching_fraction;  ///< As a plain fraction.
  /// At `limit_level`, unless the double tags lie three errors above zero.
  std::optional<double> upper_limit;
  /// Of fits that describe their data poorly, and of doubtful numbers.
  std::vector<std::string> warnings;
};

/// \throws InputError with file and line, also for a fit that failed, and for a branching fraction
///   that exceeds 1 by more than three of its errors
DoubleTagResult double_tag(const DoubleTagOptions& options);

Document report(const DoubleTagResult& result);
std::string to_json(const DoubleTagResult& result);

}  // namespace recharm
