/// \file
/// The sentences that all reports on a paper's source have in common.
#pragma once

#include <string>
#include <vector>

#include "lib/verdicts/commands/source_check.h"

namespace recharm {

/// How much of a paper was checked.
struct Coverage {
  explicit Coverage(const SourceReview& review);

  std::size_t tables = 0;
  std::size_t tables_checked = 0;  ///< Those with a checked number.
  std::size_t numbers = 0;
  std::size_t checked = 0;  ///< Without those whose check decides nothing.
  std::size_t totals = 0;   ///< Sums and sums in quadrature among them.
  std::size_t differ = 0;
};

/// The recomputed number, with two digits more than are printed, unless those are zeros.
std::string recomputed_digits(const CheckedNumber& number);
/// What is printed, what follows and how.
std::string sentence_on(const CheckedNumber& number);
std::vector<std::string> summary_of(const SourceReview& review);

}  // namespace recharm
