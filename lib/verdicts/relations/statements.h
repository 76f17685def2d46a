/// \file
/// Each value that a paper prints, with the symbol that it is given to.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/relations/found.h"

namespace recharm::relations {

struct Statement {
  const Printed* number = nullptr;
  NumeralId value = 0;
  std::string
      symbol;  ///< As key_of() gives it: that of an equation, or the label of a row. It may be empty.
  std::string column;  ///< Tells the numbers of one row apart, if it has several.
  bool is_summary = false;
  bool is_other_result = false;  ///< Whether its sentence calls it that of another fit or sample.
};

/// A symbol with no spaces, braces or brackets, in which its usual spellings agree.
std::string key_of(const std::string& symbol);

/// The words before a number, back to the start of its sentence.
std::string_view lead_of(const latex::Paragraph& paragraph, const Printed& number);

/// In the order in which they are printed.
std::vector<Statement> statements_of(const latex::PaperSource& paper);

}  // namespace recharm::relations
