/// \file
/// Picks entries and findings of a ledger by name.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// Some entries of a ledger, and the findings that go with them, each in the order of the files.
struct Selection {
  std::vector<const Entry*> entries;
  std::vector<const Finding*> findings;
};

/// Selects by paper, ID, table or row (the part of an ID before a dot), shell pattern, Bazel label
/// of a result, or ID of a finding. No names select everything.
/// \throws InputError for a name that selects nothing, with the nearest that would
Selection select(const Ledger& ledger, const std::vector<std::string>& names);

}  // namespace recharm
