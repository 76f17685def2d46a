/// \file
/// The verdicts on a user's file, with hints for what differs.
#pragma once

#include <map>
#include <vector>

#include "lib/verdicts/formulas/manuscript.h"
#include "lib/verdicts/formulas/suspects.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {

/// It points into its ledger, and must not outlive it.
struct Review {
  Reproduction reproduction;
  std::map<Field, Hint> hints;  ///< For each field that differs with no finding.
  std::vector<Fault> faults;
};

/// Assesses a selection as reproduce_what_if() does, so that one entry cannot stop the others.
/// \param faults what add_manuscript() returned
Review review(const Ledger& ledger, const Selection& selection, std::vector<Fault> faults = {});

}  // namespace recharm
