#include "lib/amplitudes/likelihood/mass_fit_errors.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/densities.h"
#include "lib/base/io/text.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/statistics/significance.h"

namespace recharm {
namespace {

// The columns STEM1, STEM2 and so on.
Matrix numbered_columns(TableReader& table, const std::string& stem) {
  std::vector<std::string> names;
  while (table.has(stem + std::to_string(names.size() + 1)))
    names.push_back(stem + std::to_string(names.size() + 1));
  if (names.empty()) return {};
  TableRows rows = table.first_rows(names, std::numeric_limits<std::size_t>::max());
  for (std::size_t n = 0; n < names.size(); ++n) {
    const Vector& column = rows.numbers[n];
    const auto bad = std::ranges::find_if(column, [](double x) { return !std::isfinite(x); });
    if (bad == column.end()) continue;
    throw InputError({table.file(), rows.lines[bad - column.begin()]},
                     fmt::format("column '{}': '{}' is not a finite number", names[n], *bad));
  }
  return std::move(rows.numbers);
}

// A probe is a function of the fitted mass whose mean is zero in each component. So is that of its
// product with any variable that is independent of that mass.
std::vector<std::string> dependent_masses(const Events& events, const Matrix& probes) {
  const std::size_t daughters = events.particles();
  const auto tests = static_cast<double>(probes.size() * daughters * (daughters - 1)) / 2;
  std::vector<std::string> found;
  Eigen::ArrayXd squares(events.size());
  for (std::size_t a = 0; a < daughters; ++a) {
    for (std::size_t b = a + 1; b < daughters; ++b) {
      for (Eigen::Index i = 0; i < squares.size(); ++i) {
        const FourVector<double> p = events.momentum(i, a) + events.momentum(i, b);
        squares[i] = p.e * p.e - p.x * p.x - p.y * p.y - p.z * p.z;
      }
      squares -= squares.mean();
      double largest = 0;
      for (const Vector& probe : probes) {
        const VectorXd terms = as_eigen(probe).array() * squares;
        if (terms.norm() > 0) largest = std::max(largest, std::abs(terms.sum()) / terms.norm());
      }
      if (tests > 0 && tests * p_value(largest * largest, 1) < poor_p_value)
        found.push_back(fmt::format("m{}{} ({:.1f} sigma)", a + 1, b + 1, largest));
    }
  }
  return found;
}

// For each fitted event of the data, its row among all. Vetoes have taken some away.
std::vector<std::size_t> rows_among(const Events& all, const FittedEvents& fitted) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < all.size() && rows.size() < fitted.data_size; ++row) {
    const auto is_same = [&](std::size_t column) {
      return all.momenta[column][row] == fitted.events->momenta[column][rows.size()];
    };
    if (is_same(0) && is_same(4)) rows.push_back(row);
  }
  return rows;
}

}  // namespace

std::shared_ptr<const MassFitErrors> read_mass_fit_errors(const TableInput& table,
                                                          const EventFileOptions& options,
                                                          const SharedEvents& data,
                                                          std::vector<std::string>& warnings) {
  const std::string weight = folded_name(weight_column(options, data->events));
  if (!weight.starts_with("sw_")) return nullptr;
  if (table.is_stream()) {
    warnings.push_back(data->file +
                       " can be read only once, so the errors leave out those of the mass fit");
    return nullptr;
  }
  TableReader reader(table, any_of_names({weight}), options.renames, options.cut);
  const std::string name = weight.substr(3);
  MassFitErrors errors{data, numbered_columns(reader, name + "_pull"),
                       numbered_columns(reader, name + "_shift")};
  if (errors.pulls.size() != errors.shifts.size()) {
    throw InputError(reader.header_location(),
                     fmt::format("each column {0}_pullN needs its {0}_shiftN", excerpt(name)));
  }
  if (errors.pulls.empty()) return nullptr;
  const std::vector<std::string> dependent =
      dependent_masses(data->events, numbered_columns(reader, name + "_probe"));
  if (!dependent.empty()) {
    warnings.push_back(fmt::format(
        "{}: the mass that gave the sWeights is correlated with {}, so they may bias this fit. "
        "Narrow the range of the mass fit, or give the background's own density",
        data->file, join(dependent, ", ")));
  }
  return std::make_shared<const MassFitErrors>(std::move(errors));
}

Matrix variance_with_mass_fit(const MassFitErrors& errors, const Densities& densities,
                              std::size_t size) {
  const FittedEvents& fitted = densities.events();
  const Events& all = errors.data->events;
  const std::vector<std::size_t> rows = rows_among(all, fitted);
  // A vetoed event has no score, but has moved the mass fit.
  MatrixXd scores = MatrixXd::Zero(std::ssize(all), static_cast<Eigen::Index>(size));
  VectorXd weights = VectorXd::Zero(scores.rows());
  VectorXd is_fitted = weights;
  constexpr std::size_t block = 4096;
  const Scores scores_of = densities.scores();
  for (std::size_t first = 0; first < rows.size(); first += block) {
    const Columns own = scores_of(first, std::min(block, rows.size() - first));
    for (std::size_t i = 0; i < own.size(); ++i) {
      const auto row = static_cast<Eigen::Index>(rows[first + i]);
      weights[row] = fitted.weights[first + i];
      is_fitted[row] = 1;
      for (Eigen::Index j = 0; j < scores.cols(); ++j) scores(row, j) = own[j][i];
    }
  }
  // The share of the floor follows the sum of the weights, which so has no effect of its own.
  const VectorXd mean = scores.transpose() * weights / weights.sum();
  scores -= is_fitted * mean.transpose();
  MatrixXd effects = weights.asDiagonal() * scores;
  for (std::size_t n = 0; n < errors.pulls.size(); ++n) {
    const VectorXd response = scores.transpose() * as_eigen(errors.shifts[n]);
    effects += as_eigen(errors.pulls[n]) * response.transpose();
  }
  return to_rows(fitted.scale * fitted.scale * effects.transpose() * effects);
}

}  // namespace recharm
