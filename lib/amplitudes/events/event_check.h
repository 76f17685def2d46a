/// \file
/// Whether some momenta are those of a decay.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/kinematics/decay.h"
#include "lib/amplitudes/kinematics/four_vector.h"

namespace recharm {

/// One momentum for each daughter, in any frame. An energy that the file does not have is NaN.
using Daughters = std::vector<FourVector<double>>;

inline bool has_energy(const FourVector<double>& p) { return !std::isnan(p.e); }

/// How far a mass may be from the nominal one.
enum class Leeway : std::uint8_t {
  constrained,  ///< By rounding, and by another table of masses.
  measured,     ///< By the resolution of any detector, and by a sideband.
};

/// A daughter's \f$E^2 - p^2 - m^2\f$, or the parent's mass less its nominal one.
struct MassOffset {
  double value = 0;
  double tolerance = 0;
  bool is_blurred = false;  ///< Whether most of the tolerance is for the rounding of a fast frame.

  /// In units of the tolerance. NaN after an overflow.
  double distance() const { return std::abs(value) / tolerance; }
};

/// It is 0 for a daughter with no energy.
MassOffset daughter_offset(const FourVector<double>& p, double mass, Leeway leeway);
/// \param sum what sum_on_shell() gives
MassOffset parent_offset(const FourVector<double>& sum, double mass, Leeway leeway);

/// What was found and what was expected, for the first check that fails: each energy is positive,
/// each daughter has its mass, and together they have the parent's.
std::optional<std::string> find_fault(const Daughters& momenta, const Decay& decay, Leeway leeway);

/// With the energy that its three-momentum and this mass give. The boost from a fast frame would
/// multiply the relative error of a rounded energy by \f$\gamma^2\f$.
FourVector<double> on_shell(const FourVector<double>& p, double mass);
FourVector<double> sum_on_shell(const Daughters& momenta, const Decay& decay);

}  // namespace recharm
