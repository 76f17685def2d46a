/// \file
/// What the names in a user's formula stand for. add_manuscript() is the way in.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/formulas/syntax.h"
#include "lib/verdicts/ledger/ledger.h"

namespace recharm::manuscript {

/// An entry that a pattern matches.
struct Match {
  const Entry* entry = nullptr;
  std::string row;  ///< What the `*` stands for.
  bool is_total = false;
};

/// The fields behind one name: a single one, or those that a pattern matches.
struct Named {
  std::vector<const Entry*> entries;
  std::string label;
  /// For a pattern, what its `*` stands for in each entry. Columns combine if these are the same.
  std::vector<std::string> rows;
};

/// The entries of a user's file and of a ledger, both of which must outlive it.
class Scope {
 public:
  Scope(const ReferenceFile& file, const Ledger& ledger);

  Vocabulary vocabulary(const Entry& user) const;

  /// Whether `name` is meant as an entry in a formula of `user`, and not as `pi` or a unit.
  bool has(std::string_view name, const Entry& user) const;
  /// A pattern leaves out totals, and in a total takes only the rows of its block.
  /// \throws InputError if the name means nothing, two things, or a number that cannot be read
  Named resolve(std::string_view name, const Entry& user) const;

 private:
  const Entry* find(std::string_view id) const;
  const Entry* in_row(std::string_view column, const Entry& user) const;
  const std::vector<Match>& matching(const std::string& pattern) const;
  [[noreturn]] void refuse(const std::string& name, const Entry& user) const;

  std::string paper_;
  std::map<std::string, const Entry*, std::less<>> entries_;
  std::map<std::string, std::vector<Match>> mutable patterns_;
  int mutable refusals_ = 0;
};

/// Whether a name is `pi`, or a unit by itself.
bool is_constant(const Syntax& name, const Entry& user, const Scope& scope);

/// The text of a formula with `$row` and `$column` filled in.
std::string filled_in(const FormulaText& formula, const Entry& entry);

}  // namespace recharm::manuscript
