/// \file
/// Reads and writes numbers as papers print them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/numbers/quantity.h"
#include "lib/base/numbers/unit.h"

namespace recharm {

/// The labels that may follow an error bare. Any other goes in brackets: `+- 0.1 (lumi)`.
const std::vector<std::string>& usual_error_labels();

/// `syst` for `Sys` or `systematic`, and so on. Any other label stays as it is.
std::string usual_label(std::string_view label);

/// One run of printed digits.
struct Digits {
  std::string text;
  double value = 0;      ///< In base units.
  double half_unit = 0;  ///< Half a unit of the last digit, in base units; 0 for `4/3`.
};

struct PrintedError {
  std::string label;  ///< `total_label` if it is printed without one.
  Digits plus;
  Digits minus;
  bool two_sided = false;  ///< Printed as `+a -b`. A side that is a bare `0` is absent.
  bool reversed = false;   ///< Printed as `-+ a` or `-b +a`: the value falls as its source rises.
  std::string per_cent;    ///< The digits of a relative error, as printed.

  /// The shifts of the value when the source moves up and down, as Quantity::with_error() takes them.
  Uncertainty shifts() const;
  /// What each side is called: `stat+` and `stat-`, or `stat` for both if it is symmetric.
  std::string upper_label() const { return two_sided ? label + "+" : label; }
  std::string lower_label() const { return two_sided ? label + "-" : label; }
};

/// The power of ten and the unit that a number and its errors share, as in `(...)e-3 GeV`.
struct Scale {
  int exponent = 0;
  Unit unit;

  /// What a printed 1 is worth in base units.
  double size() const;
  /// `digits` followed by this scale; in brackets first if it is a value with errors.
  std::string attach_to(std::string_view digits, bool has_errors = false) const;
};

enum class Relation : std::uint8_t { equal, below, above };

/// A number as a paper prints it: digits kept, errors separate and labelled.
struct PrintedNumber {
  Relation relation = Relation::equal;
  Digits central;  ///< The value, or the bound of a limit.
  std::vector<PrintedError> errors;
  Scale scale;
  std::optional<double> confidence_level;
  bool fixed = false;  ///< Printed as `0.0 (fixed)`, which is exact.

  /// Whether it has no errors, and is no limit.
  bool is_lone_value() const { return relation == Relation::equal && errors.empty(); }
  bool has_error(std::string_view label) const;
  /// The value with its errors, which are independent of those with any other `source`.
  Quantity quantity(std::string_view source) const;

  /// Replaces the value (label "") or an error ("stat"; one side: "stat+", "stat-"). The size of
  /// the last digit stays as it was.
  void replace(std::string_view label, double value);
};

/// What the head of a table's column says of all its cells.
struct NumberContext {
  Scale scale;                            ///< Multiplies a number that has no unit of its own.
  std::vector<std::string> error_labels;  ///< For its unlabelled errors, in order.
};

/// Reads a printed number, whatever the locale.
///
///     (0.729 +- 0.014 stat +- 0.011 syst) %     5.7 +2.5 -2.1        1.27(6)e-3
///     892.89 +- 0.56 MeV                        < 1.4e-4 @ 90% CL    -1/sqrt(2)
///
/// It may be pasted from LaTeX or from a PDF. Two unlabelled errors are statistical, then systematic, unless `context` labels them.
/// \throws InputError that quotes the text and gives the cause
PrintedNumber parse_printed_number(std::string_view text, const NumberContext& context = {});

/// \throws InputError also for a number with errors or a dimension, and for a limit
double parse_plain_number(std::string_view text);

/// Reads a scale by itself: `e3`, `%`, `e-4 GeV`.
/// \throws InputError
Scale parse_scale(std::string_view text);

/// The number in the plain spelling above, with the digits that it was read with.
std::string to_string(const PrintedNumber& number);

}  // namespace recharm
