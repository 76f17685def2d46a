/// \file
/// Gives a bare number the unit and the precision of its column. add_manuscript() is the way in.
#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "lib/verdicts/formulas/scope.h"

namespace recharm::manuscript {

/// Whether it is a sum, a sum in quadrature, or the like.
bool adds_its_terms(const Syntax& call);

/// Those of its printed value, from the first that is not zero.
int significant_digits(const Entry& entry);

/// A table's column may hold a mass above a ratio. So cells count as one column only where a formula
/// treats them alike: by a pattern, as the terms of a sum, or row by row.
class BareNumbers {
 public:
  /// \param location of the formula, which the cells of a column may share
  /// \throws InputError for a name that Scope::resolve() refuses
  void note(const Syntax& formula, const Location& location, const Entry& user, const Scope& scope);

  /// A cell that can be read in two ways becomes Entry::unreadable.
  void settle(ReferenceFile& file) const;

 private:
  using Cells = std::vector<const Entry*>;

  void note_part(const Syntax& part, int line, const Entry& user, const Scope& scope);

  std::set<Cells> columns_;
  std::set<Cells> rows_;
  std::set<Cells> sums_;  // Of terms from anywhere, of which only a zero is settled.
  std::map<std::tuple<int, std::string, std::string>, Cells> by_rows_;
  std::map<const Entry*, const Entry*> totals_;  // With their largest term.
};

}  // namespace recharm::manuscript
