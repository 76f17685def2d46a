/// \file
/// What a fitted model expects in bins, and how the data compare. For projections and goodness.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "lib/amplitudes/likelihood/sample_likelihood.h"

namespace recharm {

/// What the events of one bin add up to.
struct Cell {
  double observed = 0;
  double observed_variance = 0;
  double expected = 0;
  double expected_variance = 0;    ///< From the finite number of accepted events.
  double background = 0;           ///< Its part of `expected`.
  std::vector<double> amplitudes;  ///< What each alone would give.

  void observe(double weight) {
    observed += weight;
    observed_variance += weight * weight;
  }
  /// Of observed less expected, if the two have one mean. Each side's own estimate would be low
  /// just where that side has fluctuated down, so it is first made up to that mean.
  /// \param made_up the share of its miss that the data's side is made up by
  double variance(double usual_weight, double made_up = 1) const;
  double pull(double usual_weight) const;
  /// The same for many events. For few, it does not make one event in an empty tail look like five
  /// standard deviations.
  double deviance(const FittedEvents& fitted) const;
};

/// Among the positive weights.
double usual_weight_of(const FittedEvents& fitted);

/// \param sorted_as to take each event as with_identical_sorted() leaves it
Columns values_at(const std::vector<Variable>& variables, const Events& events,
                  const Decay* sorted_as = nullptr);

struct Binning {
  std::vector<Variable> variables;
  std::size_t cell_count = 0;
  /// Gives the cells of a row, from a column for each variable. `cells` comes empty.
  std::function<void(const Columns& values, std::size_t row, std::vector<std::size_t>& cells)> find;
  /// Whether the variables are taken after with_identical_sorted().
  bool sorts_identical = false;
  /// What a row's weight is multiplied by in one of its cells, as for a moment. By default 1.
  std::function<double(const Columns& values, std::size_t row, std::size_t cell)> factor;
};

struct ExpectationOptions {
  std::size_t events = SIZE_MAX;  ///< So many of the accepted ones suffice.
  bool with_amplitudes = false;
};

/// The fitted events and the expectation in each cell. Over all events, the two have one total.
std::vector<Cell> filled_cells(const Likelihood& likelihood, std::size_t sample,
                               const Vector& point, const Binning& binning,
                               const ExpectationOptions& options);

struct AcceptedCount {
  double events = 0;
  double worth = 0;  ///< In events with equal weights.
};

/// What the accepted events are worth for the model at `point`.
AcceptedCount effective_accepted(const Likelihood& likelihood, std::size_t sample,
                                 const Vector& point);

}  // namespace recharm
