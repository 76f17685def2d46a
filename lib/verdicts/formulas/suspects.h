/// \file
/// What might mend a number that differs. It is a hint, and never a verdict.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/ledger/assessment.h"

namespace recharm {

enum class SuspectKind : std::uint8_t { sub_decay, isospin, power_of_ten, sign, exchanged_digits };

std::string_view to_string(SuspectKind kind);

struct Suspect {
  SuspectKind kind = SuspectKind::sub_decay;
  std::string change;  ///< As it goes on from "They would agree ...".
};

struct Hint {
  std::optional<double> factor;  ///< Printed over recomputed, unless either is zero.
  /// Each would bring the two within the tolerance.
  std::vector<Suspect> suspects;
};

/// Tries the branching fractions of `sub_decays` if the ledger has them, the usual isospin factors,
/// powers of ten, the sign, and each exchange of two neighbouring digits in the result or in an
/// input. It tries only so many that a slip with another cause gets a hint once in twenty times. A
/// field with no printed number, or no tolerance, gets an empty hint.
Hint hint_for(const Ledger& ledger, const FieldAssessment& field);

}  // namespace recharm
