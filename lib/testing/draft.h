/// \file
/// For tests: a user's file `d.yaml`, with its formulas.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/formulas/manuscript.h"
#include "lib/verdicts/formulas/suspects.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm::testing {

struct Draft {
  /// \param sections the file from its third line on
  explicit Draft(const std::string& sections)
      : faults(add_manuscript(ledger, parse_reference_file("format: 1\npaper: d\n" + sections,
                                                           "d.yaml", BadNumbers::kept))) {}

  Assessment of(const std::string& name) const { return assess(ledger, ledger.entry("d/" + name)); }
  Verdict verdict(const std::string& name, const std::string& label = "") const {
    return of(name).field(label).verdict;
  }
  double value(const std::string& name, const std::string& label = "") const {
    return of(name).field(label).value.value_or(NAN);
  }
  std::string messages() const {
    std::string all;
    for (const Fault& fault : faults) all += to_string(fault) + "\n";
    return all;
  }

  Ledger ledger{{}};
  std::vector<Fault> faults;
};

}  // namespace recharm::testing
