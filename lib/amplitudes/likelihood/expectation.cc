#include "lib/amplitudes/likelihood/expectation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/model/charges.h"
#include "lib/amplitudes/model/identical.h"
#include "lib/amplitudes/model/values.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/parallel.h"
#include "lib/base/statistics/significance.h"

namespace recharm {
namespace {

// The sums that a cell gets from the accepted events. Those of the amplitudes follow.
enum Sum : std::uint8_t { signal, background, signal_squared, mixed, background_squared, alone };

// The variables, the intensity, and perhaps that of each amplitude.
Program program_for(const Model& model, const Binning& binning, bool with_amplitudes) {
  std::vector<Real> formulas = formulas_of(binning.variables);
  formulas.push_back(model.intensity());
  Model one = model;
  for (std::size_t k = 0; with_amplitudes && k < model.amplitudes.size(); ++k) {
    one.amplitudes = {model.amplitudes[k]};
    formulas.push_back(one.intensity());
  }
  return Program(formulas, model.parameters.values());
}

// The variance that the cells have from integration points, over that from random ones. The few
// sets measure it poorly in any one cell, so all cells get the mean.
double evenness(const Matrix& sets, const std::vector<Cell>& cells, double s, double b) {
  const auto count = static_cast<double>(sets.size());
  const std::size_t width = sets[0].size() / (cells.size() + 1);
  double ratios = 0;
  double filled = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!(cells[i].expected_variance > 0)) continue;
    for (const Vector& set : sets) {
      const double own = s * set[i * width + signal] + b * set[i * width + background];
      ratios += std::pow(own - cells[i].expected / count, 2) / cells[i].expected_variance;
    }
    ++filled;
  }
  return filled > 0 ? ratios / filled * count / (count - 1) : 1;
}

}  // namespace

double Cell::variance(double usual_weight, double made_up) const {
  const double of_data =
      std::max(observed_variance + made_up * (expected - observed) * usual_weight,
               expected * usual_weight / 4);
  return of_data + (expected > 0 ? expected_variance * std::max(observed / expected, 0.25) : 0);
}

double Cell::pull(double usual_weight) const {
  const double own = variance(usual_weight);
  return own > 0 ? (observed - expected) / std::sqrt(own) : NAN;
}

double Cell::deviance(const FittedEvents& fitted) const {
  return deviance_pull(observed, expected) /
         std::sqrt(1 / fitted.scale + expected_variance / expected);
}

double usual_weight_of(const FittedEvents& fitted) {
  double sum = 0;
  double squares = 0;
  for (const double weight : fitted.weights) {
    sum += std::max(weight, 0.0);
    squares += std::pow(std::max(weight, 0.0), 2);
  }
  return squares / sum;
}

Columns values_at(const std::vector<Variable>& variables, const Events& events,
                  const Decay* sorted_as) {
  const Program program(formulas_of(variables));
  if (sorted_as == nullptr) return program(EventColumns(events));
  // A batch at a time, since a sorted copy of large data would double their memory.
  constexpr std::size_t batch = EventStream::batch_size;
  Columns values = Columns::unfilled(program.width(), events.size());
  for_each_in_parallel((events.size() + batch - 1) / batch, [&](std::size_t i) {
    const Events part = with_identical_sorted(
        *sorted_as, part_of(events, i * batch, std::min(batch, events.size() - i * batch)));
    program.run(EventColumns(part), 0, part.size(), values, i * batch);
  });
  return values;
}

