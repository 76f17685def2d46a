/// \file
/// A user's own reference file, whose results are formulas.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// A formula that could not be used, or a number that could not be read. Its field is `taken`, for
/// this cause.
struct Fault {
  Field field;
  Location location;
  std::string cause;
  bool is_of_formula = true;
};

/// `file:line: the formula of NAME: cause`, or `file:line: cause` for a number.
std::string to_string(const Fault& fault);

/// Adds `file` to `ledger` with a definition for each of its formulas, so that assess() and all
/// else treat it as they do a paper. The formulas may name the entries that are already there, and
/// those of `sub_decays`, which is added too. The manual's page on checking has the language.
///
/// \return the numbers that cannot be read, then the formulas with an unknown name, a cycle,
///   mismatched units or no finite value, in the order of the file. The others are defined all the same.
/// \throws InputError if all formulas together have too many terms
std::vector<Fault> add_manuscript(Ledger& ledger, ReferenceFile file);

/// What `recharm new` writes: a commented example, in which every number follows.
/// \param name any text, from which the stem of its IDs is made, unlike any in `ledger`
std::string starter_manuscript(const Ledger& ledger, std::string_view name);

}  // namespace recharm
