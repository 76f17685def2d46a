/// \file
/// The command `cite`: the works that some results really used.
#pragma once

#include "lib/base/document/document.h"
#include "lib/verdicts/commands/selected.h"
#include "lib/verdicts/reports/bibliography.h"

namespace recharm {

struct CiteOptions {
  std::vector<std::string> selection;
};

struct CitedWork {
  Work work;
  std::vector<std::string> entries;  ///< Those that come from it.
};

struct Citation : Selected {
  /// The papers of the results, those of their inputs, the sources of outside inputs, and Recharm.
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
Citation cite(const Ledger& papers, const CiteOptions& options);

/// A table of the works.
Document report(const Citation& citation);
std::string to_json(const Citation& citation);
/// A BibTeX file, with the sentence and what cannot be cited as comments.
std::string to_bibtex(const Citation& citation);
std::string to_bibtex(const Work& work);

}  // namespace recharm
