#include "lib/verdicts/ledger/rounded_inputs.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include "lib/base/numerics/random.h"

namespace recharm {
namespace {

constexpr std::size_t most_alone_in_a_row = 32;
constexpr std::size_t most_moved_alone = 200;

// Groups are filled by chance, since in any regular order the terms of a difference could cancel.
std::size_t group_among(std::size_t count, std::size_t input) {
  std::array<double, 1> chance{};
  RandomStream(1, Purpose::rounding_groups).draw(input, chance);
  return static_cast<std::size_t>(chance[0] * static_cast<double>(count));
}

}  // namespace

RoundedInputs::RoundedInputs(const Ledger& ledger, const Entry& subject,
                             const Calculation& calculation, const Trace& trace)
    : ledger_(&ledger), calculation_(&calculation), cost_(trace.fields.size()) {
  for (const Field& field : trace.fields) {
    const InputRange range = input_range(ledger, field);
    if (range.unrounded.low != range.unrounded.high) groups_.push_back({{field, range}});
  }
  if (groups_.size() > most_alone_in_a_row && !subject.cell.column.empty())
    group_by_column(subject);
  if (groups_.size() > most_moved_alone) group_by_chance();
}

void RoundedInputs::group_by_column(const Entry& subject) {
  constexpr std::size_t groups_in_a_column = 4;
  std::vector<Group> groups;
  std::map<std::tuple<std::string, std::string, std::string, bool, std::size_t>, Group> columns;
  std::set<std::string> own_columns;
  std::set<std::string> other_columns;
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    const auto& [field, range] = groups_[i].front();
    const TableCell& cell = ledger_->entry(field.entry).cell;
    const bool is_own_table = cell.table == subject.cell.table;
    const bool is_own_row = is_own_table && cell.row == subject.cell.row;
    if (is_own_table) (is_own_row ? own_columns : other_columns).insert(cell.column);
    if (cell.table.empty() || is_own_row) {
      groups.push_back(groups_[i]);
    } else {
      columns[{cell.table, cell.column, field.label, range.value < 0,
               group_among(groups_in_a_column, i)}]
          .push_back(groups_[i].front());
    }
  }
  // A total, which reads no column both in its own row and in others, stands only once.
  if (std::ranges::none_of(own_columns,
                           [&](const auto& own) { return other_columns.contains(own); }))
    return;
  for (auto& [kind, group] : columns) groups.push_back(std::move(group));
  groups_ = std::move(groups);
}

void RoundedInputs::group_by_chance() {
  std::vector<Group> mixed(64);
  for (std::size_t i = 0; i < groups_.size(); ++i)
    std::ranges::move(groups_[i], std::back_inserter(mixed[group_among(mixed.size(), i)]));
  std::erase_if(mixed, [](const Group& group) { return group.empty(); });
  groups_ = std::move(mixed);
}

Quantity RoundedInputs::at(const RoundingPoint& point) const {
  Replacements replacements;
  for (std::size_t i = 0; i < point.size(); ++i) {
    if (point[i] == 0) continue;
    for (const auto& [field, range] : groups_[i]) {
      const double end = point[i] < 0 ? range.unrounded.low : range.unrounded.high;
      replacements[field] = std::lerp(range.value, end, std::abs(point[i]));
    }
  }
  try {
    return Evaluation(*ledger_, std::move(replacements)).run_untraced(*calculation_);
  } catch (const InputError&) {
    return NAN;
  }
}

Quantity RoundedInputs::towards(RoundingPoint& point) const {
  Quantity result = at(point);
  if (std::isfinite(result.value())) return result;
  const RoundingPoint printed(point.size());
  Interval edge{0, 1};
  for (int step = 0; step < 40; ++step) {
    const double middle = edge.anchor();
    (std::isfinite(at(point_between(printed, point, middle)).value()) ? edge.low : edge.high) =
        middle;
  }
  point = point_between(printed, point, edge.low);
  return at(point);
}

RoundingPoint point_between(const RoundingPoint& from, const RoundingPoint& to, double share) {
  RoundingPoint point(from.size());
  for (std::size_t i = 0; i < point.size(); ++i) point[i] = std::lerp(from[i], to[i], share);
  return point;
}

}  // namespace recharm
