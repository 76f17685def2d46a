#include "lib/yields/shapes/sample.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "lib/base/columns/weight_column.h"
#include "lib/base/io/text.h"

namespace recharm::yields {

Interval Axis::bin(std::size_t index, std::size_t count) const {
  const auto edge = [&](std::size_t i) {
    return std::lerp(range.low, range.high, static_cast<double>(i) / static_cast<double>(count));
  };
  return {edge(index), edge(index + 1)};
}

std::size_t Axis::bin_of(double x, std::size_t count) const {
  // Rounded data lie on edges, where the last bit must not choose the side.
  const double place = (x - range.low) / width() * static_cast<double>(count) + 1e-9;
  return std::min(static_cast<std::size_t>(std::max(place, 0.0)), count - 1);
}

BinCounts bins_on(const Axes& axes, std::size_t count) {
  return {axes[0].is_present() ? count : 1, axes[1].is_present() ? count : 1};
}

Weights& Weights::operator+=(const Weights& more) {
  sum += more.sum;
  magnitudes += more.magnitudes;
  squares += more.squares;
  return *this;
}

Weights Sample::total() const {
  Weights weights;
  for (const Entry& entry : entries) weights += entry.weights;
  return weights;
}

Sample read_sample(const TableReading& reading, const Axes& axes) {
  Sample sample{reading.table.name(), axes};
  std::vector<std::string> names;
  for (const Axis& axis : axes) {
    if (axis.is_present()) names.push_back(axis.column);
  }
  HeaderClue clue = any_of_names(names);
  // So that a title cannot pass for the header, and hide the weights.
  clue.includes = [&, is_axis = clue.includes](const std::string& name) {
    return is_axis(name) || name == "weight" ||
           (!name.empty() && name == folded_name(reading.weight));
  };
  TableReader table(reading.table, clue, reading.renames, reading.cuts);
  const std::optional<std::string> weights =
      choose_weight(table, reading.weight, names, reading.scope);
  if (weights) names.push_back(*weights);
  const TableRows columns = table.read(names);
  if (columns.lines.empty()) throw InputError(table.header_location(), "no row follows the header");

  Cell extent{Interval{HUGE_VAL, -HUGE_VAL}, Interval{HUGE_VAL, -HUGE_VAL}};
  for (std::size_t row = 0; row < columns.lines.size(); ++row) {
    const double weight = weights ? columns.numbers.back()[row] : 1;
    Entry entry{whole(axes), Weights::of_one(weight), columns.lines[row]};
    if (!std::isfinite(entry.weights.squares)) {
      throw InputError({sample.file, entry.line},
                       fmt::format("the weight {:g} is too large", weight));
    }
    bool is_inside = true;
    for (std::size_t a = 0, column = 0; a < axes.size(); ++a) {
      if (!axes[a].is_present()) continue;
      const double x = columns.numbers[column++][row];
      entry.cell[a] = {x, x};
      extent[a] = {std::min(extent[a].low, x), std::max(extent[a].high, x)};
      is_inside = is_inside && axes[a].range.contains(x);
    }
    if (is_inside) {
      sample.entries.push_back(entry);
      sample.is_weighted = sample.is_weighted || weight != 1;
    } else {
      ++sample.outside;
    }
  }
  if (sample.entries.empty()) {
    throw InputError({sample.file},
                     fmt::format("no event has {}; the file has {}", describe(whole(axes), axes),
                                 describe(extent, axes)));
  }
  if (const double sum = sample.total().sum; !(sum > 0)) {
    throw InputError({sample.file}, fmt::format("the weights in the range add up to {:g}", sum));
  }
  for (const char* name : {"count", "counts", "entries", "content", "events", "n"}) {
    if (weights || !table.has(name) || !forms_grid(sample)) continue;
    throw InputError(table.header_location(),
                     fmt::format("the rows seem to be bins with their contents in '{}', but each "
                                 "would count as one event; give a row for each event",
                                 name));
  }
  return sample;
}

bool forms_grid(const Sample& sample) {
  constexpr std::size_t fewest_rows = 10;
  std::size_t nodes = 1;
  for (std::size_t a = 0; a < sample.axes.size(); ++a) {
    std::set<double> places;
    for (const Entry& entry : sample.entries) {
      places.insert(entry.cell[a].low);
      if (places.size() > 10'000) return false;
    }
    nodes *= places.size();
    if (places.size() == 1) continue;
    const double first = *places.begin();
    const double step = (*places.rbegin() - first) / static_cast<double>(places.size() - 1);
    double node = 0;
    for (const double place : places) {
      if (std::abs((place - first) / step - node++) > 0.05) return false;
    }
  }
  return nodes >= fewest_rows && nodes == sample.entries.size();
}

bool holds_counts(const Sample& sample) {
  std::set<double> sizes;
  for (const Entry& entry : sample.entries) {
    if (entry.weights.sum < 0 || entry.weights.sum != std::round(entry.weights.sum)) return false;
    sizes.insert(entry.weights.sum);
  }
  return sizes.size() >= 5;
}

std::vector<Entry> binned(const Sample& sample, const BinCounts& counts) {
  const auto& [x, y] = sample.axes;
  std::vector<Entry> bins;
  for (std::size_t i = 0; i < counts[0]; ++i) {
    for (std::size_t j = 0; j < counts[1]; ++j) {
      bins.push_back({{x.bin(i, counts[0]), y.bin(j, counts[1])}, {}});
    }
  }
  for (const Entry& entry : sample.entries) {
    Entry& bin = bins[x.bin_of(entry.cell[0].low, counts[0]) * counts[1] +
                      y.bin_of(entry.cell[1].low, counts[1])];
    if (bin.weights.magnitudes == 0) bin.line = entry.line;
    bin.weights += entry.weights;
  }
  return bins;
}

std::string describe(const Cell& cell, const Axes& axes) {
  std::vector<std::string> sides;
  for (std::size_t a = 0; a < axes.size(); ++a) {
    if (!axes[a].is_present()) continue;
    const auto [low, high] = cell[a];
    sides.push_back(one_line(axes[a].column) + (low == high
                                                    ? fmt::format(" = {:.8g}", low)
                                                    : fmt::format(" in {:.8g}:{:.8g}", low, high)));
  }
  return join(sides, " and ");
}

}  // namespace recharm::yields
