/// \file
/// Isospin, strangeness, charm and beauty.
#pragma once

#include <string>

namespace recharm {

/// The flavour quantum numbers of a meson, which follow from its quark content.
struct Flavour {
  std::string multiplet;  ///< The name of the table's member with the highest charge.
  int twice_isospin = 0;
  int twice_isospin_z = 0;
  int strangeness = 0;
  int charm = 0;
  int beauty = 0;

  /// By the Gell-Mann-Nishijima relation, \f$Q = I_3 + (S + C + B)/2\f$.
  int charge() const { return (twice_isospin_z + strangeness + charm + beauty) / 2; }
};

}  // namespace recharm
