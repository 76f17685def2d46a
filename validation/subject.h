#pragma once

#include <map>
#include <set>
#include <string>

#include "lib/verdicts/ledger/assessment.h"

namespace recharm::validation {

/// The result under test, which the variable RECHARM_RESULT names, and what has been pinned of it.
struct Subject {
  Ledger ledger;
  std::string target;
  std::set<Field> pinned_fields;
  std::set<std::string> pinned_findings;
  std::map<std::string, Assessment> assessed;

  const ReferenceFile& file() const { return ledger.files().front(); }
  const Assessment& assessment(const Entry& entry);
};

Subject& subject();

}  // namespace recharm::validation
