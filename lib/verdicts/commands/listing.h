/// \file
/// The command `list`. Nothing is computed for it.
#pragma once

#include "lib/base/document/document.h"
#include "lib/verdicts/commands/selected.h"

namespace recharm {

/// It lists entries, unless one of its three switches is on.
struct ListOptions {
  std::vector<std::string> selection;
  /// Keeps what has all these words, in any case, in its ID, meaning, sample or paper's title.
  std::string find;
  bool results = false;  ///< The Bazel targets that recompute the entries, or give evidence.
  bool findings = false;
  bool particles = false;  ///< The built-in table.
};

/// Rows of text under named columns.
struct Listing : Selected {
  Selection selection;  ///< What was found.
  std::string subject;  ///< `entries`, `results`, `findings` or `particles`.
  Spans columns;
  std::vector<Spans> rows;
};

Listing list(const Ledger& papers, const ListOptions& options);

Document report(const Listing& listing);
std::string to_json(const Listing& listing);

}  // namespace recharm
