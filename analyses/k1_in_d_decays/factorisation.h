/// \file
/// D0 -> K K1 in naive factorisation, with a K1 of finite width: Eqs. (23) to (31).
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

enum class Mode : std::uint8_t { kstar, rho };

/// Eq. (30) is the P-wave form, although a K1 decays in S and D waves.
enum class Width : std::uint8_t { p_wave, s_wave, constant };

/// The paper prints no mass but those of the K1, so these are ours to choose.
struct MassChoice {
  std::string kstar = "mass.kstar0";
  std::string rho = "mass.rho";
  double rounded_to = 0;  ///< In GeV; 0 keeps every digit.
};

/// A K1, named by its table in the reference file, and the way that it decays.
struct Cascade {
  std::string k1;
  Mode mode = Mode::kstar;
  MassChoice masses;
  Width width = Width::p_wave;
};

/// Eqs. (30) and (31).
TwoBodyResonance line_shape(const Inputs& in, const Cascade& cascade);
/// The largest mass of the K1: m(D0) - m(K).
double largest_mass(const Inputs& in, const Cascade& cascade);

/// Eqs. (23), (26) and (27): the weak current makes the K1+, with this decay constant.
Quantity plus_rate(const Inputs& in, const Cascade& cascade, const Quantity& decay_constant);
/// Eqs. (24), (28) and (29): it makes the K+, and the D0 turns into the K1(1400)-.
Quantity minus_rate(const Inputs& in, const Cascade& cascade, double mixing_angle);
/// The form factor V0 of D -> K1(1400) at the mass of the kaon.
double k1_1400_form_factor(const Inputs& in, const MassChoice& masses, double mixing_angle);

/// A rate over its narrow-width value. The couplings cancel in it.
Quantity plus_width_effect(const Inputs& in, const Cascade& cascade);
Quantity minus_width_effect(const Inputs& in, const Cascade& cascade);

/// Defines `name` with the PDG's masses, and with each other choice as an alternative.
void define_rate(Analysis& analysis, const std::string& name, const std::string& formula,
                 const std::function<Quantity(const Inputs&, const MassChoice&)>& rate,
                 std::source_location source = std::source_location::current());

}  // namespace recharm::k1_in_d_decays
