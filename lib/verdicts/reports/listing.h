/// \file
/// What `recharm list` shows. Nothing is computed for it.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "lib/base/document/document.h"
#include "lib/base/particles/particle.h"
#include "lib/verdicts/ledger/selection.h"

namespace recharm {

/// Rows of text under named columns.
struct Listing {
  std::string subject;  ///< Its key in JSON.
  std::vector<std::string> columns;
  std::vector<Spans> rows;
};

Listing list_entries(const Selection& selection);
Listing list_findings(const Selection& selection);
/// The Bazel targets that recompute the selected entries, or give evidence for its findings.
Listing list_results(const Ledger& ledger, const Selection& selection);

/// The built-in particle table.
Listing list_particles();
/// As `1--`.
std::string spin_parity_text(const Particle& one);

/// Keeps the entries whose ID, meaning, sample or paper's title hold all of `words`, in any letter case.
Selection containing(const Ledger& ledger, Selection selection, const std::string& words);

/// \param format any but JSON and BibTeX
void write_listing(std::ostream& out, const Listing& listing, Format format);

}  // namespace recharm
