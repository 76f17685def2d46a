/// \file
/// The sections `fit` and `result` of a model file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/files/model_file.h"
#include "lib/base/io/yaml.h"

namespace recharm {

/// The keys under `fit` for each ParameterRule::Kind, in their order.
inline const std::vector<std::string> fit_rule_words{"free", "fixed", "bounds", "constraints",
                                                     "shared"};

/// \throws InputError unless it lies above 0 and is at most 1, and its error could be one
void require_purity(double purity, double error = 0);
/// As `0.86`, `86 %` or `0.86 +- 0.02`. Of two unequal errors the larger counts.
/// \throws InputError for a malformed number, and as require_purity() does
Estimate parse_purity(std::string_view text);
/// As `m12=0.47:0.52`.
std::string veto_text(const Cut& veto);

/// \throws InputError with file, line and cause
std::vector<ParameterRule> read_fit_rules(const YamlNode& root);
/// \throws InputError with file and line, also for a covariance that is not symmetric
std::optional<StoredResult> read_result(const YamlNode& root);

}  // namespace recharm
