/// \file
/// The rules by which a comparison decides, and those that hold for every paper alike.
#pragma once

#include <optional>
#include <string_view>

#include "lib/verdicts/ledger/assessment.h"

namespace recharm {

/// Whether the rounding of the inputs lets so much pass that agreement says nothing: it leaves the
/// sign open, or the size to more than a factor of 4. A range that is within three units of the last
/// printed digit, or within the number's own error, is no such.
bool is_too_loose(const Entry& entry, std::string_view label, const Interval& reachable);

/// Makes a recomputed field `taken`.
void leave_undecided(FieldAssessment& field, std::string_view reason);

/// Half a unit of the last digit of a whole number with no error, if the zeros at its end only
/// fill. Two digits always count. Nothing if it has no such zeros.
std::optional<double> half_unit_before_zeros(const Entry& entry, std::string_view label);

const Allowance& closure_allowance();
const Allowance& correlation_allowance();
const Allowance& limit_allowance();
const Allowance& sides_allowance();
const Allowance& zeros_allowance();

}  // namespace recharm
