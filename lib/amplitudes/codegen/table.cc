#include "lib/amplitudes/codegen/table.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lib/amplitudes/codegen/derivative.h"
#include "lib/amplitudes/codegen/program.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

// Enough for the current point of each thread of a large machine.
constexpr std::size_t most_kept_splines = 256;

}  // namespace

Table::Table(Real integrand, Grid grid)
    : integrand_(std::move(integrand)),
      grid_(std::move(grid)),
      parameters_(parameters_of(integrand_)) {}

std::shared_ptr<const Spline> Table::at(std::span<const double> parameters) const {
  std::vector<double> key;
  key.reserve(parameters_.size());
  for (const std::size_t i : parameters_) key.push_back(parameter_among(parameters, i));

  std::unique_lock lock(mutex_);
  const auto found =
      std::ranges::find(recent_, key, [](const auto& kept) -> const auto& { return kept.first; });
  if (found != recent_.end()) {
    std::rotate(recent_.begin(), found, found + 1);
    return recent_.front().second;
  }
  // Other threads may need the table at other values meanwhile.
  lock.unlock();
  auto made = std::make_shared<const Spline>(tabulate(parameters));
  lock.lock();
  if (recent_.size() == most_kept_splines) recent_.pop_back();
  recent_.emplace_front(std::move(key), made);
  return made;
}

Program Table::integrand_at(std::span<const double> parameters) const {
  const std::scoped_lock lock(mutex_);
  if (!program_) {
    program_ = std::make_shared<const Program>(std::vector{integrand_}, parameters,
                                               ProgramOptions{parameters_});
  }
  return program_->at(parameters);
}

Spline Table::tabulate(std::span<const double> parameters) const {
  const Program integrand = integrand_at(parameters);
  const std::vector<double>& weights = grid_.rule.weights;
  const double step = (grid_.range.high - grid_.range.low) / static_cast<double>(grid_.knots - 1);
  std::vector<double> integrals(grid_.knots);
  for_each_in_parallel(grid_.knots - 1, [&](std::size_t before) {
    const std::size_t knot = before + 1;
    const Columns points =
        grid_.rule.points_with(grid_.range.low + step * static_cast<double>(knot));
    Columns values(1, points.size());
    integrand.run(points, 0, values);
    integrals[knot] = std::inner_product(weights.begin(), weights.end(), values[0].begin(), 0.0);
  });
  // A fit that has stepped too far turns back from a NaN, and would be ended by an exception.
  if (!std::ranges::all_of(integrals, [](double one) { return std::isfinite(one); }))
    return Spline::undefined(grid_.range.low, grid_.range.high, grid_.knots);
  Spline spline(grid_.range.low, grid_.range.high, integrals);
  for (int i = 0; i < order_; ++i) spline = spline.derivative();
  return spline;
}

std::shared_ptr<const Table> Table::slope() const {
  const std::scoped_lock lock(mutex_);
  if (!slope_) {
    auto made = std::make_shared<Table>(integrand_, grid_);
    made->order_ = order_ + 1;
    slope_ = std::move(made);
  }
  return slope_;
}

std::shared_ptr<const Table> Table::slope_by(std::size_t parameter) const {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Table>& kept = slopes_[parameter];
  if (!kept) {
    auto made = std::make_shared<Table>(Differentiation(parameter)(integrand_), grid_);
    made->order_ = order_;
    kept = std::move(made);
  }
  return kept;
}

Real look_up(const std::shared_ptr<const Table>& table, const Real& x) {
  return Real(Node{.operation = Operation::look_up, .arguments = {x}, .table = table});
}

}  // namespace recharm
