#include "lib/amplitudes/likelihood/scattering.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/base/numerics/random.h"

namespace recharm {

Scattering::Scattering(Likelihood& likelihood, std::vector<Unknown> unknowns, std::uint64_t seed)
    : given_(std::move(unknowns)), seed_(seed), roles_(likelihood.free_parameters().roles) {
  using Role = Parameter::Role;
  const Vector start = starts_of(given_);
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    const Model& model = likelihood.samples()[sample].model;
    const auto free = [&](std::size_t amplitude, Role role) {
      const auto unknown = likelihood.unknown_of(sample, model.amplitudes[amplitude], role);
      return unknown && !given_[*unknown].fixed ? unknown : std::nullopt;
    };
    std::vector<std::size_t> references;
    for (std::size_t k = 0; k < model.amplitudes.size(); ++k) {
      if (!free(k, Role::magnitude)) references.push_back(k);
    }
    MeanRate& rate = likelihood.part(sample).mean_rate();
    for (std::size_t k = 0; k < model.amplitudes.size(); ++k) {
      Coupling& coupling =
          couplings_.emplace_back(Coupling{free(k, Role::magnitude), free(k, Role::phase)});
      if (!coupling.magnitude) continue;
      Vector unit = start;
      unit[*coupling.magnitude] = 1;
      coupling.largest = std::sqrt(2 * rate.at(start, references).value / rate.at(unit, {k}).value);
      if (!std::isnormal(coupling.largest)) coupling.magnitude.reset();
    }
  }
}

bool Scattering::moves_anything() const { return starts_of(start(1)) != starts_of(given_); }

std::vector<Unknown> Scattering::start(std::size_t index) const {
  std::vector<Unknown> unknowns = given_;
  if (index == 0) return unknowns;
  Vector numbers(unknowns.size());
  RandomStream(seed_, Purpose::starts).draw(index, numbers);
  const auto place = [&](std::size_t i, const Interval& range, double uniform) {
    const Interval& bounds = unknowns[i].bounds;
    const double low = std::clamp(range.low, bounds.low, bounds.high);
    unknowns[i].start = low + uniform * (std::clamp(range.high, bounds.low, bounds.high) - low);
  };
  for (const auto& [magnitude, phase, largest] : couplings_) {
    if (phase)
      place(*phase,
            {unknowns[*phase].start - std::numbers::pi, unknowns[*phase].start + std::numbers::pi},
            numbers[*phase]);
    if (magnitude) place(*magnitude, {-largest, largest}, numbers[*magnitude]);
  }
  // From a ratio that is far too large, the way downhill leads through infinity.
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    if (unknowns[i].fixed || roles_[i] != Parameter::Role::ratio) continue;
    const double moved = 2 * std::abs(unknowns[i].start) * std::pow(2 * numbers[i] - 1, 3);
    place(i, {moved, moved}, 0);
  }
  return unknowns;
}

Vector Scattering::like_the_start(Vector point) const {
  for (std::size_t i = 0; i < point.size(); ++i) {
    const Unknown& phase = given_[i];
    if (!phase.phase_of || phase.fixed || std::isfinite(phase.bounds.low) ||
        std::isfinite(phase.bounds.high))
      continue;
    double& magnitude = point[*phase.phase_of];
    const Unknown& given = given_[*phase.phase_of];
    if ((magnitude < 0) != (given.start < 0) && given.bounds.contains(-magnitude)) {
      magnitude = -magnitude;
      point[i] += std::numbers::pi;
    }
    point[i] = phase.start + std::remainder(point[i] - phase.start, 2 * std::numbers::pi);
  }
  return point;
}

}  // namespace recharm
