/// \file
/// The options that free, fix and bound parameters, for every command that fits.
#pragma once

#include <string>
#include <vector>

#include "cli/base/options.h"
#include "recharm/minimise.h"

namespace recharm::cli {

/// Declares the option of this kind of rule. All kinds may share `rules`, which keeps their order.
void declare_rule(Options& options, ParameterRule::Kind kind, const std::string& help,
                  std::vector<ParameterRule>& rules, bool takes_several = false);

}  // namespace recharm::cli
