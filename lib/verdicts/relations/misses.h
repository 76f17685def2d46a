/// \file
/// Whether a total that does not follow is a slip.
#pragma once

#include <string>

#include "lib/verdicts/relations/readings.h"

namespace recharm::relations {

/// What the cells of a total say for one reading.
struct Support {
  const Reading* reading = nullptr;
  double evidence = 0;
  std::size_t held = 0;
  std::size_t missed = 0;

  double surplus() const { return evidence - reading->penalty; }
  bool is_witnessed() const { return surplus() >= 2 && held >= missed; }
  /// So many digits agree that the rule is certain, however many cells miss.
  bool is_certain() const { return surplus() >= 12; }
  bool is_all_but_unanimous() const { return is_witnessed() && held >= 3 * missed; }
};

/// A number of a total that the reading of `support` does not give.
struct Miss {
  std::size_t line = 0;
  Slot slot;
  Support support;
  bool is_beside_slip = false;  ///< For an error: whether its value is a slip.
  bool has_held_error = false;  ///< Whether an error in its own cell follows that reading.
  bool has_peer = false;        ///< Whether another total of its column is made in the same way.
};

/// A number of two digits is one digit off from much, so it points only to the plainest reading.
bool is_telling_typo(const Reading& reading, const Term& term, const Numeral& printed);

/// Whether a total lies among its parts, as the mean of a column of efficiencies does.
bool may_be_mean(const Terms& parts, const Numeral& printed);

/// Whether the caption or the label of a total names the sum in quadrature.
bool says_quadrature(const Found& found, const View& view, std::size_t line, const Slot& slot);

/// Why it may be no slip. It is empty for a slip.
std::string excuse_for(const Found& found, const View& view, const Miss& miss);

}  // namespace recharm::relations
