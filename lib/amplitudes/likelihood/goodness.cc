#include "lib/amplitudes/likelihood/goodness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/expectation.h"
#include "lib/amplitudes/model/hadrons.h"
#include "lib/base/minimise/algebra.h"

namespace recharm {
namespace {

// What a cell must be worth to be halved, in events of equal weight.
constexpr double least_to_halve = 50;
// The cells are drawn through the data, so their expectations fluctuate and not their counts. For 25
// events in each, the variance at the expectation makes chi2 1 % too high and 7 % too wide, and a
// quarter of the way to the count 2 % too low. This lies between, where its mean is right.
constexpr double towards_expectation = 0.875;

// Halves the data at its median, in each variable in turn.
class Halving {
 public:
  // The events of the data are the first `size` rows.
  // With `has_charge` the last column is that, and parts the events first.
  Halving(const Columns& values, std::size_t size, double least, bool has_charge)
      : least_(least), charge_levels_(has_charge ? 1 : 0) {
    std::vector<std::size_t> rows(size);
    std::iota(rows.begin(), rows.end(), 0);
    add(values, rows, 0);
  }

  std::size_t cell_count() const { return cell_count_; }

  std::size_t cell_of(const Columns& values, std::size_t row) const {
    const Branch* at = &branches_.front();
    while (at->halves[0] != 0)
      at =
          &branches_[at->halves[static_cast<std::size_t>(values[at->variable][row] >= at->median)]];
    return at->first_cell;
  }

  // Undoes the halvings that the accepted events are too few for. It says whether there was one.
  bool prune(const std::vector<Cell>& cells) {
    cell_count_ = 0;
    prune(branches_.front(), cells);
    return cell_count_ < cells.size();
  }

 private:
  struct Branch {
    std::size_t variable = 0;
    double median = 0;
    std::array<std::size_t, 2> halves{};  // None for a cell.
    std::size_t first_cell = 0;
    std::size_t end_cell = 0;
  };

  std::size_t add(const Columns& values, std::span<std::size_t> rows, std::size_t depth) {
    const std::size_t index = branches_.size();
    const bool is_charge = depth < charge_levels_;
    const std::size_t others = values.width() - charge_levels_;
    branches_.push_back({.variable = is_charge ? others : (depth - charge_levels_) % others,
                         .first_cell = cell_count_});
    if (static_cast<double>(rows.size()) < least_ || depth == 10) {
      branches_[index].end_cell = ++cell_count_;
      return index;
    }
    const auto x = [column = values[branches_[index].variable]](std::size_t row) {
      return column[row];
    };
    const std::span<std::size_t> lower = rows.first(rows.size() / 2);
    std::ranges::nth_element(rows, lower.end(), {}, x);
    const double median =
        is_charge ? 0 : (x(std::ranges::max(lower, {}, x)) + x(rows[lower.size()])) / 2;
    const auto is_below = [&](std::size_t row) { return x(row) < median; };
    const std::size_t below = std::ranges::partition(rows, is_below).begin() - rows.begin();
    const std::array halves{add(values, rows.first(below), depth + 1),
                            add(values, rows.subspan(below), depth + 1)};
    branches_[index].median = median;
    branches_[index].halves = halves;
    branches_[index].end_cell = cell_count_;
    return index;
  }

  void prune(Branch& branch, const std::vector<Cell>& cells) {
    double expected = 0;
    double variance = 0;
    for (std::size_t i = branch.first_cell; i < branch.end_cell; ++i) {
      expected += cells[i].expected;
      variance += cells[i].expected_variance;
    }
    if (branch.halves[0] != 0 && expected * expected > least_to_halve * variance) {
      for (const std::size_t half : branch.halves) prune(branches_[half], cells);
    } else {
      branch = {.first_cell = cell_count_++};
    }
  }

