// Histograms of one variable each.
#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/core.h>

#include "lib/amplitudes/figures/panels.h"
#include "lib/amplitudes/model/labels.h"

namespace recharm {
namespace {

constexpr std::size_t usual_bins = 50;

// A little below the lowest point, unless weights have nearly cancelled there.
double log_floor_of(const Panel& panel, double usual_weight) {
  double least = HUGE_VAL;
  for (const Estimate& bin : panel.data) least = std::min(least, bin.value);
  return std::max(least / 30, usual_weight / 2);
}

}  // namespace

std::string axis_of(const Variable& variable) {
  return variable.unit.empty() ? variable.name
                               : fmt::format("{} [{}]", variable.name, variable.unit);
}

std::vector<EqualBins> bins_of(const std::vector<Variable>& variables, const Columns& data,
                               const FigureOptions& options) {
  std::vector<EqualBins> all;
  for (const Variable& variable : variables) {
    if (is_angle(variable)) {
      all.push_back({variable.range, options.bins.value_or(usual_bins)});
      continue;
    }
    const auto [least, most] = std::ranges::minmax(data[all.size()]);
    const double margin = (most - least) / 50;
    const Interval range =
        margin < 1e-6 ? variable.range
                      : Interval{std::min(least, std::max(variable.range.low, least - margin)),
                                 std::max(most, std::min(variable.range.high, most + margin))};
    all.push_back(options.bins ? counted_bins(range, *options.bins)
                               : round_bins(range, usual_bins));
  }
  return all;
}

std::vector<Panel> projections(const DrawnSample& drawn, const std::vector<Variable>& variables,
                               const FigureOptions& options) {
  const FittedEvents& fitted = drawn.fitted();
  const Columns data = values_at(variables, *fitted.events);
  const std::vector<EqualBins> bins = bins_of(variables, data, options);
  const std::size_t stride = std::ranges::max(bins, {}, &EqualBins::count).count;
  const auto find = [&](const Columns& values, std::size_t row, std::vector<std::size_t>& cells) {
    for (std::size_t v = 0; v < bins.size(); ++v) {
      if (const auto bin = bins[v].find(values[v][row])) cells.push_back(v * stride + *bin);
    }
  };
  const std::vector<Cell> cells =
      drawn.cells({variables, variables.size() * stride, find}, {.with_amplitudes = true});

  const double usual_weight = usual_weight_of(fitted);
  const std::vector<std::string> labels = amplitude_labels(drawn.model());
  std::vector<Panel> all;
  for (std::size_t v = 0; v < variables.size(); ++v) {
    Panel& made = all.emplace_back(Panel{.axis = axis_of(variables[v]),
                                         .range = bins[v].range,
                                         .data = std::vector<Estimate>(bins[v].count),
                                         .total = {"Fit"},
                                         .backgrounds = {{"Background"}},
                                         .unit = variables[v].unit});
    for (const std::string& label : labels) made.components.push_back({label});
    for (const Cell& cell : std::span(&cells[v * stride], bins[v].count)) {
      made.total.values.push_back(cell.expected);
      made.backgrounds[0].values.push_back(cell.background);
      made.pulls.push_back(drawn.pull(cell, usual_weight));
      for (std::size_t k = 0; k < cell.amplitudes.size(); ++k)
        made.components[k].values.push_back(cell.amplitudes[k]);
    }
    if (fitted.purity == 1 && fitted.data_size == data.size()) made.backgrounds.clear();
  }

  // What is subtracted is shown as background, and not taken from the data.
  std::vector<std::size_t> found;
  for (std::size_t row = 0; row < data.size(); ++row, found.clear()) {
    find(data, row, found);
    const double weight = fitted.weights[row];
    for (const std::size_t cell : found) {
      Panel& made = all[cell / stride];
      const std::size_t bin = cell % stride;
      if (row < fitted.data_size) {
        made.data[bin] = {made.data[bin].value + weight, std::hypot(made.data[bin].error, weight)};
      } else {
        made.backgrounds[0].values[bin] -= weight;
        made.total.values[bin] -= weight;
      }
    }
  }
  for (Panel& made : all) made.log_floor = options.log ? log_floor_of(made, usual_weight) : 0;
  return all;
}

}  // namespace recharm
