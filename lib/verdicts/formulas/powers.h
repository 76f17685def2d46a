/// \file
/// The units of the parts of a user's formula. add_manuscript() is the way in.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "lib/base/numbers/unit.h"
#include "lib/verdicts/formulas/functions.h"
#include "lib/verdicts/formulas/syntax.h"

namespace recharm::manuscript {

/// Of GeV, seconds and femtobarns. A root can leave them fractional on the way to a result.
using Powers = std::array<double, 3>;

Powers powers_of(const Dimension& dimension);
/// Nothing if a power is not whole.
std::optional<Dimension> dimension_of(const Powers& powers);
/// For messages: "in GeV", or "a plain number".
std::string described(const Powers& powers);

/// What the unit of a call depends on, of one of its arguments.
struct ArgumentUnit {
  Powers powers{};
  std::optional<double> constant;
};

/// \throws InputError if the units of the operands do not suit the function
Powers powers_of(const Function& function, const Syntax& call,
                 const std::vector<ArgumentUnit>& operands);

}  // namespace recharm::manuscript
