/// \file
/// What the pieces of a parsed number mean together. parse_printed_number() is the way in.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/numbers/printed_number.h"

namespace recharm::written {

/// Digits as they stand in the text, before the shared scale is known.
struct Decimal {
  std::string mantissa;
  std::optional<int> exponent;
  std::optional<double> exact;  ///< The value of a fraction or a root, which has no last digit.

  int decimals() const {
    const std::size_t point = mantissa.find('.');
    return point == std::string::npos ? 0 : static_cast<int>(mantissa.size() - point - 1);
  }
};

struct RawError {
  Decimal plus;
  Decimal minus;
  std::string label;
  bool two_sided = false;
  bool reversed = false;
  bool relative = false;
};

/// All that the grammar found in the text.
struct Number {
  Relation relation = Relation::equal;
  Decimal central;
  std::vector<RawError> errors;
  Scale scale;
  std::optional<double> confidence_level;
  bool fixed = false;
  bool bracketed = false;     ///< The value and its errors stand in one pair of brackets.
  bool has_per_cent = false;  ///< A single `%` follows all errors.
};

/// `1,27` and `12,345.6` can be read in one way only.
/// \throws InputError for `1,270`, which cannot
std::string without_commas(const std::string& digits);

/// The double nearest to `mantissa` times ten to the `exponent`.
/// \throws InputError if that is out of range
double to_double(std::string_view mantissa, int exponent);

/// The number in base units, with each error labelled.
/// \throws InputError if the pieces contradict each other, or can be read in two ways
PrintedNumber interpret(Number number, const NumberContext& context);

}  // namespace recharm::written
