// Each built-in line shape is a formula and a record, and both stand in one file: this one, or that
// of its family. Published defaults of the constants here are data, in
// reference_values/particles.yaml.
#include <algorithm>
#include <array>

#include "lib/amplitudes/dynamics/breit_wigner.h"
#include "lib/amplitudes/dynamics/shape_families.h"

namespace recharm {
namespace {

Complex two_body_width(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  const Real mass = in("mass");
  return breit_wigner(decay.s, mass, running_width(decay, mass, in("width"), in.width_radius()));
}

Complex constant_width(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  const Real mass = in("mass");
  return breit_wigner(decay.s, mass, in("width"));
}

// The width that arXiv:2503.02196 gives for a systematic error, and dp_to_k3pi describes in words.
Complex three_body_width(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  const Real mass = in("mass");
  const Real m = sqrt(decay.s);
  return breit_wigner(decay.s, mass,
                      in("width") * mass / in.three_body_rate(mass) * (in.three_body_rate(m) / m));
}

Real resonance_norm(const TwoBodyDecay& /*decay*/, const LineShapeConstants& in) {
  if (!in.has_unit_area) return 1;
  const Real mass = in("mass");
  return unit_area_factor(mass, in("width"));
}

TwoBodyDecay pions_of(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  if (!in.has("pion_mass")) return decay;
  const Real pion = square(in.plain("pion_mass").front());
  return {decay.s, pion, pion, decay.orbital};
}

// The factor of unit area takes the place of the numerator.
Real rho_norm(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  if (!in.has_unit_area) return 1;
  const Real factor = resonance_norm(decay, in);
  return factor / gounaris_sakurai_numerator(pions_of(decay, in), in("mass"), in("width"));
}

Complex rho_shape(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  const Real mass = in("mass");
  const Real width = in("width");
  return gounaris_sakurai(decay, pions_of(decay, in), mass, width, in.width_radius());
}

// With a complex width, whose imaginary part moves the pole.
Complex propagator(const Real& s, const Real& mass, const Complex& width) {
  return breit_wigner(s - mass * width.im, mass, width.re);
}

// 1/(M^2 - s - i M [g1 rho2(s)/rho2(M^2) + g4pi rho4(s)/rho4(M^2)]), where g1 has the Adler zero.
// The form is that of BESIII's generator EvtDToKSpipi0pi0, for arXiv:2305.15879.
Complex sigma_shape(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  const Real& s = decay.s;
  const double pion = (sqrt(decay.s1) + sqrt(decay.s2)).value() / 2;
  const Real mass = in("mass");
  const Real s0 = square(mass);
  const double adler_zero = pion * pion / 2;
  const Real b1 = in("b1");
  const Real b2 = in("b2");
  const Real g1 = (b1 + b2 * s) * (s - adler_zero) / (s0 - adler_zero) * exp((s0 - s) / in("a"));
  const Real g4pi = in("g4pi");
  const Real s4pi = in("s4pi");
  const auto rho2 = [&](const Real& at) { return phase_space_factor(at, pion, pion); };
  const auto rho4 = [&](const Real& at) {
    return phase_space_factor(at, 2 * pion, 2 * pion) *
           (1 / (1 + exp(in("slope4pi") * (s4pi - at))));
  };
  return propagator(s, mass, g1 / rho2(s0).re * rho2(s) + g4pi / rho4(s0).re * rho4(s));
}

// exp(2 i delta), where delta is `offset` plus the argument of z.
Complex doubled_phase(const Complex& z, const Real& offset) {
  return polar(1, 2 * offset) * (z * z * (1 / norm(z)));
}

// sin(delta) exp(i delta), from exp(2 i delta).
Complex elastic_amplitude(const Complex& doubled) { return {doubled.im / 2, (1 - doubled.re) / 2}; }

// F sin(dF) exp(i dF) + sin(dR) exp(i (dR + 2 dF)), with cot(dF - phiF) = 1/(a q) + r q/2 and
// cot(dR - phiR) = (m0^2 - s)/(m0 G(m)). It is the form below Eq. (17) of arXiv:2503.02196, with
// R = 1. The two phases are defined as in BESIII's generator EvtDToKSpipi0pi0.
Complex lass(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  const auto [mass, width, size, background_phase, resonance_phase, a, r] =
      std::array{in("mass"),
                 in("width"),
                 in("background"),
                 in("background_phase"),
                 in("resonance_phase"),
                 in("scattering_length"),
                 in("effective_range")};
  const Real q2 = decay.q_squared();
  const Complex background = doubled_phase({2 + a * r * q2, 2 * a * sqrt(q2)}, background_phase);
  const Complex resonance = doubled_phase(
      {square(mass) - decay.s, mass * running_width(decay, mass, width, 0)}, resonance_phase);
  return size * elastic_amplitude(background) + elastic_amplitude(resonance) * background;
}

// P(m) exp(i (dB + dR)), with cot(dB) = 1/(a q) + b q/2 and cot(dR) = (m0^2 - s)/(m0 G(m)). P rises
// as 1 + slope sqrt(s/threshold - 1) up to the resonance, and then falls as a Breit-Wigner does.
// The form is that of EvtGen's model EvtDToKpienu. arXiv:2403.10877 prints only its constants.
Complex watson(const TwoBodyDecay& decay, const LineShapeConstants& in) {
  const auto [mass, width, slope, a, b] = std::array{
      in("mass"), in("width"), in("slope"), in("scattering_length"), in("effective_range")};
  const Real q2 = decay.q_squared();
  // With the sign of a in the real part, the phase stays between 0 and pi.
  const Complex background{if_positive(-a, -1, 1) * (2 + a * b * q2), 2 * abs(a) * sqrt(q2)};
  const Complex resonance{square(mass) - decay.s, mass * running_width(decay, mass, width, 0)};

  const Real threshold = square(sqrt(decay.s1) + sqrt(decay.s2));
  const Real rise = 1 + slope * sqrt(max(min(decay.s, square(mass)) / threshold - 1, 0));
  const Real fall = if_positive(decay.s - square(mass), mass * width / sqrt(norm(resonance)), 1);
  return background * resonance * (rise * fall / sqrt(norm(background) * norm(resonance)));
}

}  // namespace

std::vector<LineShape> built_in_line_shapes() {
  using Form = LineShapeConstant::Form;
  const LineShapeConstant mass{"mass", "GeV"};
  const LineShapeConstant width{"width", "GeV"};
  const LineShapeConstant length{"scattering_length", "GeV^-1"};
  const LineShapeConstant range{"effective_range", "GeV^-1"};
  std::vector<LineShape> all{
      {.name = "breit-wigner",
       .meaning = "1/(m0^2 - s - i m0 G(m)), where G runs with the two-body momentum q. G is 0 "
                  "below threshold, and for a pole below threshold q0 is the root of |q0^2|",
       .constants = {mass, width},
       .formula = two_body_width,
       .tags = {{"BW"}},
       .real_factor = resonance_norm},
      {.name = "constant-width",
       .meaning = "1/(m0^2 - s - i m0 G0), which has no threshold",
       .constants = {mass, width},
       .formula = constant_width,
       .needs_two_daughters = false,
       .tags = {{"SBW", false}},
       .real_factor = resonance_norm},
      {.name = "three-body",
       .meaning = "a Breit-Wigner with G(m) = G0 (m0/m) I(m)/I(m0), where I is the rate of the "
                  "decay in 'width_from' over three-body phase space. G is 0 below its threshold",
       .constants = {mass, width, {"width_from", "", Form::decay}},
       .formula = three_body_width,
       .needs_two_daughters = false,
       .real_factor = resonance_norm},
      {.name = "gounaris-sakurai",
       .meaning =
           "a running Breit-Wigner with the dispersive term of two pions. q is 0 below threshold",
       .constants = {mass, width, if_given({"pion_mass", "GeV", Form::number, {0.1, 0.2}})},
       .formula = rho_shape,
       .stable_wave = 1,
       .tags = {{"GounarisSakurai", true, false}, {"GounarisSakurai.IncludeRadiusInWidth"}},
       .real_factor = rho_norm},
      {.name = "f0-500",
       .meaning = "two channels, of two pions with an Adler zero and of four. Each phase-space "
                  "factor is imaginary below its threshold",
       .constants = {mass,
                     {"b1", "GeV"},
                     {"b2", "GeV^-1"},
                     {"a", "GeV^2"},
                     {"g4pi", "GeV"},
                     {"s4pi", "GeV^2"},
                     {"slope4pi", "GeV^-2"}},
       .formula = sigma_shape,
       .has_peak = false,
       .stable_wave = 0,
       .lowest_mass = 2},  // Its channel of four pions is normalised at the pole too.
      {.name = "lass",
       .meaning = "the K pi S wave: a resonance on an effective-range background, with no factor "
                  "m/q. q is 0 below threshold",
       .constants = {mass,
                     width,
                     {"background"},
                     {"background_phase", "rad"},
                     {"resonance_phase", "rad"},
                     length,
                     range},
       .formula = lass,
       .has_peak = false,
       .stable_wave = 0},
      {.name = "watson",
       .meaning = "the K pi S wave of semileptonic analyses: the phase of elastic scattering, with "
                  "a modulus that rises slowly up to the resonance and falls beyond it. q is 0 "
                  "below threshold",
       .constants = {mass, width, {"slope"}, length, range},
       .formula = watson,
       .has_peak = false,
       .stable_wave = 0},
      {.name = "non-resonant",
       .meaning = "the constant 1, which has no threshold",
       .formula = [](const TwoBodyDecay&, const LineShapeConstants&) { return Complex(1); },
       .needs_two_daughters = false,
       .has_peak = false,
       .tags = {{"FormFactor"}, {"None", false}}},
  };
  for (const auto family : {flatte_shapes, dalitz_shapes, k_matrix_shapes, spline_shapes})
    std::ranges::move(family(), std::back_inserter(all));
  return all;
}

}  // namespace recharm
