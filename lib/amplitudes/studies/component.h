/// \file
/// The part of a model that a study puts to the test.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/fit.h"

namespace recharm {

/// An amplitude or a group that a fit could do without.
struct Component {
  /// \throws InputError for an unknown name, or a magnitude that is not free to go to zero alone
  Component(Likelihood& likelihood, std::string component);

  std::string name;
  std::vector<std::vector<std::size_t>> amplitudes;  ///< In each sample, which may have none.
  std::vector<std::size_t> magnitudes;               ///< Unknowns.
  std::vector<std::size_t> phases;                   ///< Those that go with these.
  /// All unknowns that mean nothing without it: its couplings, and perhaps a mass or a width.
  std::vector<std::size_t> unknowns;

  /// The fit without it, starting from `point`.
  std::vector<Unknown> without(std::vector<Unknown> all, const Vector& point) const;
  /// By how much weights, and the errors of the accepted events and the purity, make the variances
  /// of its unknowns exceed those of the Hessian. A change of the log-likelihood is divided by this.
  double inflation(Likelihood& likelihood, const Minimum& minimum) const;
};

}  // namespace recharm
