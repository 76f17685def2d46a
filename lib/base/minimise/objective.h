/// \file
/// The arguments of every fit, and what minimise() needs of a likelihood.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lib/base/numerics/interval.h"

namespace recharm {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;  ///< A list of rows.

/// One parameter of a fit. Its bounds hold exactly, and a start outside them is moved inside.
struct Unknown {
  std::string name;
  double start = 0;
  Interval bounds = unbounded;
  bool fixed = false;
  /// For the phase of a complex number: the index of its magnitude.
  std::optional<std::size_t> phase_of;
};

/// A negative log-likelihood: it rises by 1/2 at one standard deviation from its minimum.
/// An object may keep what it has computed, and so serves one thread at a time.
class Objective {
 public:
  virtual ~Objective() = default;

  /// Also fills `gradient`, which has the size of `point`. Outside its domain it is not finite,
  /// and a fit steps back.
  virtual double value(const Vector& point, Vector& gradient) = 0;

  /// A guess at the Hessian with no negative eigenvalue, such as the sum over the events of the
  /// outer products of their gradients. It sets the units of a descent, and no result.
  virtual Matrix information(const Vector& point) = 0;

  /// A stand-in with the same gradient and Hessian at `point`, if that is quicker to make than the
  /// gradients at two steps in each parameter. Otherwise nullptr. This object must outlive it.
  virtual std::unique_ptr<Objective> expanded_at(const Vector& /*point*/) { return nullptr; }
};

}  // namespace recharm
