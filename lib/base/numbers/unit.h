/// \file
/// Units, and their sizes in GeV, seconds, femtobarns and radians.
#pragma once

#include <string>
#include <string_view>

namespace recharm {

/// Powers of the base units: GeV (with c = 1), second, femtobarn and radian.
struct Dimension {
  int energy = 0;
  int time = 0;
  int area = 0;
  int angle = 0;

  bool operator==(const Dimension&) const = default;
};

/// The base unit of `dimension`, such as "GeV^-1"; empty for a plain number.
std::string to_string(const Dimension& dimension);
/// For messages: "in GeV^-1", or "a plain number".
std::string in_words(const Dimension& dimension);

/// A unit as it is printed, and its size in base units. The default is a plain number.
struct Unit {
  std::string symbol;
  Dimension dimension;
  /// The size is `factor` times ten to this power. It is kept apart so that 0.729 % becomes
  /// the very same double as 0.00729.
  int power_of_ten = 0;
  double factor = 1;
};

/// Reads a product of units such as `MeV`, `%`, `deg`, `GeV^-1`, `MeV/c^2` or `GeV s`.
/// \throws InputError naming the nearest known unit
Unit parse_unit(std::string_view text);

/// Whether `word` is a unit, or a power of one.
bool is_unit(std::string_view word);

}  // namespace recharm
