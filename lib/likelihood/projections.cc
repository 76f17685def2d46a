#include "lib/likelihood/projections.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>
#include <set>
#include <span>

#include "lib/formula/program.h"
#include "lib/io/text.h"
#include "lib/particles/particle.h"
#include "lib/statistics/significance.h"

namespace recharm {
namespace {

using Rows = std::span<std::size_t>;

bool is_lepton(const Body& daughter) {
  const Particle* known = find_particle(daughter.name);
  return known != nullptr && known->twice_spin % 2 == 1;
}

// How many events of the data each accepted event stands for.
class Expectation {
 public:
  Expectation(Likelihood& likelihood, std::size_t sample, const Vector& point)
      : model_(likelihood.model_at(sample, point)),
        accepted_(&likelihood.mean_rate(sample).events()->events) {
    const FittedEvents& fitted = likelihood.events(sample);
    const std::vector<double>& weights = accepted_->weights;
    const double per_weight = fitted.total_weight() / std::reduce(weights.begin(), weights.end());
    per_rate_ = per_weight * fitted.purity / likelihood.mean_rate(sample).at(point).value;
    signal = of(model_.intensity());
    background = background_densities(*accepted_, *accepted_);
    for (std::size_t i = 0; i < weights.size(); ++i)
      background[i] *= per_weight * (1 - fitted.purity) * weights[i];
  }

  const Model& model() const { return model_; }
  const Events& accepted() const { return *accepted_; }

  Vector of(const Real& intensity) const {
    const Columns values =
        Program({intensity * per_rate_}, model_.parameters.values())(accepted_->momenta);
    Vector events(values.size());
    std::ranges::transform(values[0], accepted_->weights, events.begin(), std::multiplies());
    return events;
  }

  Vector signal;
  Vector background;

 private:
  Model model_;
  const Events* accepted_;
  double per_rate_ = 0;
};

Columns values_at(const std::vector<Variable>& variables, const Events& events) {
  std::vector<Real> formulas(variables.size());
  std::ranges::transform(variables, formulas.begin(), &Variable::formula);
  return Program(formulas)(events.momenta);
}

// What the events of one bin add up to.
struct Cell {
  double observed = 0;
  double observed_variance = 0;
  double expected = 0;
  double expected_variance = 0;

  void observe(double weight) {
    observed += weight;
    observed_variance += weight * weight;
  }
  void expect(double events) {
    expected += events;
    expected_variance += events * events;
  }
  // Weights make it necessary to take the variance from the data.
  double pull(const FittedEvents& fitted) const {
    const double counting = expected / fitted.scale;
    const double variance =
        fitted.is_weighted && observed_variance > 0 ? observed_variance : counting;
    return variance > 0 ? (observed - expected) / std::sqrt(variance + expected_variance) : NAN;
  }
};

class Halving {
 public:
  Halving(const FittedEvents& fitted, const Expectation& expectation)
      : fitted_(&fitted),
        expectation_(&expectation),
        data_(values_at(plotted_variables(expectation.model()), fitted.events)),
        accepted_(values_at(plotted_variables(expectation.model()), expectation.accepted())) {}

  void add(Rows data, Rows accepted, std::size_t depth, Goodness& goodness) const {
    const std::span<const double> x = data_[depth % data_.width()];
    Vector own;
    for (const std::size_t row : data) {
      if (row < fitted_->data_size) own.push_back(x[row]);
    }
    if (own.size() < 50 || depth == 10) {
      Cell cell;
      for (const std::size_t row : data) cell.observe(fitted_->events.weights[row]);
      for (const std::size_t row : accepted)
        cell.expect(expectation_->signal[row] + expectation_->background[row]);
      const double pull = cell.pull(*fitted_);
      goodness.chi2 += std::isnan(pull) ? cell.observed * fitted_->scale : pull * pull;
      ++goodness.bins;
      return;
    }
    std::ranges::sort(own);
    const double median = (own[own.size() / 2 - 1] + own[own.size() / 2]) / 2;
    const auto below = [&](Rows rows, std::span<const double> values) {
      return rows.size() - std::ranges::partition(rows, [&](std::size_t row) {
                             return values[row] < median;
                           }).size();
    };
    const std::size_t in_data = below(data, x);
    const std::size_t in_accepted = below(accepted, accepted_[depth % data_.width()]);
    add(data.first(in_data), accepted.first(in_accepted), depth + 1, goodness);
    add(data.subspan(in_data), accepted.subspan(in_accepted), depth + 1, goodness);
  }

