/// \file
/// Clebsch-Gordan coefficients, and the isospin factors of decay chains.
#pragma once

#include "lib/base/particles/decay_chain.h"

namespace recharm {

/// \f$\langle j_1 m_1; j_2 m_2 | J\, m_1 + m_2\rangle\f$ in the Condon-Shortley convention, from
/// GSL's 3j symbol. Each argument is twice the spin. It is 0 where the spins cannot couple.
/// \throws NumericalError for a negative spin
double clebsch_gordan(int twice_j1, int twice_m1, int twice_j2, int twice_m2, int twice_j);

/// The product of the isospin Clebsch-Gordan coefficients at each vertex of a chain of strong
/// two-body decays, with the daughters coupled in the order written. A `K0S0` or `K0L0` stands
/// for the neutral kaon that strangeness allows, and brings a factor \f$1/\sqrt2\f$.
/// \throws InputError for a vertex that is not two-body, breaks charge or flavour, or has a
/// lepton, a placeholder or two such kaons
double isospin_amplitude(const DecayChain& chain);

/// The share of one charge state among all with the same multiplets: 4/9 for
/// `K(1)(1270)+{K*(892)0{K+,pi-},pi+}`. Mass differences within a multiplet are neglected.
/// It is the square of isospin_amplitude(), doubled at each vertex whose daughters are two
/// different members of one multiplet.
/// \throws InputError as isospin_amplitude() does
double isospin_share(const DecayChain& chain);
double isospin_share(std::string_view chain);

}  // namespace recharm
