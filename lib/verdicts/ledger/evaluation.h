/// \file
/// Runs the recipes of a ledger and records what they read. assess() is the way in.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// What a calculation read, at any depth.
struct Trace {
  /// Every printed field that reached it.
  std::set<Field> fields;
  /// The entries that were read on the way to its central value. Those that reached it only
  /// inside the error of a recomputed entry are in `fields` alone.
  std::set<std::string> entries;
  /// The entries that it used as recomputed.
  std::set<std::string> recomputed;
  Basis basis = Basis::arithmetic;
};

struct Traced {
  Quantity quantity;
  Trace trace;
};

/// Printed fields, and the values that stand in for them.
using Replacements = std::map<Field, double>;

/// A printed field as an input: the value that an analysis gets, and what it may stand for.
struct InputRange {
  double value = 0;
  Interval unrounded;
};

/// In a what-if, it is where the change has moved it.
/// \throws InputError for a field that cannot be an input, such as a claim
InputRange input_range(const Ledger& ledger, const Field& field);

/// One run over the ledger, in which each definition is computed at most once.
class Evaluation {
 public:
  explicit Evaluation(const Ledger& ledger, Replacements replacements = {})
      : ledger_(&ledger), replacements_(std::move(replacements)) {}

  Traced run(const Calculation& calculation);
  /// The same with no record of what is read, which is quicker. Use a new Evaluation for it.
  Quantity run_untraced(const Calculation& calculation);
  /// An entry's recomputed value with its errors, whether propagated or defined on their own.
  Traced whole(const Entry& entry);

 private:
  class Reader;
  const Traced& defined(const Field& field);

  const Ledger* ledger_;
  Replacements replacements_;
  std::map<Field, Traced> done_;
  std::map<const CorrelatedErrors*, std::vector<double>> roots_;
  std::vector<Field> in_progress_;
  bool is_traced_ = true;
};

}  // namespace recharm
