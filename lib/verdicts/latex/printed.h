/// \file
/// The numbers in a piece of text, down to each run of digits.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/verdicts/latex/plain_text.h"

namespace recharm::latex {

/// One run of digits: a value, or one side of an error.
struct Numeral {
  std::string digits;   ///< As they are printed, with a minus sign if there is one.
  std::string meaning;  ///< The same as a plain number: `0.06` for the 6 of `1.27(6)`.
  Place place;
  double value = 0;
  double half_unit = 0;   ///< Of its last digit.
  bool is_bound = false;  ///< As in `< 0.1`.
  int table = -1;         ///< The table that it stands in, if any.
  std::string name;       ///< In a reference file.
  std::string what;

  /// Sets `meaning`, `value` and `half_unit`.
  void read_as(std::string plain);
  int decimals() const;
};

/// A place among all numerals of a paper.
using NumeralId = std::size_t;

struct Sides {
  NumeralId up = 0;
  NumeralId down = 0;  ///< The same as `up` for a symmetric error. Otherwise it keeps its sign.
};

/// A value with its errors. `+2.1 / -1.8` is an error with no value, and a lone `± 0.5` is a value.
struct Printed {
  std::optional<NumeralId> value;
  std::vector<Sides> errors;
  std::optional<NumeralId> aside;  ///< Behind it, as in `35 [10 %]` or `1.2/1.5`.
  int exponent = 0;                ///< The power of ten that value and errors share.
  bool is_percent = false;
  std::size_t begin = 0;  ///< In the text.
  std::size_t end = 0;

  /// The value, then both sides of each error.
  std::vector<NumeralId> parts() const;
};

/// Digits within a name or a script, as in `K(1270)` or `x_{2}`, are no number.
/// \param[out] numerals gets those that the result refers to
std::vector<Printed> numbers_in(const Text& text, std::vector<Numeral>& numerals);

/// The number of a cell that holds one, and else no more than a unit or a mark.
std::optional<Printed> number_of_cell(const Text& text, std::vector<Numeral>& numerals);

}  // namespace recharm::latex
