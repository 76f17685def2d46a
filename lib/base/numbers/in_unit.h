/// \file
/// Numbers that must be in a given unit, as in a model file or an option.
#pragma once

#include <string_view>

#include "lib/base/numbers/printed_number.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// The unit of a coupling, which depends on the waves of its chain.
inline constexpr std::string_view any_power_of_gev = "GeV^n";

/// \param name what the message calls the number
/// \throws InputError unless `given` is no unit, or one of the dimension of `unit`
void expect_unit(const Unit& given, std::string_view unit, std::string_view name);

/// \throws InputError for a limit, and as expect_unit() does
Quantity quantity_in(const PrintedNumber& number, std::string_view unit, std::string_view name);

/// A number with no unit is in `unit`, which is a base unit.
/// \throws InputError for a malformed number or one of another dimension
Quantity parse_number_in(std::string_view text, std::string_view unit);

/// `LOW:HIGH`, each as parse_number_in() reads it. An end that is left out is infinite.
/// \throws InputError if there is no colon, and as parse_number_in() does
Interval parse_range_in(std::string_view text, std::string_view unit);

/// Whether nothing in `text` says what its unit is.
/// \throws InputError for text that is no number
bool lacks_a_unit(std::string_view text);

}  // namespace recharm
