/// \file
/// Covariant spin tensors. A state of spin J and momentum P is a tensor of rank J that is
/// symmetric, traceless and transverse to P. Three operations build every chain from them.
#pragma once

#include <vector>

#include "lib/amplitudes/codegen/real.h"
#include "lib/amplitudes/kinematics/four_vector.h"

namespace recharm {

inline constexpr int highest_tensor_rank = 2;

/// Contravariant components, with the first index running fastest.
struct SpinTensor {
  int rank = 0;
  std::vector<Real> components{1};
};

/// The state of orbital angular momentum L = 0, 1 or 2, from the relative momentum
/// \f$t = (p_1 - p_2)_\perp\f$: 1, \f$t^\mu\f$, and \f$t^\mu t^\nu - t^2 g_\perp^{\mu\nu}/3\f$.
/// Here \f$g_\perp^{\mu\nu} = g^{\mu\nu} - P^\mu P^\nu/P^2\f$, where P is `total`. It is not
/// normalised, and is in \f${\rm GeV}^L\f$. This is the covariant tensor formalism that
/// `dp_to_k3pi` and Table 4 of arXiv:2503.02196 use without writing out the tensors.
SpinTensor orbital_tensor(int orbital, const FourVector<Real>& t, const FourVector<Real>& total);

/// Joins two symmetric tensors into one of rank `rank`, by contracting pairs of indices with the
/// metric. If the three ranks add up to an odd number, one more pair goes into cross().
SpinTensor couple(const SpinTensor& a, const SpinTensor& b, int rank,
                  const FourVector<Real>& total);

/// The part that is symmetric, traceless and transverse to `total`. For ranks up to 2.
SpinTensor project(const SpinTensor& tensor, const FourVector<Real>& total);

}  // namespace recharm