 private:
  const FittedEvents* fitted_;
  const Expectation* expectation_;
  Columns data_;
  Columns accepted_;
};

std::vector<std::size_t> all_rows(const Events& events) {
  std::vector<std::size_t> rows(events.size());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

// Calls `fill(bin, row)` for each row whose value lies in the range.
template <typename Fill>
void for_each_in_bins(std::span<const double> values, const Interval& range, std::size_t bins,
                      const Fill& fill) {
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (!range.contains(values[row])) continue;
    const double place = (values[row] - range.low) / (range.high - range.low);
    fill(std::min(bins - 1, static_cast<std::size_t>(place * static_cast<double>(bins))), row);
  }
}

// A mass has long tails with no event, and an angle should show its whole range.
Interval range_of(const Variable& variable, std::span<const double> data) {
  const auto [least, most] = std::ranges::minmax(data);
  const double margin = (most - least) / 50;
  if (variable.unit != "GeV" || margin == 0) return variable.range;
  return {std::max(variable.range.low, least - margin),
          std::min(variable.range.high, most + margin)};
}

}  // namespace

std::vector<Variable> plotted_variables(const Model& model) {
  const std::vector<Body>& daughters = model.decay.daughters;
  std::vector<std::string> hadrons;
  for (const Body& daughter : daughters) {
    if (!is_lepton(daughter)) hadrons.push_back(daughter.name);
  }
  std::vector<Variable> shown;
  for (Variable variable : model.variables) {
    std::vector<std::string> members = hadrons;
    if (std::isdigit(static_cast<unsigned char>(variable.name.back())) != 0 &&
        variable.name.front() == 'm') {
      members.clear();
      for (const char digit : variable.name.substr(1)) {
        if (const Body& one = daughters.at(digit - '1'); !is_lepton(one))
          members.push_back(one.name);
      }
      if (members.size() + 1 < variable.name.size() || members.size() == hadrons.size()) continue;
    }
    if (variable.name.front() == 'm') variable.name = "m(" + join(members, " ") + ")";
    shown.push_back(std::move(variable));
  }
  return shown;
}

std::vector<FitProjection> projections(Likelihood& likelihood, std::size_t sample,
                                       const Vector& point, std::size_t bins) {
  const FittedEvents& fitted = likelihood.events(sample);
  const Expectation expectation(likelihood, sample, point);
  const std::vector<Variable> variables = plotted_variables(expectation.model());
  const Columns data = values_at(variables, fitted.events);
  const Columns accepted = values_at(variables, expectation.accepted());

  std::vector<FitProjection> all;
  for (std::size_t v = 0; v < variables.size(); ++v) {
    FitProjection& made = all.emplace_back(
        FitProjection{variables[v], std::vector<Estimate>(bins), Vector(bins), Vector(bins)});
    const Interval range = made.variable.range = range_of(variables[v], data[v]);
    std::vector<Cell> cells(bins);
    for_each_in_bins(data[v], range, bins, [&](std::size_t bin, std::size_t row) {
      const double weight = fitted.events.weights[row];
      cells[bin].observe(weight);
      if (row < fitted.data_size) {
        made.data[bin] = {made.data[bin].value + weight, std::hypot(made.data[bin].error, weight)};
      } else {
        made.background[bin] -= weight;
        made.total[bin] -= weight;
      }
    });
    for_each_in_bins(accepted[v], range, bins, [&](std::size_t bin, std::size_t row) {
      cells[bin].expect(expectation.signal[row] + expectation.background[row]);
      made.background[bin] += expectation.background[row];
    });
    for (std::size_t bin = 0; bin < bins; ++bin) {
      made.total[bin] += cells[bin].expected;
      made.pulls.push_back(cells[bin].pull(fitted));
    }
    if (fitted.purity == 1 && fitted.data_size == data.size()) made.background.clear();
  }

  for (const Amplitude& amplitude : expectation.model().amplitudes) {
    Model alone = expectation.model();
    alone.amplitudes = {amplitude};
    const Vector events = expectation.of(alone.intensity());
    for (std::size_t v = 0; v < all.size(); ++v) {
      Vector& sums = all[v].amplitudes.emplace_back(bins);
      for_each_in_bins(accepted[v], all[v].variable.range, bins,
                       [&](std::size_t bin, std::size_t row) { sums[bin] += events[row]; });
    }
  }
  return all;
}

std::optional<Goodness> goodness_of_fit(Likelihood& likelihood, std::size_t sample,
                                        const Vector& point) {
  const Expectation expectation(likelihood, sample, point);
  const FittedEvents& fitted = likelihood.events(sample);
  std::vector<std::size_t> data = all_rows(fitted.events);
  std::vector<std::size_t> accepted = all_rows(expectation.accepted());
  Goodness goodness;
  Halving(fitted, expectation).add(data, accepted, 0, goodness);
  if (goodness.bins < 2) return std::nullopt;

  const auto& unknowns = likelihood.free().bindings[sample].unknown_of;
  std::set<std::optional<std::size_t>> free(unknowns.begin(), unknowns.end());
  free.erase(std::nullopt);
  goodness.ndf = goodness.bins - 1 - static_cast<int>(free.size());
  if (goodness.ndf > 0) goodness.p_value = p_value(goodness.chi2, goodness.ndf);
  goodness.p_value_at_most = p_value(goodness.chi2, goodness.bins - 1);
  return goodness;
}

double effective_accepted(Likelihood& likelihood, std::size_t sample, const Vector& point) {
  const Vector signal = Expectation(likelihood, sample, point).signal;
  return std::pow(std::reduce(signal.begin(), signal.end()), 2) / fitting::dot(signal, signal);
}

}  // namespace recharm
