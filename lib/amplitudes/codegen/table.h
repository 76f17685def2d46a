/// \file
/// An integral as a function of one variable, which a formula can look up.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/real.h"
#include "lib/base/numerics/cubature.h"
#include "lib/base/numerics/interval.h"
#include "lib/base/numerics/spline.h"

namespace recharm {

class Program;

/// \f$F(x;\theta) = \int f(u, v, x;\theta)\,du\,dv\f$ over the unit square, as a spline in x.
///
/// The spline is made anew for other values of the parameters that f depends on, and the last few
/// are kept. Its knots and the points of the integral stay, so F is as smooth in those parameters as
/// f is. One table may be used from any thread.
class Table {
 public:
  struct Grid {
    SquareRule rule;
    Interval range;  ///< F is 0 at the lower end, where f is not evaluated.
    std::size_t knots = 0;
  };

  /// \param integrand has u, v and x as its inputs
  Table(Real integrand, Grid grid);

  const std::set<std::size_t>& parameters() const { return parameters_; }
  const Grid& grid() const { return grid_; }

  /// It is NaN throughout if the integral is not finite at a knot.
  /// \throws NumericalError for fewer than three knots, or an empty range
  std::shared_ptr<const Spline> at(std::span<const double> parameters) const;

  /// The derivative by x, as Spline::derivative() gives it.
  std::shared_ptr<const Table> slope() const;
  /// The derivative by one of parameters().
  std::shared_ptr<const Table> slope_by(std::size_t parameter) const;

 private:
  Spline tabulate(std::span<const double> parameters) const;
  Program integrand_at(std::span<const double> parameters) const;

  Real integrand_;
  Grid grid_;
  std::set<std::size_t> parameters_;
  int order_ = 0;  // Of the derivative by x.

  mutable std::mutex mutex_;  // For all that follows.
  mutable std::shared_ptr<const Program> program_;
  mutable std::deque<std::pair<std::vector<double>, std::shared_ptr<const Spline>>> recent_;
  mutable std::shared_ptr<const Table> slope_;
  mutable std::map<std::size_t, std::shared_ptr<const Table>> slopes_;
};

/// The table's function at `x`.
Real look_up(const std::shared_ptr<const Table>& table, const Real& x);

}  // namespace recharm
