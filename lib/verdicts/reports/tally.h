/// \file
/// Counts the verdicts of each paper.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {

/// The verdicts in the order in which reports count them.
inline constexpr std::array counted_verdicts{Verdict::reproduced, Verdict::approximate,
                                             Verdict::differs, Verdict::derived, Verdict::taken};

/// How many numbers of one paper got each verdict. A value and each of its printed errors count
/// as one number each. An error that only we give is not counted.
struct Tally {
  std::string paper;
  std::map<Verdict, int> counts;
  int findings = 0;
};

/// One for each paper in `reproduction`, in its order.
std::vector<Tally> tally(const Reproduction& reproduction);

}  // namespace recharm
