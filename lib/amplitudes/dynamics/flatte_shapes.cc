// A resonance that couples to several channels: S. M. Flatte, Phys. Lett. B 63 (1976) 224. Papers
// differ in what their couplings mean, and so in their units.
#include <cmath>

#include "lib/amplitudes/dynamics/breit_wigner.h"
#include "lib/amplitudes/dynamics/shape_families.h"

namespace recharm {
namespace {

// The partial width over rho, from a coupling and the mass.
using PartialWidth = Real (*)(const Real& coupling, const Real& mass);

// Below its threshold a channel is continued analytically, and shifts the mass.
Complex flatte(const TwoBodyDecay& decay, const LineShapeConstants& in, PartialWidth partial) {
  const Real mass = in("mass");
  Complex width;
  for (const auto& [coupling, mass1, mass2] : in.channels("channels"))
    width = width + partial(coupling, mass) * phase_space_factor(decay.s, mass1, mass2);
  if (in.word("below_threshold") == "zero") width.im = 0;
  if (in.has("adler_zero")) {
    const Real zero = in("adler_zero");
    width = width * ((decay.s - zero) / (square(mass) - zero));
  }
  const Complex propagator = breit_wigner(decay.s - mass * width.im, mass, width.re);
  return in.word("numerator") == "one" ? propagator : unit_area_factor(mass, width) * propagator;
}

LineShape flatte_record(const std::string& name, const std::string& sum, const std::string& unit,
                        PartialWidth partial) {
  return {.name = name,
          .meaning = "1/(m0^2 - s - i " + sum +
                     "). Each rho is imaginary below the threshold of its channel, unless "
                     "'below_threshold' is zero",
          .constants = {{"mass", "GeV"},
                        {"channels", unit, LineShapeConstant::Form::channels, {0, HUGE_VAL}, "g"},
                        choice_of("below_threshold", {"continued", "zero"}),
                        if_given({"adler_zero", "GeV^2"}),
                        choice_of("numerator", {"one", "unit-area"})},
          .formula = [partial](const TwoBodyDecay& decay,
                               const LineShapeConstants& in) { return flatte(decay, in, partial); },
          .needs_two_daughters = false};
}

}  // namespace

std::vector<LineShape> flatte_shapes() {
  return {flatte_record("flatte", "m0 sum(g rho)", "GeV",
                        [](const Real& g, const Real& /*mass*/) { return g; }),
          flatte_record("flatte-squared", "sum(g^2 rho)", "GeV",
                        [](const Real& g, const Real& mass) { return square(g) / mass; }),
          flatte_record("flatte-absorbed", "sum(g rho)", "GeV^2",
                        [](const Real& g, const Real& mass) { return g / mass; })};
}

}  // namespace recharm
