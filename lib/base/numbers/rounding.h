/// \file
/// Rounds a new number as the Particle Data Group does.
#pragma once

#include "lib/base/numbers/printed_number.h"

namespace recharm {

/// The power of ten of the last digit that is kept of `error`, which must be positive and finite.
///
/// Leading digits from 100 to 354 keep two, from 355 to 949 one, and from 950 on they round up to
/// 1000, of which two are kept. The decimal digits decide, so 0.0355 has 355.
int pdg_place(double error);

/// `value` and its `errors` in `scale`, all rounded to one place. The smallest error that is at
/// least a tenth of the largest sets it. A value with no error keeps six digits. Where the digits
/// would be hard to read, the scale gets another power of ten.
PrintedNumber pdg_rounded(double value, const std::vector<LabelledError>& errors, Scale scale = {});
/// The same with the errors of each label.
PrintedNumber pdg_rounded(const Quantity& quantity, const Scale& scale = {});

}  // namespace recharm
