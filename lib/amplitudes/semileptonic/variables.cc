#include "lib/amplitudes/semileptonic/variables.h"

#include <algorithm>
#include <numbers>
#include <utility>

#include "lib/amplitudes/kinematics/angles.h"

namespace recharm {

std::vector<Variable> semileptonic_variables(const Decay& decay, const Roles& roles,
                                             const Momenta& event) {
  const Subset leptons = 1U << roles.lepton | 1U << roles.neutrino;
  const FourVector<Real> parent = event.sum(event.all());
  const FourVector<Real> q = event.sum(leptons);
  const FourVector<Real> system = event.sum(event.all() & ~leptons);
  const auto mass_of = [&](std::size_t daughter) { return decay.daughters[daughter].mass; };
  double threshold = 0;
  for (const std::size_t hadron : roles.hadrons) threshold += mass_of(hadron);
  const double lepton = mass_of(roles.lepton);
  const double room = decay.parent.mass - threshold;

  // Of two equal masses the first stays first.
  std::vector<std::size_t> by_mass = roles.hadrons;
  std::ranges::sort(by_mass, {}, [&](std::size_t i) { return std::pair(-mass_of(i), i); });
  FourVector<Real> direction = event[by_mass.front()];
  Real cos_theta_n;
  if (by_mass.size() == 3) {
    const FourVector<Real>& first = event[std::min(by_mass[1], by_mass[2])];
    const FourVector<Real>& second = event[std::max(by_mass[1], by_mass[2])];
    const FourVector<Real> normal = cross(system, second, first);
    cos_theta_n = helicity_angle(normal, system, parent).cosine;
    const Real second_is_faster =
        mass_squared(transverse(first, system)) - mass_squared(transverse(second, system));
    direction = if_positive(second_is_faster, 1, -1) * normal;
  }

  constexpr Interval cosine{-1, 1};
  std::vector<Variable> all{
      {"mass", sqrt(mass_squared(system)), {threshold, decay.parent.mass - lepton}, "GeV"},
      {"q2", max(mass_squared(q), lepton * lepton), {lepton * lepton, room * room}, "GeV^2"},
      {"cos_theta_l", helicity_angle(event[roles.lepton], q, parent).cosine, cosine},
      {"cos_theta_k", helicity_angle(direction, system, parent).cosine, cosine},
      {"chi",
       in_radians(azimuth_between(direction, event[roles.lepton], q, parent)),
       {-std::numbers::pi, std::numbers::pi},
       "rad"}};
  if (by_mass.size() == 3) all.push_back({"cos_theta_n", cos_theta_n, cosine});
  return all;
}

}  // namespace recharm
