/// \file
/// Rounds a new number as the Particle Data Group does.
#pragma once

#include "lib/base/numbers/printed_number.h"

namespace recharm {

/// `value` and its `errors` in `scale`, all rounded to one place. The smallest error that is at
/// least a tenth of the largest sets it. A value with no error keeps six digits. Where the digits
/// would be hard to read, the scale gets another power of ten.
PrintedNumber pdg_rounded(double value, const std::vector<LabelledError>& errors, Scale scale = {});
/// The same with the errors of each label.
PrintedNumber pdg_rounded(const Quantity& quantity, const Scale& scale = {});

}  // namespace recharm
