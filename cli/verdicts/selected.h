/// \file
/// The entries that a command line names, among the papers and in the user's own files.
#pragma once

#include <string>
#include <vector>

#include "cli/base/commands.h"
#include "lib/verdicts/formulas/review.h"

namespace recharm::cli {

/// Whether a word of a selection is meant as a reference file: it ends in `.yaml` or `.yml`, or is `-`.
bool is_reference_file(const std::string& word);

struct Selected {
  Ledger ledger;  ///< The papers, and each file.
  /// The words, in which a name within a file has become an ID. A file has become its paper, unless
  /// another word names a part of it.
  std::vector<std::string> names;
  std::vector<std::string> files;
  std::vector<std::string> papers_of_files;
  std::vector<Fault> faults;  ///< They have been reported.

  /// A name or an `ID=VALUE` that has no paper gets that of the file which it belongs to.
  std::string qualified(const std::string& name) const;
  bool names_only_papers() const;
};

/// \param first_is_file whether the first word is a file, whatever its ending
Selected read_selection(const Ledger& ledger, const Request& request,
                        const std::vector<std::string>& words, bool first_is_file = false);

/// The verdicts on the selection. A failed integral of a paper stops it, and that of a file does not.
Review review_of(const Selected& selected);

}  // namespace recharm::cli