std::vector<Cell> filled_cells(const Likelihood& likelihood, std::size_t sample,
                               const Vector& point, const Binning& binning,
                               const ExpectationOptions& options) {
  const AcceptedEvents accepted = likelihood.part(sample).accepted()->part(options.events);
  const Decay& decay = likelihood.samples()[sample].model.decay;
  const auto as_binned = [&](Events events) {
    return binning.sorts_identical ? with_identical_sorted(decay, std::move(events)) : events;
  };
  const Program program =
      program_for(likelihood.model_at(sample, point), binning, options.with_amplitudes);
  const std::size_t rate = binning.variables.size();
  const std::size_t width = alone + program.width() - rate - 1;
  // One more cell takes every event.
  const auto factor_of = [&](const Columns& values, std::size_t row, std::size_t cell) {
    return binning.factor && cell < binning.cell_count ? binning.factor(values, row, cell) : 1;
  };
  const auto add = [&](std::size_t index, std::span<double> sums) {
    const Events batch = as_binned(accepted.batch(index));
    const Columns values = program(EventColumns(batch));
    const Vector densities = accepted.background_densities(batch);
    std::vector<std::size_t> cells;
    for (std::size_t row = 0; row < batch.size(); ++row, cells.clear()) {
      binning.find(values, row, cells);
      cells.push_back(binning.cell_count);
      for (const std::size_t cell : cells) {
        const double weight = batch.weights[row] * factor_of(values, row, cell);
        const double s = weight * values[rate][row];
        const double b = weight * densities[row];
        double* next = &sums[cell * width];
        for (const double term : {s, b, s * s, s * b, b * b}) *next++ += term;
        for (std::size_t k = rate + 1; k < values.width(); ++k) *next++ += weight * values[k][row];
      }
    }
  };
  const Matrix sets = accepted.sums_by_set((binning.cell_count + 1) * width, add);
  Vector sums(sets[0].size());
  for (const Vector& set : sets) as_eigen(sums) += as_eigen(set);

  const FittedEvents& fitted = likelihood.part(sample).events();
  const double* const all = &sums[binning.cell_count * width];
  const double s = fitted.total_weight() * fitted.purity / all[signal];
  const double b =
      fitted.purity < 1 ? fitted.total_weight() * (1 - fitted.purity) / all[background] : 0;
  std::vector<Cell> cells(binning.cell_count);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const double* const own = &sums[i * width];
    cells[i].expected = s * own[signal];
    cells[i].expected_variance = s * s * own[signal_squared];
    if (fitted.purity < 1) {
      cells[i].expected += cells[i].background = b * own[background];
      cells[i].expected_variance += 2 * s * b * own[mixed] + b * b * own[background_squared];
    }
    for (std::size_t k = alone; k < width; ++k) cells[i].amplitudes.push_back(s * own[k]);
  }
  if (accepted.are_points()) {
    const double factor = evenness(sets, cells, s, b);
    for (Cell& cell : cells) cell.expected_variance *= factor;
  }

  const Columns values =
      values_at(binning.variables, *fitted.events, binning.sorts_identical ? &decay : nullptr);
  std::vector<std::size_t> found;
  for (std::size_t row = 0; row < values.size(); ++row, found.clear()) {
    binning.find(values, row, found);
    for (const std::size_t cell : found)
      cells[cell].observe(fitted.weights[row] * factor_of(values, row, cell));
  }
  return cells;
}

AcceptedCount effective_accepted(const Likelihood& likelihood, std::size_t sample,
                                 const Vector& point) {
  const AcceptedEvents accepted = likelihood.part(sample).accepted()->part(1U << 17U);
  const Program intensity = program_for(likelihood.model_at(sample, point), {}, false);
  const auto add = [&](const Events& batch, std::span<double> sums) {
    const Columns values = intensity(EventColumns(batch));
    sums[0] += static_cast<double>(batch.size());
    for (std::size_t row = 0; row < batch.size(); ++row) {
      const double rate = batch.weights[row] * values[0][row];
      sums[1] += rate;
      sums[2] += rate * rate;
    }
  };
  const Vector sums = sum_over(accepted, 3, add);
  const double factor = accepted.whole_over_part();
  return {factor * sums[0], factor * sums[1] * sums[1] / sums[2]};
}

}  // namespace recharm
