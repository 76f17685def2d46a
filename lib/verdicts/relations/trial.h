/// \file
/// One formula, tried on each row of a table.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/relations/found.h"

namespace recharm::relations {

struct Trial {
  Kind kind = Kind::column;
  std::string words;
  struct Row {
    NumeralId id = 0;
    Term term;
    /// How far it is from the nearest input. A formula that only brings back an input shows little.
    double novelty = HUGE_VAL;
  };
  std::vector<Row> rows;
};

struct Fit {
  double evidence = 0;
  std::size_t held = 0;
  std::size_t missed = 0;
};

Fit fit_of(const Found& found, const Trial& trial);

/// Keeps the rows that hold, if their evidence reaches `penalty`. One that does not is a slip if the
/// rest leave no doubt of the rule, and it has no factor of its own, as a sub-decay would give it.
/// \return whether any is kept
bool keep_rule(Found& found, const Trial& trial, double penalty, bool may_slip = true);

}  // namespace recharm::relations
