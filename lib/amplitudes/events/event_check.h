/// \file
/// Whether some momenta are those of a decay.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/kinematics/decay.h"
#include "lib/amplitudes/kinematics/four_vector.h"

namespace recharm {

/// One momentum for each daughter, in any frame.
using Daughters = std::vector<FourVector<double>>;

/// What was found and what was expected, for the first check that fails: each energy is positive,
/// each daughter has its mass, and together they have the parent's.
std::optional<std::string> find_fault(const Daughters& momenta, const Decay& decay);

/// How far `p` is from having this mass, in units of the tolerance. NaN after an overflow.
double distance_from_shell(const FourVector<double>& p, double mass);

/// Recomputes each energy from the three-momentum and the nominal mass, and returns the sum.
/// The boost from a fast frame would multiply the relative error of a rounded energy by
/// \f$\gamma^2\f$.
FourVector<double> put_on_shell(Daughters& momenta, const Decay& decay);

}  // namespace recharm
