/// \file
/// A table seen along its rows or along its columns, so that each search is written once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/latex/paper_source.h"

namespace recharm::relations {

/// One cell of each line: a column, if the lines are rows.
struct Cross {
  std::size_t table = 0;
  std::size_t index = 0;  ///< Of that column or row.
  std::string label;
  std::vector<const latex::Cell*> cells;
  bool is_row = false;

  /// nullptr if that cell holds no number.
  const latex::Printed* at(std::size_t line) const {
    const std::optional<latex::Printed>& number = cells[line]->number;
    return number ? &*number : nullptr;
  }
  /// The same, or the number that a row shares with the one above it.
  const latex::Printed* part_at(std::size_t line) const {
    const std::optional<latex::Printed>& shared = cells[line]->from_above;
    return is_row && shared ? &*shared : at(line);
  }
};

/// The label of a last row that has none, and that a rule sets apart.
inline constexpr std::string_view unnamed_total = "the total with no label";

struct Line {
  std::size_t index = 0;  ///< Of the row or the column.
  std::string label;
  bool starts_block = false;  ///< Whether a rule or a line with no numbers stands before it.
  bool is_breakdown = false;  ///< Whether it is indented below a row that has numbers.
};

struct View {
  bool lines_are_rows = true;
  std::vector<Line> lines;  ///< Those that hold a number.
  std::vector<Cross> crosses;
  std::string context;  ///< The caption, and all heads.
};

/// Both views of each table.
/// \param pools whether tables with the same rows share one view of them, as witnesses for each other
std::vector<View> views_of(const latex::PaperSource& paper, bool pools);

}  // namespace recharm::relations
