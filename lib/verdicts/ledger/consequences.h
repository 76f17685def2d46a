/// \file
/// Passes a what-if on through the results that others read as printed.
#pragma once

#include <set>
#include <vector>

#include "lib/verdicts/ledger/evaluation.h"

namespace recharm {

/// Where a result reads another as printed, the printed value and errors of that other move by as
/// much as its recomputed ones do. One that did not follow before is replaced by its new result, so a
/// what-if can mend a slip. Ledger::set() and scan() both go this way.
class Consequences {
 public:
  /// Finds what depends on `causes`. It runs each definition of their papers, and the arithmetic
  /// of all others.
  Consequences(const Ledger& original, const std::vector<Field>& causes);

  /// Whether what `trace` was recorded for depends on a cause.
  bool reaches(const Trace& trace) const;
  /// \param changed the original, with other values for the causes
  void pass_on(Ledger& changed) const;

 private:
  // One definition, and the printed fields that it recomputes with their original results.
  struct Step {
    Field field;
    std::map<Field, double> results;
    std::set<Field> missing;
  };

  std::vector<Field> causes_;
  std::set<Field> moved_;
  std::vector<Step> steps_;  // Each after those that it reads.
};

}  // namespace recharm
