/// \file
/// What `recharm cite` shows: the works that some results really used.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "lib/verdicts/ledger/reproduction.h"
#include "lib/verdicts/reports/bibliography.h"

namespace recharm {

struct CitedWork {
  Work work;
  std::vector<std::string> entries;  ///< Those that come from it.
};

struct Citation {
  /// The papers of the results, then those of their inputs, then the sources of outside inputs.
  std::vector<CitedWork> works;
  /// Outside inputs whose source has no confirmed citation. None is made up for them.
  std::vector<const Entry*> uncited;
  std::vector<const Entry*> unconfirmed;
  std::vector<std::string> targets;
  /// In LaTeX, with those targets and the version of Recharm.
  std::string sentence;
};

/// From the reads that were recorded for each field and each piece of evidence. A paper that is not
/// in the bibliography is cited by the title and version in its reference file.
/// \return what points into `ledger`, and must not outlive it
Citation citation_of(const Ledger& ledger, const Reproduction& reproduction);

/// One entry of a BibTeX file.
std::string to_bibtex(const Work& work);
/// Recharm itself, in this version.
Work this_program();

/// A BibTeX file, with the sentence and what cannot be cited as comments. Recharm comes last.
void write_bibtex(std::ostream& out, const Citation& citation);

}  // namespace recharm
