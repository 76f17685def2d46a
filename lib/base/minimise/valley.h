/// \file
/// Where a descent has ended, and the one judgement of whether that is a minimum.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "lib/base/minimise/algebra.h"
#include "lib/base/minimise/minimise.h"

namespace recharm::fitting {

using Unknowns = std::vector<Unknown>;
using Indices = std::vector<std::size_t>;

/// A point with the negative log-likelihood there.
struct Position {
  Vector point;
  double value = 0;
  Vector gradient;

  bool is_finite() const { return std::isfinite(value + as_eigen(gradient).norm()); }
};

/// \throws InputError as minimise() does
void require_valid(const Unknowns& unknowns);

Vector within_bounds(const VectorXd& point, const Unknowns& unknowns);

/// The position at `point`, once that is moved within the bounds.
Position position_at(Objective& objective, const Unknowns& unknowns, const VectorXd& point);

/// Whether it is neither fixed nor bounded.
bool is_open(const Unknown& unknown);

/// Whether it stands on a bound, and the way down leads beyond that.
bool is_held(const Unknown& unknown, double value, double slope);

/// Those that are not fixed, and are `held` or not.
Indices free_unknowns(const Unknowns& unknowns, const Position& position, bool held);

/// A position, and the shape of the likelihood around it.
struct Valley {
  Position floor;
  Indices on_bound;
  std::vector<PrincipalAxis> rising;
  std::vector<PrincipalAxis> flat;
  bool is_saddle = false;  ///< The first of `flat` then curves downwards.

  /// The minimum of the quadratic form: where a Newton step leads.
  VectorXd bottom() const;
  /// To there, in standard deviations.
  double distance() const;
};

/// \param axes of the unknowns that are free and not held
/// \param resolution the least curvature along an axis that can be told from none
Valley valley_at(const Position& position, const std::vector<PrincipalAxis>& axes,
                 const Unknowns& unknowns,
                 const std::function<double(const PrincipalAxis&)>& resolution);

/// The floor with its covariance and its problems.
/// \param tolerance the distance at which it counts as converged
Minimum judge(const Valley& valley, const Unknowns& unknowns, double tolerance);

}  // namespace recharm::fitting
