/// \file
/// The steps by which parse_printed_number() reads a text, before its grammar and after it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/numbers/printed_number.h"

namespace recharm::written {

/// `text` with its LaTeX, its Unicode signs and its superscripts spelled as the parser reads them:
/// `5.7 +2.5 -2.1 (stat) x 10^-5`. Citations and footnote marks are left out.
/// \throws InputError for a LaTeX command that is not known, a brace that is not closed, or a mark
///   that could be part of the number
std::string plain_spelling(std::string_view text);

/// Whether `digits` could be the year of a paper.
bool is_year(std::string_view digits);

/// `text`, which has no LaTeX commands left, without `[25]`, `[3,4]`, `Ref. [3-5]`, `(PDG 2024)`,
/// `(2019)`, `^{a}`, `†` and their like.
/// \throws InputError where such a mark could also be an error or a power of ten
std::string without_citations(std::string_view text);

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

/// What stood in brackets after an error, so that a formula can name it: `f_s/f_d` becomes
/// `f_s_f_d`. It is empty for what is no label.
/// \throws InputError for a unit
std::string label_in_brackets(std::string_view text);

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
