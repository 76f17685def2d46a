/// \file
/// What a reader of a paper's verdicts is shown first.
#pragma once

#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {

/// The verdicts in the order in which reports count them.
inline constexpr std::array counted_verdicts{Verdict::reproduced, Verdict::approximate,
                                             Verdict::differs, Verdict::derived, Verdict::taken};

/// How many numbers of one paper got each verdict. A value and each of its printed errors count
/// as one number each. An error that only we give is not counted.
struct Tally {
  std::string paper;
  std::multiset<Verdict> verdicts;
  std::size_t findings = 0;
};

/// One for each paper in `reproduction`, in its order.
std::vector<Tally> tally(const Reproduction& reproduction);

/// One main result, in words for a row of a table.
struct Headline {
  const Assessment* assessment = nullptr;
  std::string printed;     ///< With its errors.
  std::string recomputed;  ///< Empty if it is not.
  std::string errors;      ///< Such as "stat differs". Empty if none does beyond a detail.
};

/// It points into its reproduction, and must not outlive it.
struct Summary {
  const ReferenceFile* file = nullptr;
  /// The file's `headlines`. Without any, its first five results.
  std::vector<Headline> headlines;
  /// Those that change a result or a conclusion, and any that has stopped being true.
  std::vector<const Examination*> findings;
  std::string counts;  ///< Of the verdicts and of the findings, as the start of a sentence.
};

/// One for each paper of `reproduction`, which must hold whole papers.
std::vector<Summary> summarise(const Ledger& ledger, const Reproduction& reproduction);

}  // namespace recharm
