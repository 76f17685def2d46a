#include "lib/likelihood/goodness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include "lib/fit/vectors.h"
#include "lib/likelihood/expectation.h"
#include "lib/likelihood/projections.h"
#include "lib/likelihood/sample_likelihood.h"
#include "lib/statistics/significance.h"

namespace recharm {
namespace {

// Halves the data at its median, in each variable in turn.
class Halving {
 public:
  // The events of the data are the first `size` rows.
  Halving(const Columns& values, std::size_t size) {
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
    return at->cell;
  }

 private:
  struct Branch {
    std::size_t variable = 0;
    double median = 0;
    std::array<std::size_t, 2> halves{};  // None for a cell.
    std::size_t cell = 0;
  };

  std::size_t add(const Columns& values, std::span<std::size_t> rows, std::size_t depth) {
    const std::size_t index = branches_.size();
    branches_.push_back({.variable = depth % values.width(), .cell = cell_count_});
    if (rows.size() < 50 || depth == 10) {
      ++cell_count_;
      return index;
    }
    const auto x = [column = values[branches_[index].variable]](std::size_t row) {
      return column[row];
    };
    std::ranges::sort(rows, {}, x);
    const double median = (x(rows[rows.size() / 2 - 1]) + x(rows[rows.size() / 2])) / 2;
    const std::size_t below = std::ranges::lower_bound(rows, median, {}, x) - rows.begin();
    const std::array halves{add(values, rows.first(below), depth + 1),
                            add(values, rows.subspan(below), depth + 1)};
    branches_[index].median = median;
    branches_[index].halves = halves;
    return index;
  }

  std::vector<Branch> branches_;
  std::size_t cell_count_ = 0;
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
    return fitting::quadratic_form(covariance, score);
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

}  // namespace

std::optional<Goodness> goodness_of_fit(Likelihood& likelihood, std::size_t sample,
                                        const Minimum& minimum) {
  const FittedEvents& fitted = likelihood.part(sample).events();
  const std::vector<Variable> variables = plotted_variables(likelihood.samples()[sample].model);
  const Columns data = values_at(variables, fitted.events);
  const Halving halving(data, fitted.data_size);
  if (halving.cell_count() < 2) return std::nullopt;

  const Binning binning{variables, halving.cell_count(),
                        [&](const Columns& values, std::size_t row, auto& cells) {
                          cells.push_back(halving.cell_of(values, row));
                        }};
  const ExpectationOptions enough{std::max<std::size_t>(1U << 17U, 64 * fitted.data_size)};
  const double usual_weight = usual_weight_of(fitted);
  Goodness goodness{.bins = static_cast<int>(halving.cell_count())};
  for (const Cell& cell : filled_cells(likelihood, sample, minimum.point, binning, enough)) {
    const double pull = cell.pull(usual_weight);
    goodness.chi2 += std::isnan(pull) ? cell.observed * fitted.scale : pull * pull;
  }

  std::vector<int> cell_of(data.size());
  for (std::size_t row = 0; row < data.size(); ++row)
    cell_of[row] = static_cast<int>(halving.cell_of(data, row));
  const double taken = freedom_taken(likelihood.part(sample).densities(minimum.point),
                                     minimum.covariance, cell_of, goodness.bins);
  goodness.ndf = std::max(1, goodness.bins - 1 - static_cast<int>(std::lround(taken)));
  goodness.p_value = p_value(goodness.chi2, goodness.ndf);
  return goodness;
}

}  // namespace recharm
