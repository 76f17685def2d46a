/// \file
/// The entries that some words name, among the papers and in the user's own files.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lib/verdicts/formulas/manuscript.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {

/// Whether a word of a selection is meant as a reference file: it ends in `.yaml` or `.yml`, or is
/// `-` for standard input.
bool is_reference_file(const std::string& word);

/// What the result of each command starts from. It keeps alive all that the result points to.
struct Selected {
  /// Reads each word that is a reference file. Any other is one that select() takes, or a name
  /// within such a file.
  /// \param first_is_file whether the first word is a file, whatever its ending
  Selected(const Ledger& papers, const std::vector<std::string>& words, bool first_is_file = false);

  std::shared_ptr<const Ledger> ledger;  ///< The papers, and each file.
  /// The words, in which a name within a file has become an ID. A file has become its paper, unless
  /// another word names a part of it.
  std::vector<std::string> names;
  std::vector<std::string> own_papers;  ///< Those of the files.
  std::vector<Fault> faults;            ///< What could not be used of them. The rest was.
  std::vector<std::string> warnings;

  /// A name or an `ID=VALUE` that has no paper gets that of the file which it belongs to.
  std::string qualified(const std::string& name) const;
  bool names_only_papers() const;
  /// The verdicts on the names. A failed integral of a paper stops it, and that of a file does not.
  Reproduction judge(const Ledger& numbers) const;
};

}  // namespace recharm
