#include "lib/likelihood/projections.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>
#include <set>
#include <span>
#include <utility>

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

// Among the positive ones.
double usual_weight_of(const FittedEvents& fitted) {
  double sum = 0;
  double squares = 0;
  for (const double weight : fitted.events.weights) {
    sum += std::max(weight, 0.0);
    squares += std::pow(std::max(weight, 0.0), 2);
  }
  return squares / sum;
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
  // The variance is the observed one, once the events that are missing or in excess are made up.
  double pull(double usual_weight) const {
    const double variance = std::max(observed_variance + (expected - observed) * usual_weight,
                                     expected * usual_weight / 4);
    return variance > 0 ? (observed - expected) / std::sqrt(variance + expected_variance) : NAN;
  }
  // The same for many events. For few, it does not make one event in an empty tail look like 5 sigma.
  double deviance(const FittedEvents& fitted) const {
    if (!(expected > 0)) return NAN;
    const double logarithm = observed > 0 ? observed * std::log(observed / expected) : 0;
    const double chi2 = 2 * std::max(0.0, logarithm - observed + expected) /
                        (1 / fitted.scale + expected_variance / expected);
    return std::copysign(std::sqrt(chi2), observed - expected);
  }
};

class Halving {
 public:
  Halving(const FittedEvents& fitted, const Expectation& expectation)
      : fitted_(&fitted),
        expectation_(&expectation),
        data_(values_at(plotted_variables(expectation.model()), fitted.events)),
        accepted_(values_at(plotted_variables(expectation.model()), expectation.accepted())) {
    cell_of.resize(fitted.events.size());
  }

  std::vector<int> cell_of;  // For each fitted event.

  void add(Rows data, Rows accepted, std::size_t depth, Goodness& goodness) {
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
      for (const std::size_t row : data) cell_of[row] = goodness.bins;
      const double pull = cell.pull(usual_weight_);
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
  double usual_weight_ = usual_weight_of(*fitted_);
  Columns data_;
  Columns accepted_;
};

// The scores of a cell add up to the slope of its expectation. The products of each event with
// itself are left out, since they would add their noise.
double freedom_taken(const Densities& densities, const Matrix& covariance,
                     const std::vector<int>& cell_of, int cells) {
  const FittedEvents& fitted = densities.events();
  Matrix slopes(cells, Vector(covariance.size()));
  Vector noise(cells);
  Vector variances(cells);
  const auto length = [&](const Vector& score) {
    return fitting::dot(score, fitting::product(covariance, score));
  };
  for (std::size_t first = 0; first < cell_of.size(); first += block_size) {
    const Columns scores = densities.scores(first, std::min(block_size, cell_of.size() - first));
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const double weight = fitted.scale * fitted.events.weights[first + i];
      const int cell = cell_of[first + i];
      Vector score(scores.width());
      for (std::size_t k = 0; k < score.size(); ++k) score[k] = weight * scores[k][i];
      slopes[cell] = fitting::add(std::move(slopes[cell]), 1, score);
      noise[cell] += length(score);
      variances[cell] += weight * weight;
    }
  }
  double taken = 0;
  for (int cell = 0; cell < cells; ++cell) {
    if (variances[cell] > 0) taken += (length(slopes[cell]) - noise[cell]) / variances[cell];
  }
  return taken > 0 ? std::min(taken, static_cast<double>(covariance.size())) : 0;
}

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
  const bool has_twins = std::set(hadrons.begin(), hadrons.end()).size() < hadrons.size();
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
    const std::string prefix = has_twins ? variable.name + " = " : "";
    if (variable.name.front() == 'm') variable.name = prefix + "m(" + join(members, " ") + ")";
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

  const double usual_weight = usual_weight_of(fitted);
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
      made.pulls.push_back(fitted.is_weighted ? cells[bin].pull(usual_weight)
                                              : cells[bin].deviance(fitted));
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
                                        const Minimum& minimum) {
  const Expectation expectation(likelihood, sample, minimum.point);
  const FittedEvents& fitted = likelihood.events(sample);
  std::vector<std::size_t> data = all_rows(fitted.events);
  std::vector<std::size_t> accepted = all_rows(expectation.accepted());
  Goodness goodness;
  Halving halving(fitted, expectation);
  halving.add(data, accepted, 0, goodness);
  if (goodness.bins < 2) return std::nullopt;

  const double taken = freedom_taken(likelihood.densities(sample, minimum.point),
                                     minimum.covariance, halving.cell_of, goodness.bins);
  goodness.ndf = std::max(1, goodness.bins - 1 - static_cast<int>(std::lround(taken)));
  goodness.p_value = p_value(goodness.chi2, goodness.ndf);
  return goodness;
}

double effective_accepted(Likelihood& likelihood, std::size_t sample, const Vector& point) {
  const Vector signal = Expectation(likelihood, sample, point).signal;
  return std::pow(std::reduce(signal.begin(), signal.end()), 2) / fitting::dot(signal, signal);
}

}  // namespace recharm
