/// \file
/// Selects the rows of a table by an expression in its columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// As `D_M > 1840 && abs(K.px) < 2e4`. The manual's page on event files has the grammar.
class RowCut {
 public:
  /// \throws InputError, with no place, that quotes where the expression goes wrong
  explicit RowCut(std::string_view text);

  /// Those that it names, each once.
  const std::vector<std::string>& columns() const { return columns_; }
  /// Removes from `rows` those that fail. It may run on several threads at once.
  /// \param numbers where each of columns() starts
  void select(const std::vector<const double*>& numbers, std::vector<std::size_t>& rows) const;

 private:
  std::vector<std::string> columns_;
  std::string formula_;  // For muParser, with `c0`, `c1` and so on for the columns.
};

}  // namespace recharm
