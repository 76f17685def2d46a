/// \file
/// For tests: a ledger of one paper, `p`, from a few lines of YAML.
#pragma once

#include <string>
#include <string_view>

#include "lib/verdicts/ledger/assessment.h"

namespace recharm::testing {

/// \param sections the file `p.yaml` from its third line on
inline Ledger ledger_of(std::string_view sections, void (*define)(Analysis&) = [](Analysis&) {}) {
  const std::string text = "format: 1\npaper: p\n" + std::string(sections);
  return Ledger({{"p", "p.yaml", text, {{"//p:result", define}}}});
}

inline Assessment assess(const Ledger& ledger, std::string_view name) {
  return recharm::assess(ledger, ledger.entry(qualify("p", name)));
}

}  // namespace recharm::testing
