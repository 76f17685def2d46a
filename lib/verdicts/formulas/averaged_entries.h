/// \file
/// What a ledger knows of the entries in an average.
#pragma once

#include <vector>

#include "lib/verdicts/averages/combination.h"
#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// An entry's printed number, with its sample and the findings that put it in doubt.
Measurement measurement_of(const Ledger& ledger, const Entry& entry);

/// The correlations that their files declare between those `items` that are entries.
CombinationRules::Declared declared_correlations(const Ledger& ledger,
                                                 const std::vector<Measurement>& items);

}  // namespace recharm
