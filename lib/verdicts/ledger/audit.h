/// \file
/// Checks that a ledger explains each of its disagreements.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// All that keeps a ledger from being trusted, a line each: a disagreement with no finding, a finding
/// that has stopped being true or has no evidence, a field that is taken with no reason, a claim
/// whose reading does not fit its words, and an entry that does not say what it is or where it
/// stands.
std::vector<std::string> audit(const Ledger& ledger);

}  // namespace recharm
