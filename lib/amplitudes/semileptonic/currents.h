/// \file
/// The lepton current of a semileptonic decay, and the angular dependence that it gives.
#pragma once

#include <array>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/hadronic/spin_tensor.h"
#include "lib/amplitudes/semileptonic/helicity_amplitudes.h"

namespace recharm {

/// The angular part of \f$D \to {\rm hadrons}\;\ell^+\nu\f$: the lepton current, contracted with
/// each polarisation of the W and with the spin state of the hadrons.
///
/// Summed over the two helicities of the lepton in the frame of the W, the squared current is the
/// trace with \f$\gamma^\mu(1 - \gamma_5)\f$, divided by 8. Everything is made of invariants, and
/// no axis divides by zero: not at zero recoil, nor for collinear momenta, nor at
/// \f$q^2 = m_\ell^2\f$.
///
/// For a massless lepton the sum is Eq. (14) of arXiv:2503.02196, up to a constant factor.
class Currents {
 public:
  Currents(double lepton_mass, const FourVector<Real>& hadrons, const FourVector<Real>& lepton,
           const FourVector<Real>& neutrino);

  const Recoil& recoil() const { return recoil_; }

  /// \param helicity 0 for the lepton helicity that a massless one has, and 1 for the flipped one
  Complex spin_factor(const SpinTensor& state, Polarisation polarisation,
                      std::size_t helicity) const;

 private:
  struct Current {
    FourVector<Real> re;
    FourVector<Real> im;
  };

  FourVector<Real> hadrons_;
  FourVector<Real> q_;
  Recoil recoil_;
  FourVector<Real> hadron_axis_;  // Their direction of flight, in their own frame.
  FourVector<Real> w_axis_;       // The same for the W.
  std::array<Current, 2> currents_;
};

}  // namespace recharm
