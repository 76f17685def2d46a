/// \file
/// The momenta and invariant masses of an event, as formulas, and where those masses peak.
#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <vector>

#include "lib/amplitudes/codegen/real.h"
#include "lib/amplitudes/kinematics/four_vector.h"

namespace recharm {

/// Some of the daughters of a decay: bit i stands for daughter i.
using Subset = unsigned;

/// The sum of the masses of a subset.
inline double threshold_of(Subset subset, const std::vector<double>& masses) {
  double sum = 0;
  for (std::size_t i = 0; i < masses.size(); ++i) sum += (subset >> i & 1U) * masses[i];
  return sum;
}

/// A peak in the mass of some daughters, in GeV.
struct Isobar {
  Subset daughters = 0;
  double mass = 0;
  double width = 0;

  auto operator<=>(const Isobar&) const = default;
};

/// Peaks that occur together. Any two are disjoint, or one holds the other.
using Channel = std::vector<Isobar>;

/// The momenta of the daughters as formulas, with their nominal masses.
class Momenta {
 public:
  /// The columns of Events::momenta.
  explicit Momenta(std::vector<double> masses);
  /// \param drawn the squared masses from which these momenta were made
  Momenta(std::vector<double> masses, std::vector<FourVector<Real>> momenta,
          std::map<Subset, Real> drawn = {});

  std::size_t size() const { return momenta_.size(); }
  Subset all() const { return (1U << size()) - 1; }
  const FourVector<Real>& operator[](std::size_t daughter) const { return momenta_.at(daughter); }

  /// The sum over a subset. It is always added up in one order, so that a Program computes it once.
  FourVector<Real> sum(Subset subset) const;
  /// The squared mass of a subset; for one daughter, the nominal one.
  Real s(Subset subset) const;

  Momenta mirror_image() const;
  /// In the order of the columns of Events::momenta.
  std::vector<Real> components() const;

 private:
  std::vector<double> masses_;
  std::vector<FourVector<Real>> momenta_;
  std::map<Subset, Real> drawn_;
};

}  // namespace recharm
