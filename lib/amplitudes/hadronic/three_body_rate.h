/// \file
/// The rate of a three-body decay against the parent's mass, which makes a width run.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "lib/amplitudes/codegen/table.h"
#include "lib/amplitudes/kinematics/phase_space.h"
#include "lib/amplitudes/model/parameters.h"

namespace recharm {

struct ThreeBodyDecay {
  std::vector<double> masses;
  std::vector<Channel> channels;
  /// The squared amplitude, summed over the parent's spin.
  std::function<Real(const Momenta&)> squared_amplitude;
};

/// \f$I(m) = \int |J|^2\,d\Phi_3\f$ against the mass of the parent, from threshold to `highest`.
///
/// It is a spline through 96 to 4096 masses, with four to the width of the narrowest isobar. At
/// each, GSL's Gauss-Legendre rule covers the Dalitz plot in the variables of each channel. It
/// follows the parameters of the isobars, and `parameters` are only where it is checked.
///
/// Masses are in GeV. The line shape `three-body` takes
/// \f$\Gamma(m) = \Gamma_0\,(m_0/m)\,I(m)/I(m_0)\f$ from it. That is the width which
/// arXiv:2503.02196 gives for a systematic error, and `dp_to_k3pi` describes in words.
/// \throws NumericalError if a rate is not finite, or `highest` is not above threshold
std::shared_ptr<const Table> three_body_rate(const ThreeBodyDecay& decay,
                                             const Parameters& parameters, double highest);

}  // namespace recharm
