/// \file
/// The minimum of any negative log-likelihood, and whether its errors can be trusted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/minimise/objective.h"

namespace recharm {

enum class Trouble : std::uint8_t {
  not_converged,
  on_bound,
  flat,      ///< The data leave these unknowns open, alone or in combination.
  no_phase,  ///< The 95 % region of a complex number holds zero, and so every phase.
  misfit,    ///< The minimum does not describe the data. minimise() itself cannot tell that.
};

std::string_view to_string(Trouble trouble);

/// Why some unknowns have no ordinary errors.
struct Problem {
  Trouble trouble = Trouble::not_converged;
  std::vector<std::size_t> unknowns;
  std::string message;  ///< One line, which names them.

  /// Whether it leaves the fit with no minimum that could be used.
  bool is_fatal() const { return trouble != Trouble::on_bound && trouble != Trouble::no_phase; }
};

struct Minimum {
  Vector point;
  double value = 0;
  /// The estimated distance to the true minimum, in standard deviations.
  double distance = 0;
  /// The inverse of the Hessian. It is 0 for what is fixed or on a bound, and leaves out the flat
  /// directions.
  Matrix covariance;
  std::vector<Problem> problems;

  bool has(Trouble trouble) const;
  /// The first problem that is fatal, or nullptr.
  const Problem* failure() const;
  /// Nothing for an unknown that is fixed, or named in a problem.
  std::optional<double> error(std::size_t unknown) const;
};

/// The ends of an interval of the profile likelihood. One is missing if that has not fallen far
/// enough at a bound, half a turn from a phase, at the zero of a magnitude, or a hundred errors away.
struct ProfileInterval {
  std::optional<double> low;
  std::optional<double> high;
};

enum class Errors : std::uint8_t {
  from_hessian,
  /// From Objective::information(). That is quicker, and serves where only the value is needed.
  rough,
};

/// Finds a local minimum with Ceres's BFGS method, in units of the errors, and polishes it with
/// Newton steps. The Hessian is the central difference of the gradient.
///
/// Parameters may have any magnitude. A complex number that is free and unbounded is fitted by its
/// real and imaginary parts, so it can pass through zero; its phase ends within π of its start.
///
/// A fit that goes wrong is returned with its problems. An exception from `objective` reaches the
/// caller. The first call silences glog, Ceres's logger, for the whole process.
/// \throws InputError if bounds are reversed, or a phase has no magnitude
/// \throws NumericalError if the objective or its gradient is not finite at the start, or its
///   curvature is not finite on the way
Minimum minimise(Objective& objective, const std::vector<Unknown>& unknowns,
                 Errors errors = Errors::from_hessian);

/// Where the objective, minimised over all other unknowns, has risen by `rise`. For n standard
/// deviations that is \f$-\Delta\ln L = n^2/2\f$.
/// \throws NumericalError that names the unknown, if a fit on the way fails or finds a lower
///   minimum
ProfileInterval profile_interval(Objective& objective, const std::vector<Unknown>& unknowns,
                                 const Minimum& minimum, std::size_t unknown, double rise = 0.5);

/// Adds Trouble::no_phase for each complex number that the covariance leaves compatible with zero,
/// unless a problem names its phase already. minimise() does so; a wider covariance needs it again.
void add_open_phases(Minimum& minimum, const std::vector<Unknown>& unknowns);

/// The same unknowns, starting from `point`.
std::vector<Unknown> starting_at(std::vector<Unknown> unknowns, const Vector& point);
Vector starts_of(const std::vector<Unknown>& unknowns);

}  // namespace recharm
