#include "lib/amplitudes/events/dalitz_columns.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/core.h>

#include "lib/amplitudes/kinematics/dalitz_plot.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

std::size_t place_in_point(const std::string& column) {
  return std::ranges::find(squared_mass_names, column) - squared_mass_names.begin();
}

// A point that only rounding, or another table of masses, has put outside moves to the edge.
std::optional<Daughters> momenta_in_plot(const TableRows& table, std::size_t row,
                                         const std::vector<std::string>& columns, double unit,
                                         const Decay& decay) {
  DalitzPlot plot{decay.parent.mass, decay.masses()};
  DalitzPoint point{};
  for (std::size_t i = 0; i < columns.size(); ++i)
    point.at(place_in_point(columns[i])) = unit * table.numbers[i][row];
  if (columns.size() == 3) {
    plot.parent =
        std::sqrt(plot.parent * plot.parent + point[0] + point[1] + point[2] - plot.sum());
  }
  const MassOffset off = parent_offset({plot.parent}, decay.parent.mass, Leeway::measured);
  if (!(off.distance() <= 1) || !(plot.range(0).low < plot.range(0).high)) return std::nullopt;

  const double tolerance =
      2 * plot.parent * parent_offset({plot.parent}, plot.parent, Leeway::constrained).tolerance;
  const std::size_t x = place_in_point(columns[0]);
  const std::size_t y = place_in_point(columns[1]);
  const auto moved = [&](const DalitzPoint& to) {
    return std::hypot(to.at(x) - point.at(x), to.at(y) - point.at(y));
  };
  const DalitzPoint near =
      std::ranges::min(plot.within(point, x, y), plot.within(point, y, x), {}, moved);
  if (!(moved(near) <= tolerance)) return std::nullopt;
  return plot.momenta(near);
}

}  // namespace

std::vector<std::string> squared_mass_columns(const TableReader& table) {
  std::vector<std::string> names(squared_mass_names.rbegin(), squared_mass_names.rend());
  std::erase_if(names, [&](const std::string& name) { return !table.has(name); });
  return names;
}

Daughters momenta_of_point(const TableRows& table, std::size_t row, const EventLayout& layout,
                           const Decay& decay) {
  const std::vector<std::string>& columns = layout.columns;
  const bool is_gev = layout.unit == MomentumUnit::gev;
  if (auto momenta = momenta_in_plot(table, row, columns, is_gev ? 1 : 1e-6, decay))
    return std::move(*momenta);

  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i)
    cells.push_back(fmt::format("{} = {:.6g}", columns[i], table.numbers[i][row]));
  std::string cause =
      "the columns are squared masses in GeV^2, with the daughters numbered in that order";
  if (momenta_in_plot(table, row, columns, is_gev ? 1e-6 : 1, decay)) {
    cause = fmt::format("the numbers seem to be in {}^2, so give {}", is_gev ? "MeV" : "GeV",
                        option("momentum_unit", is_gev ? "MeV" : "GeV"));
  } else if (columns.size() == 2) {
    cause += ". Events that are not mass-constrained need all three, or their momenta";
  }
  throw InputError({table.file, table.lines[row]},
                   fmt::format("the point {} lies outside the Dalitz plot of {}; {}",
                               join(cells, ", "), to_string(decay), cause));
}

}  // namespace recharm
