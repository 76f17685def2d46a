/// \file
/// For tests: hadronic models from a few chains, and events from masses and helicity angles.
#pragma once

#include <cmath>
#include <complex>
#include <string>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/hadronic/assembly.h"
#include "lib/amplitudes/kinematics/events.h"
#include "lib/amplitudes/model/generation.h"

namespace recharm::testing {

using Vector = FourVector<double>;
using Event = std::vector<Vector>;

/// One amplitude for each chain, which is also its name.
inline HadronicDefinition definition_of(const std::vector<std::string>& daughters,
                                        const std::vector<std::string>& chains) {
  HadronicDefinition definition{parse_chain_syntax(chains.at(0)).particle, daughters};
  for (const std::string& chain : chains) {
    definition.amplitudes.push_back({.name = chain, .chains = {{parse_chain_syntax(chain)}}});
  }
  return definition;
}

inline Events flat_events(const Model& model, std::size_t count) {
  return generate(model, {.events = count, .flat = true}).events;
}

inline Events events_of(const std::vector<Event>& list) {
  Events events(list.at(0).size(), list.size());
  for (std::size_t row = 0; row < list.size(); ++row) {
    for (std::size_t i = 0; i < list[row].size(); ++i) events.set_momentum(row, i, list[row][i]);
  }
  return events;
}

/// The events with `change(row, momentum)` in place of each momentum.
template <typename Change>
Events changed(Events events, const Change& change) {
  for (std::size_t row = 0; row < events.size(); ++row) {
    for (std::size_t i = 0; i < events.particles(); ++i) {
      events.set_momentum(row, i, change(row, events.momentum(row, i)));
    }
  }
  return events;
}

inline Events mirror_image(const Events& events) {
  return changed(events, [](std::size_t /*row*/, const Vector& p) { return mirrored(p); });
}

inline std::vector<std::complex<double>> values_at(const Events& events, const Complex& formula,
                                                   const Model& model) {
  const Columns parts =
      Program({formula.re, formula.im}, model.parameters.values())(events.momenta);
  std::vector<std::complex<double>> values(events.size());
  for (std::size_t row = 0; row < values.size(); ++row) {
    values[row] = {parts[0][row], parts[1][row]};
  }
  return values;
}

/// The momentum of either daughter in the rest frame of `mass`.
inline double breakup(double mass, double first, double second) {
  const double energy = (mass * mass + first * first - second * second) / (2 * mass);
  return std::sqrt(energy * energy - first * first);
}

/// A unit vector.
inline Vector direction(double theta, double phi) {
  return {0, std::sin(theta) * std::cos(phi), std::sin(theta) * std::sin(phi), std::cos(theta)};
}

/// Each event is boosted twice, and so also rotated, in a way of its own.
inline Events in_other_frames(const Events& events) {
  return changed(events, [](std::size_t row, const Vector& p) {
    const auto x = static_cast<double>(row + 1);
    const Vector once = in_rest_frame(p, Vector{1} + 0.7 * direction(x, 2.3 * x));
    return in_rest_frame(once, Vector{1} + 0.5 * direction(1.7 * x, 0.6 * x));
  });
}

/// Two daughters of `parent`. The first flies along `unit` in the parent's rest frame, which is
/// reached by a boost with no rotation.
inline Event decayed(const Vector& parent, double first, double second, const Vector& unit) {
  const double q = breakup(std::sqrt(mass_squared(parent)), first, second);
  const Vector at_rest = Vector{std::hypot(first, q)} + q * unit;
  const Vector moving = in_rest_frame(at_rest, mirrored(parent));
  return {moving, parent - moving};
}

/// The parent decays at rest into (0 1) of mass `first` along +z, and (2 3) of mass `second`.
/// Daughters 0 and 2 fly along `u` and `v` in the rest frames of their pairs.
inline Event two_pair_event(const Decay& decay, double first, const Vector& u, double second,
                            const Vector& v) {
  const std::vector<double> m = decay.masses();
  const Event pairs = decayed({decay.parent.mass}, first, second, {0, 0, 0, 1});
  const Event a = decayed(pairs[0], m[0], m[1], u);
  const Event b = decayed(pairs[1], m[2], m[3], v);
  return {a[0], a[1], b[0], b[1]};
}

/// The parent decays at rest into (0 1 2) of mass `triple` along +z, and daughter 3. In the rest
/// frame of the triple, (0 1) of mass `pair` flies along `k`; and in that of the pair, daughter 0
/// along `u`.
inline Event cascade_event(const Decay& decay, double triple, double pair, const Vector& k,
                           const Vector& u) {
  const std::vector<double> m = decay.masses();
  const Event top = decayed({decay.parent.mass}, triple, m[3], {0, 0, 0, 1});
  const Event middle = decayed({triple}, pair, m[2], k);
  const Event bottom = decayed(middle[0], m[0], m[1], u);
  const auto moving = [&](const Vector& p) { return in_rest_frame(p, mirrored(top[0])); };
  return {moving(bottom[0]), moving(bottom[1]), moving(middle[1]), top[1]};
}

}  // namespace recharm::testing
