/// \file
/// The sections `fit` and `result` of a model file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/io/yaml.h"
#include "lib/model_file/model_file.h"

namespace recharm {

/// The keys under `fit` for each FitRule::Kind, in their order.
const std::vector<std::string>& fit_rule_words();

/// \throws InputError with file, line and cause
std::vector<FitRule> read_fit_rules(const YamlNode& root);
/// \throws InputError with file and line, also for a covariance that is not symmetric
std::optional<StoredResult> read_result(const YamlNode& root);

}  // namespace recharm
