// The Legendre moments of a pair's helicity angle, against its mass.
#include <algorithm>
#include <cmath>

#include "lib/amplitudes/figures/panels.h"
#include "lib/amplitudes/model/labels.h"

namespace recharm {
namespace {

// A wave of spin J shows up to the order 2J.
constexpr unsigned highest_order = 6;
// A sum over fewer events is far from Gaussian, and gets no pull.
constexpr double fewest_for_pull = 5;

// Each bin has a cell for the number of events, one for each polynomial, and one for its square.
constexpr std::size_t cells_of_bin = 2 * highest_order + 1;

double moment_factor(std::size_t place, double cosine) {
  if (place <= highest_order) return std::legendre(static_cast<unsigned>(place), cosine);
  return std::pow(std::legendre(static_cast<unsigned>(place - highest_order), cosine), 2);
}

}  // namespace

std::vector<Panel> moment_panels(const DrawnSample& drawn, const std::vector<HadronSystem>& pairs,
                                 const FigureOptions& options) {
  const FittedEvents& fitted = drawn.fitted();
  std::vector<Variable> variables = transformed(pairs, &HadronSystem::mass);
  const std::vector<EqualBins> bins =
      bins_of(variables, values_at(variables, *fitted.events), options);
  for (const HadronSystem& pair : pairs) variables.push_back(pair.helicity());
  const std::size_t stride = cells_of_bin * std::ranges::max(bins, {}, &EqualBins::count).count;
  const auto find = [&](const Columns& values, std::size_t row, std::vector<std::size_t>& cells) {
    for (std::size_t p = 0; p < pairs.size(); ++p) {
      const auto bin = bins[p].find(values[p][row]);
      if (!bin) continue;
      for (std::size_t place = 0; place < cells_of_bin; ++place)
        cells.push_back(p * stride + *bin * cells_of_bin + place);
    }
  };
  const auto factor = [&](const Columns& values, std::size_t row, std::size_t cell) {
    return moment_factor(cell % cells_of_bin, values[pairs.size() + cell / stride][row]);
  };
  const std::vector<Cell> cells = drawn.cells({.variables = variables,
                                               .cell_count = pairs.size() * stride,
                                               .find = find,
                                               .factor = factor});

  const double usual_weight = usual_weight_of(fitted);
  const auto pull_of = [&](const Cell* bin, std::size_t order) {
    if (bin->expected < fewest_for_pull * usual_weight) return static_cast<double>(NAN);
    const Cell& cell = bin[order];
    // The model knows the variance of equal weights better than the few events of a bin do.
    const double of_data = std::max(usual_weight * bin[order + highest_order].expected,
                                    fitted.is_weighted ? cell.observed_variance : 0);
    return (cell.observed - cell.expected) / std::sqrt(of_data + cell.expected_variance);
  };
  std::vector<Panel> all;
  for (std::size_t p = 0; p < pairs.size(); ++p) {
    const std::size_t step = pairs[p].has_twins ? 2 : 1;
    for (std::size_t order = step; order <= highest_order; order += step) {
      Panel& made =
          all.emplace_back(Panel{.axis = axis_of(variables[p]),
                                 .range = bins[p].range,
                                 .total = {"Fit"},
                                 .unit = variables[p].unit,
                                 .counted = "Σ P" + subscript(std::to_string(order)) + "(cos θ)"});
      if (fitted.purity < 1) made.backgrounds = {{"Background"}};
      for (std::size_t i = 0; i < bins[p].count; ++i) {
        const Cell* const bin = &cells[p * stride + i * cells_of_bin];
        made.data.push_back({bin[order].observed, std::sqrt(bin[order].observed_variance)});
        made.total.values.push_back(bin[order].expected);
        for (Curve& curve : made.backgrounds) curve.values.push_back(bin[order].background);
        made.pulls.push_back(pull_of(bin, order));
      }
    }
  }
  return all;
}

}  // namespace recharm