  double least_;
  std::size_t charge_levels_;
  std::vector<Branch> branches_;
  std::size_t cell_count_ = 0;
};

// How many events of the data are worth one of equal weight, in telling the variance of a cell.
double events_for_one(const FittedEvents& fitted) {
  double squares = 0;
  double fourths = 0;
  for (const double weight : fitted.weights) {
    squares += weight * weight;
    fourths += std::pow(weight * weight, 2);
  }
  // Rounding must not make equal weights worth less.
  return std::max(1.0,
                  static_cast<double>(fitted.data_size) * fourths / (squares * squares) - 1e-6);
}

// The scores of a cell add up to the slope of its expectation.
struct CellSlopes {
  Matrix slopes;
  Vector noise;       // What each event's product with itself adds to a slope's quadratic form.
  Vector subtracted;  // As a positive weight.
};

CellSlopes slopes_of(const Densities& densities, const Matrix& covariance, const Halving& halving,
                     const Columns& values) {
  const FittedEvents& fitted = densities.events();
  const std::size_t cells = halving.cell_count();
  const std::size_t size = covariance.size();
  Real form;
  for (std::size_t j = 0; j < size; ++j) {
    Real row = covariance[j][j] * Real::input(j);
    for (std::size_t k = 0; k < j; ++k) row += 2 * covariance[j][k] * Real::input(k);
    form += row * Real::input(j);
  }
  const Program quadratic_form({form});
  const auto add = [&](std::size_t first, const Columns& scores, std::span<double> sums) {
    const Columns lengths = quadratic_form(scores);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const std::size_t row = first + i;
      const double weight = fitted.weights[row];
      double* const own = &sums[halving.cell_of(values, row) * (size + 2)];
      for (std::size_t k = 0; k < size; ++k) own[k] += weight * scores[k][i];
      own[size] += weight * weight * lengths[0][i];
      if (row >= fitted.data_size && row < values.size() - fitted.floor_size)
        own[size + 1] -= weight;
    }
  };
  const Vector sums = densities.scores().sum(0, values.size(), cells * (size + 2), add);
  CellSlopes made;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const double* const own = &sums[cell * (size + 2)];
    made.slopes.emplace_back(own, own + size);
    made.noise.push_back(own[size]);
    made.subtracted.push_back(own[size + 1]);
  }
  return made;
}

}  // namespace

std::string to_string(const Goodness& goodness) {
  return fmt::format("chi2/ndf = {:.1f}/{}, p = {:.2g}", goodness.chi2, goodness.ndf,
                     goodness.p_value);
}

std::optional<Goodness> goodness_of_fit(Likelihood& likelihood, std::size_t sample,
                                        const Vector& point, const CovarianceParts& covariance) {
  const Sample& given = likelihood.samples()[sample];
  const FittedEvents& fitted = likelihood.part(sample).events();
  const Densities densities = likelihood.part(sample).densities(point);
  std::vector<Variable> variables = natural_variables(given.model);
  const bool has_charge = given.model.depends_on_charge();
  if (has_charge) variables.push_back({"charge", given.model.charge(), {-1, 1}});
  const Columns data = values_at(variables, *densities.events().events, &given.model.decay);
  Halving halving(data, fitted.data_size, least_to_halve * events_for_one(fitted), has_charge);
  if (halving.cell_count() < 2) return std::nullopt;

  const auto find = [&](const Columns& values, std::size_t row, std::vector<std::size_t>& found) {
    found.push_back(halving.cell_of(values, row));
  };
  // Random events are less even than integration points, and do not follow the resonances.
  const std::size_t enough = std::max<std::size_t>(1U << 17U, 64 * fitted.data_size) *
                             (likelihood.part(sample).accepted()->are_points() ? 1 : 4);
  const auto fill = [&] {
    return filled_cells(likelihood, sample, point, {variables, halving.cell_count(), find, true},
                        {enough});
  };
  std::vector<Cell> cells = fill();
  // The variances of integration points do not add up, since larger cells get them more evenly.
  if (halving.prune(cells)) cells = fill();
  if (cells.size() < 2) return std::nullopt;

  const Matrix statistical = covariance.without_purity();
  const auto [slopes, noise, subtracted] = slopes_of(densities, statistical, halving, data);
  const double usual_weight = usual_weight_of(fitted);
  Goodness goodness{.bins = static_cast<int>(cells.size())};
  double taken = 0;
  // The error of the purity moves all cells together, so it is fitted to them, under its constraint.
  double purity_pull = 0;
  double purity_information = 1;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Cell& cell = cells[i];
    const double variance = cell.variance(usual_weight, towards_expectation);
    const double miss = cell.observed - cell.expected;
    if (!(variance > 0)) {
      goodness.chi2 += std::abs(miss) * fitted.scale;
      continue;
    }
    goodness.chi2 += miss * miss / variance;
    taken += (sandwiched(statistical, slopes[i]) - noise[i]) / variance;
    if (given.purity_error == 0) continue;
    const double moved =
        given.purity_error * ((cell.expected - cell.background) / given.purity -
                              (cell.background + subtracted[i]) / (1 - given.purity)) +
        as_eigen(slopes[i]).dot(as_eigen(covariance.purity_shifts[sample]));
    purity_pull += moved * miss / variance;
    purity_information += moved * moved / variance;
  }
  goodness.chi2 -= purity_pull * purity_pull / purity_information;
  taken = taken > 0 ? std::min(taken, static_cast<double>(point.size())) : 0;
  goodness.ndf = std::max(1, goodness.bins - 1 - static_cast<int>(std::lround(taken)));
  goodness.p_value = p_value(goodness.chi2, goodness.ndf);
  return goodness;
}

}  // namespace recharm
