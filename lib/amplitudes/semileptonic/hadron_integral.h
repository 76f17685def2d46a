/// \file
/// The decay of the hadronic system, integrated at one of its masses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/kinematics/two_body.h"
#include "lib/amplitudes/model/integrals.h"
#include "lib/amplitudes/semileptonic/semileptonic_model.h"
#include "lib/base/numerics/cubature.h"

namespace recharm {

/// Two bodies back to back in their rest frame, for a spin-summed rate that has no angle.
/// With their momentum q and their mass m, the phase space is \f$\Phi_2 = q/(4\pi m)\f$.
struct TwoHadrons {
  TwoHadrons(const Real& mass, const std::vector<double>& masses) : momenta(masses) {
    const Real s1 = square(masses.at(0));
    const Real s2 = square(masses.at(1));
    const Real q = sqrt(max(momentum_squared(square(mass), s1, s2), 0));
    const Real energy = (square(mass) + s1 - s2) / (2 * mass);
    momenta = Momenta(masses, {{energy, 0, 0, q}, {mass - energy, 0, 0, -q}});
    phase_space = q / (4 * std::numbers::pi * mass);
  }

  Momenta momenta;
  Real phase_space;
};

/// Two rules of different order, whose difference is taken as the error of the finer.
enum class Fineness : std::uint8_t { coarse, fine };

double weighted_sum(std::span<const double> values, std::span<const double> weights);

/// \f$\int \sum_\lambda A_{j\lambda} A_{k\lambda}^*\,d\Phi\f$ of the hadrons alone.
class HadronIntegral {
 public:
  explicit HadronIntegral(const SemileptonicModel& model, Fineness fineness = Fineness::fine);

  HadronIntegral with(Fineness fineness) const;
  Overlaps at(double mass) const;

 private:
  std::size_t size_;
  std::size_t particles_;
  SquareRule rule_;
  Program products_;
  std::vector<Program> maps_;
};

}  // namespace recharm
