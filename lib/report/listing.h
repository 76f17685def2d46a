/// \file
/// What `recharm list` shows. Nothing is computed for it.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "lib/ledger/selection.h"

namespace recharm {

/// Rows of text under named columns.
struct Listing {
  std::string subject;  ///< Its key in JSON.
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows;
};

Listing list_entries(const Selection& selection);
Listing list_findings(const Selection& selection);
/// The Bazel targets that recompute the selected entries, or give evidence for its findings.
Listing list_results(const Ledger& ledger, const Selection& selection);

/// The built-in particle table.
Listing list_particles();

void write_listing(std::ostream& out, const Listing& listing);

}  // namespace recharm
