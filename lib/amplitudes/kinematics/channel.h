/// \file
/// Where an amplitude peaks in phase space.
#pragma once

#include <compare>
#include <vector>

#include "lib/amplitudes/kinematics/momenta.h"

namespace recharm {

/// A peak in the mass of some daughters, in GeV.
struct Isobar {
  Subset daughters = 0;
  double mass = 0;
  double width = 0;

  auto operator<=>(const Isobar&) const = default;
};

/// Peaks that occur together. Any two are disjoint, or one holds the other.
using Channel = std::vector<Isobar>;

}  // namespace recharm
