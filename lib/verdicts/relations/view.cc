#include "lib/verdicts/relations/view.h"

#include <algorithm>
#include <map>
#include <utility>

#include "lib/base/io/transformed.h"

namespace recharm::relations {
namespace {

bool starts_with_number_after_gap(const latex::Row& row) {
  const auto first =
      std::ranges::find_if(row.cells, [](const latex::Cell& cell) { return !cell.text.empty(); });
  return first != row.cells.begin() && first != row.cells.end() && first->number;
}

View view_of(const latex::Table& table, std::size_t number, bool lines_are_rows) {
  View view{.lines_are_rows = lines_are_rows, .context = table.caption};
  const auto cell = [&](std::size_t line, std::size_t cross) {
    return lines_are_rows ? &table.rows[line].cells[cross] : &table.rows[cross].cells[line];
  };
  const auto range = [&](bool of_rows) {
    return of_rows ? std::pair(table.head_rows, table.rows.size())
                   : std::pair(std::size_t{0}, table.width());
  };
  const auto label = [&](bool of_row, std::size_t i) {
    return of_row ? table.row_label(i) : table.column_label(i);
  };
  const auto [first_line, end_line] = range(lines_are_rows);
  const auto [first_cross, end_cross] = range(!lines_are_rows);
  bool starts_block = true;
  bool has_head = false;
  for (std::size_t i = first_line; i < end_line; ++i) {
    starts_block = starts_block || (lines_are_rows && table.rows[i].follows_rule);
    bool has_number = false;
    for (std::size_t j = first_cross; j < end_cross; ++j)
      has_number = has_number || cell(i, j)->number;
    const bool is_indented = lines_are_rows && table.rows[i].is_indented;
    if (has_number)
      view.lines.push_back({i, label(lines_are_rows, i), starts_block, is_indented && has_head});
    if (!is_indented) has_head = has_number;
    starts_block = !has_number;
  }
  if (lines_are_rows && view.lines.size() > 2 && view.lines.back().starts_block &&
      starts_with_number_after_gap(table.rows[view.lines.back().index]) &&
      !starts_with_number_after_gap(table.rows[view.lines.end()[-2].index]))
    view.lines.back().label = unnamed_total;
  for (std::size_t j = first_cross; j < end_cross; ++j) {
    view.crosses.push_back(
        {number, j, label(!lines_are_rows, j),
         transformed(view.lines, [&](const Line& line) { return cell(line.index, j); }),
         !lines_are_rows});
  }
  for (std::size_t j = 0; j < table.width(); ++j) view.context += " " + table.column_label(j);
  return view;
}

}  // namespace

std::vector<View> views_of(const latex::PaperSource& paper, bool pools) {
  std::vector<View> views;
  std::map<std::vector<std::string>, std::size_t> by_rows;
  for (std::size_t i = 0; i < paper.tables.size(); ++i) {
    for (const bool lines_are_rows : {true, false}) {
      View view = view_of(paper.tables[i], i, lines_are_rows);
      if (view.lines.empty()) continue;
      const std::size_t place =
          pools && lines_are_rows
              ? by_rows.emplace(transformed(view.lines, &Line::label), views.size()).first->second
              : views.size();
      if (place == views.size()) {
        views.push_back(std::move(view));
      } else {
        std::ranges::move(view.crosses, std::back_inserter(views[place].crosses));
        views[place].context += " " + view.context;
      }
    }
  }
  return views;
}

}  // namespace recharm::relations
