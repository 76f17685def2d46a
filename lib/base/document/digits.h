/// \file
/// Prints a value with as many digits as its error warrants.
#pragma once

#include <string>

namespace recharm {

/// `value` down to the place at which `error` has three digits.
std::string to_digits_of(double error, double value);

}  // namespace recharm
