/// \file
/// The angular terms and the parent's barrier of Dalitz analyses, for a spinless parent that decays
/// into a resonance R{A,B} of spin L and a bachelor C.
///
/// In the frame of R, q is the momentum of A, p that of C, and \f$\theta\f$ the angle between the
/// two. In the parent's frame C has the momentum \f$p^*\f$, and R the energy \f$\gamma m\f$.
#pragma once

#include "lib/amplitudes/dynamics/barrier.h"
#include "lib/amplitudes/hadronic/definition.h"
#include "lib/amplitudes/kinematics/momenta.h"

namespace recharm {

/// Which daughter of the event each is.
struct DalitzRoles {
  Subset a = 0;
  Subset b = 0;
  Subset bachelor = 0;
};

/// With \f$c_L = L!/(2L-1)!!\f$, it is \f$P_L(\cos\theta)\f$ times
///
/// | | |
/// |---|---|
/// | `zemach` | \f$c_L\,(4pq)^L\f$ |
/// | `covariant` | \f$c_L\,(4p^*q)^L f_L(\gamma)\f$, which is what the spin tensors give for R before C |
/// | `helicity` | \f$(p^*q)^L\f$ |
/// | `legendre` | 1 |
///
/// \f$f_L\f$ is \f$\gamma\f$, \f$(2\gamma^2 + 1)/3\f$, \f$\gamma\,(2\gamma^2 + 3)/5\f$ and
/// \f$(8\gamma^4 + 24\gamma^2 + 3)/35\f$.
/// \pre L is from 1 to 4.
/// \param denominator stands for s in the projector on the resonance's frame. With the square of the
///   pole's mass, `zemach` becomes `zemach-pole`.
Real angular_term(SpinFactors form, int spin, const Momenta& event, const DalitzRoles& roles,
                  const Real& denominator);

/// \f$X_L\f$ of the parent's decay, in the frame that `conventions` give to the bachelor.
/// \param decay has the resonance first
Real bachelor_barrier(const TwoBodyDecay& decay, const Real& radius,
                      const DalitzConventions& conventions);

/// The same for a resonance at its pole.
/// \param nominal has the parent's nominal mass
/// \param reach the masses that the resonance can have
Real bachelor_barrier_at(const Real& pole, const Interval& reach, TwoBodyDecay nominal,
                         const Real& radius, const DalitzConventions& conventions);

}  // namespace recharm
