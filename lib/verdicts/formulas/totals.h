/// \file
/// The totals and subtotals among the cells that a pattern matches. Scope is the way in.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/ledger/entry.h"

namespace recharm::manuscript {

/// An entry that a pattern matches.
struct Match {
  const Entry* entry = nullptr;
  std::string row;  ///< What the `*` stands for.
  bool is_total = false;
};

/// Marks each match that is named as a total or a subtotal, is computed from `pattern`, or adds up
/// other matches. A name such as `Total number of tags` counts only if its number could be a total.
void mark_totals(std::vector<Match>& matches, const std::string& pattern);

/// The matches that a formula of `user` takes, which are no totals. A total in a table takes the rows
/// above it, and a subtotal those since the last one. Where they head their rows, it is the rows below.
/// \throws InputError if it could be either
std::vector<const Match*> terms_for(const std::vector<Match>& matches, const Entry& user);

}  // namespace recharm::manuscript
