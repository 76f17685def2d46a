/// \file
/// The footnotes of a table of verdicts.
#pragma once

#include "lib/base/document/document.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {

/// The notes below a table of verdicts, and the marks that tie its rows to them: `[1]` for a
/// finding, `[a1]` for an allowance, `[c1]` for a convention, `[u1]` for an unconfirmed input,
/// `[n1]` for the reason of a verdict.
class Notes {
 public:
  explicit Notes(const Reproduction& reproduction) : reproduction_(&reproduction) {}

  /// What follows the verdict of one row.
  std::string marks(const Assessment& assessment, const FieldAssessment& field);
  /// Every finding, and the other notes that a row has been marked with.
  /// \param in_full whether a finding says what is printed and what follows, in place of its ID
  void add_to(Document& document, bool in_full) const;

 private:
  struct Section {
    char letter = 0;
    std::string title;
    std::vector<std::string> notes;

    std::string mark(const std::string& note);
  };

  const Reproduction* reproduction_;
  Section reasons_{'n', "Notes on verdicts"};
  Section allowances_{'a', "Allowances"};
  Section conventions_{'c', "Conventions chosen by looking at the printed result"};
  Section unconfirmed_{'u', "Inputs that could not be confirmed"};
};

}  // namespace recharm
