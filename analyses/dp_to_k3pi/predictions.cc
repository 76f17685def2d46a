// Eqs. (7), (8) and (10), for the results that integrate the model.
#include "analyses/dp_to_k3pi/predictions.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "lib/amplitudes/kinematics/angles.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

Recipe interference_of(const PaperModel& model, const std::string& first,
                       const std::string& second) {
  return [=](const Inputs& in) {
    const std::complex<double> couplings =
        model.coupling(in, first) * std::conj(model.coupling(in, second));
    const Integrals& integrals = model.integrals(in);
    const std::size_t j = integrals.index_of(first);
    const std::size_t k = integrals.index_of(second);
    return integrals.estimate([&](const Overlaps& overlaps) {
      return 2 * (couplings * overlaps.normalised(j, k)).real();
    });
  };
}

void keep_rows(ModelFile& file, const std::vector<std::string>& rows) {
  std::erase_if(file.definition.amplitudes, [&](const AmplitudeDefinition& amplitude) {
    return std::ranges::count(rows, amplitude.name) == 0;
  });
  file.definition.groups.clear();
}

const std::array<Mode, 2>& vv_modes() {
  static const std::array<Mode, 2> modes{
      {{"kstar0_rho", {"I", "II", "III"}, 2}, {"kstarp_rho", {"IV", "V", "VI"}, 3}}};
  return modes;
}

Helicities helicities_of(const Model& model, const Mode& mode, int wave, bool with_i) {
  const Momenta p(model.decay.masses());
  const Subset d = p.all();
  const Subset kstar = 1U | 1U << mode.beside_kaon;
  const Subset rho = d & ~kstar;
  const auto momentum = [&](Subset parent, Subset daughter) {
    return sqrt(momentum_squared(p.s(parent), p.s(daughter), p.s(parent & ~daughter)));
  };
  const auto gamma = [&](Subset v) { return dot(p.sum(v), p.sum(d)) / sqrt(p.s(v) * p.s(d)); };

  // The angles are those of the K+ and the pi+. The two helicity frames share their x axis and
  // have opposite z axes, so the sum of the two azimuths is the angle between the decay planes.
  const Angle<Real> theta1 = helicity_angle(p[0], p.sum(kstar), p.sum(d));
  const Angle<Real> theta3 = helicity_angle(p[1], p.sum(rho), p.sum(d));
  const Angle<Real> phi = azimuth_between(p[1], p[0], p.sum(kstar), p.sum(d));
  const Real angle = in_radians(phi);
  const auto turn = [&](double sign) {
    return with_i ? Complex(phi.cosine, sign * phi.sine) : Complex(exp(sign * angle));
  };

  // Eq. (8).
  const Complex alpha0 = wave == 0 ? 4 * std::numbers::sqrt3 : 0;
  const Complex alpha1(0, wave == 1 ? -8 * std::numbers::sqrt2 : 0);
  const Complex alpha2 = wave == 2 ? -16 * std::sqrt(2.0 / 3) : 0;

  // Eq. (7). The model's own product of propagators holds the barriers.
  const Real q = momentum(d, kstar);
  const Complex common = momentum(kstar, 1U) * momentum(rho, 2U) *
                         model.amplitude(mode.waves.at(wave)).terms.front().dynamics.value();
  const auto transverse = [&](double sign) {
    return (std::sqrt(1.0 / 3) * alpha0 - sign * std::sqrt(0.5) * sqrt(p.s(d)) * q * alpha1 +
            std::sqrt(1.0 / 6) * q * q * alpha2) *
           turn(sign) * (theta1.sine * theta3.sine / 2) * common;
  };
  const Complex longitudinal = (std::sqrt(2.0 / 3) * q * q * alpha2 - std::sqrt(1.0 / 3) * alpha0) *
                               (gamma(kstar) * gamma(rho) * theta1.cosine * theta3.cosine) * common;
  return {transverse(1), longitudinal, transverse(-1)};
}

Amplitude longitudinal_part(const Model& model, const Mode& mode, int wave) {
  Amplitude part = model.amplitude(mode.waves.at(wave));
  part.terms = {{1, helicities_of(model, mode, wave).zero}};
  return part;
}

}  // namespace recharm::dp_to_k3pi
