/// \file
/// The verdicts on papers and on a user's files: the commands `reproduce`, `check` and `explain`.
#pragma once

#include "lib/base/document/document.h"
#include "lib/verdicts/commands/selected.h"
#include "lib/verdicts/formulas/suspects.h"

namespace recharm {

struct ReproduceOptions {
  std::vector<std::string> selection;  ///< As Selected reads it. With none, it is everything.
  std::vector<std::string> set;        ///< Each `ID=VALUE` of a what-if.
  bool all = false;                    ///< Whether the report has every row.
};

struct CheckOptions {
  std::string file;
  std::vector<std::string> selection;  ///< Any of its entries, to check only those.
  std::vector<std::string> set;
  bool all = false;
  bool explain = false;
};

struct ExplainOptions {
  std::vector<std::string> selection;  ///< It may not be empty.
};

struct Review : Selected {
  std::shared_ptr<const Ledger> before;  ///< Of a what-if alone: `ledger` with nothing set.
  Reproduction reproduction;
  std::map<Field, Hint>
      hints;  ///< With a user's file, for each field that differs with no finding.

  bool all = false;
  bool explain = false;  ///< Whether the report and the JSON say how each verdict arises.
  /// Makes the report one for a reader who does not run Recharm. It names a number by its meaning
  /// and its place, and has each finding in full.
  bool for_referee = false;

  /// Whether it is a what-if, or a finding explains each number that differs.
  bool passes() const { return before != nullptr || !reproduction.has_unexplained(); }
};

/// \throws InputError, NumericalError as assess() does
Review reproduce(const Ledger& papers, const ReproduceOptions& options);
Review check(const Ledger& papers, const CheckOptions& options);
Review explain(const Ledger& papers, const ExplainOptions& options);

/// Its CSV has a row for each value and each error. For a what-if it also computes the verdicts
/// from before, which it shows beside the new ones.
Document report(const Review& review);
std::string to_json(const Review& review);

}  // namespace recharm
