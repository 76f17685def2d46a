// Reads a histogram over the Dalitz plot from a table with a row for each bin.
#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "lib/amplitudes/model/dalitz_histogram.h"
#include "lib/base/columns/table_reader.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// The first three are in the order of a DalitzPoint.
std::vector<std::string> axis_names() {
  std::vector<std::string> names(squared_mass_names.begin(), squared_mass_names.end());
  names.insert(names.end(), {"mprime", "thetaprime"});
  return names;
}

std::array<std::size_t, 2> axes_in(const TableReader& table) {
  const std::vector<std::string> names = axis_names();
  std::vector<std::size_t> axes;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (table.has(names[i]) || table.has(names[i] + "_low")) axes.push_back(i);
  }
  if (axes.size() == 2 && (axes[1] < 3 || axes[0] == 3)) return {axes[0], axes[1]};
  throw InputError(table.header_location(),
                   "a histogram has two of the axes m12sq, m13sq and m23sq, or else mprime and "
                   "thetaprime: each as the centres of its bins, or as NAME_low and NAME_high");
}

std::string value_column(const TableReader& table, HistogramUse use) {
  if (use == HistogramUse::efficiency) {
    if (table.has("efficiency")) return "efficiency";
    throw InputError(table.header_location(), "an efficiency needs the column 'efficiency'");
  }
  if (table.has("count") != table.has("density")) return table.has("count") ? "count" : "density";
  throw InputError(table.header_location(),
                   "a background needs one column: 'count' for the events in each bin, or "
                   "'density' for those over its area in the Dalitz plot");
}

// The side of each bin, from centres that are equally spaced.
std::vector<Interval> sides_round(const TableRows& rows, const std::vector<double>& centres,
                                  const std::string& name) {
  std::vector<double> sorted = centres;
  std::ranges::sort(sorted);
  const double first = sorted.front();
  const double length = sorted.back() - first;
  const auto is_same = [&](double kept, double next) { return next - kept <= 1e-5 * length; };
  const auto gaps = std::ranges::unique(sorted, is_same).begin() - sorted.begin() - 1;
  const double width = length / static_cast<double>(gaps);
  std::vector<Interval> sides;
  for (std::size_t row = 0; row < centres.size(); ++row) {
    const double steps = (centres[row] - first) / width;
    const double place = std::round(steps);
    if (!(std::abs(steps - place) < 0.05)) {
      throw InputError({rows.file, rows.lines[row]},
                       fmt::format("the centres in '{0}' are not equally spaced; give the edges, "
                                   "as {0}_low and {0}_high",
                                   name));
    }
    sides.push_back({first + (place - 0.5) * width, first + (place + 0.5) * width});
  }
  return sides;
}

std::vector<DalitzBins::Bin> bins_in(const TableRows& rows,
                                     const std::vector<std::string>& columns) {
  std::vector<DalitzBins::Bin> bins(rows.size());
  for (std::size_t row = 0; row < bins.size(); ++row)
    bins[row].place = {rows.file, rows.lines[row]};
  for (std::size_t axis = 0, column = 0; axis < 2; ++axis, ++column) {
    const std::vector<double>& numbers = rows.numbers[column];
    std::vector<Interval> sides;
    if (columns[column].ends_with("_low")) {
      std::ranges::transform(numbers, rows.numbers[++column], std::back_inserter(sides),
                             [](double low, double high) { return Interval{low, high}; });
    } else {
      sides = sides_round(rows, numbers, columns[column]);
    }
    for (std::size_t row = 0; row < bins.size(); ++row) bins[row].sides.at(axis) = sides[row];
  }
  return bins;
}

// Events that are not mass-constrained spill over the edge of the plot.
void report_outside_counts(DalitzHistogram& made) {
  double outside = 0;
  for (std::size_t bin = 0; bin < made.values.size(); ++bin)
    outside += made.bins->area(bin) > 0 ? 0 : made.values[bin];
  if (outside == 0) return;
  const double share = outside / std::reduce(made.values.begin(), made.values.end());
  const std::string finding =
      fmt::format("{:.2g} % of the counts lie in bins outside the Dalitz plot", 100 * share);
  if (share > 0.1) throw InputError({made.file}, finding + "; are the axes named rightly?");
  made.warnings.push_back(fmt::format("{}: {}, and are not used", made.file, finding));
}

void make_relative(DalitzHistogram& made) {
  // One event in a sliver at the edge of the plot would otherwise be a tall peak.
  constexpr double least_share_of_bin = 0.05;
  const DalitzBins& bins = *made.bins;
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    if (!(bins.area(bin) > 0)) {
      made.values[bin] = 0;
    } else if (made.is_counted) {
      made.values[bin] /= std::max(bins.area(bin), least_share_of_bin * bins.whole_area(bin));
    }
  }
  const double largest = std::ranges::max(made.values);
  if (!std::isnormal(largest))
    throw InputError({made.file}, "no bin in the Dalitz plot has a value above 0");
  for (double& value : made.values) value /= largest;
}

}  // namespace

SharedHistogram read_dalitz_histogram(const TableInput& input, const Decay& decay,
                                      HistogramUse use) {
  if (decay.daughters.size() != 3) {
    throw InputError({input.name()},
                     fmt::format("a histogram is for three daughters, and {} has {}",
                                 to_string(decay), decay.daughters.size()));
  }
  const std::vector<std::string> names = axis_names();
  std::vector<std::string> clues = names;
  for (const std::string& name : names) clues.push_back(name + "_low");
  TableReader table(input, any_of_names(clues));

  const std::array<std::size_t, 2> axes = axes_in(table);
  std::vector<std::string> columns;
  for (const std::size_t axis : axes) {
    const bool has_edges = table.has(names[axis] + "_low");
    columns.push_back(names[axis] + (has_edges ? "_low" : ""));
    if (has_edges) columns.push_back(names[axis] + "_high");
  }
  columns.push_back(value_column(table, use));
  TableRows rows = table.read(columns);
  rows.file = table.file();
  if (rows.size() == 0) throw InputError(table.header_location(), "no bins follow the header");
  const std::vector<double>& values = rows.numbers.back();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (values[row] >= 0) continue;
    throw InputError({rows.file, rows.lines[row]},
                     fmt::format("column '{}': found {}, but it cannot be negative", columns.back(),
                                 values[row]));
  }

  DalitzHistogram made{
      input.name(),
      std::make_shared<const DalitzBins>(decay, axes[0] < 3 ? DalitzBins::Axes(axes) : std::nullopt,
                                         bins_in(rows, columns)),
      values, columns.back() == "count"};
  if (made.is_counted) report_outside_counts(made);
  make_relative(made);
  return std::make_shared<const DalitzHistogram>(std::move(made));
}

}  // namespace recharm
