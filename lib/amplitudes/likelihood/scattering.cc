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
  const Vector start = starts_of(given_);
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    const Model& model = likelihood.samples()[sample].model;
    const auto free = [&](std::size_t amplitude, Role role) {
      const auto unknown = likelihood.unknown_of(sample, model.amplitudes[amplitude], role);
      return unknown && !given_[*unknown].fixed ? unknown : std::nullopt;
    };
    std::vector<std::size_t> references;
    for (std::size_t k = 0; k < model.amplitudes.size(); ++k) {
      if (!free(k, Role::magnitude) && !free(k, Role::real)) references.push_back(k);
    }
    MeanRate& rate = likelihood.part(sample).mean_rate();
    for (std::size_t k = 0; k < model.amplitudes.size(); ++k) {
      // Each part of a Cartesian coupling is scattered as a magnitude is.
      for (const Role size : {Role::magnitude, Role::real, Role::imaginary}) {
        Coupling& coupling = couplings_.emplace_back(
            Coupling{free(k, size), size == Role::magnitude ? free(k, Role::phase) : std::nullopt});
        if (!coupling.magnitude) continue;
        Vector unit = start;
        for (const Role part : {Role::real, Role::imaginary}) {
          if (const auto unknown = free(k, part)) unit[*unknown] = 0;
        }
        unit[*coupling.magnitude] = 1;
        coupling.largest =
            std::sqrt(2 * rate.at(start, references).value / rate.at(unit, {k}).value);
        if (!std::isnormal(coupling.largest)) coupling.magnitude.reset();
      }
    }
  }
  add_inner_couplings();
  add_delta_phases(likelihood);
}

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
    if (unknowns[i].fixed || roles_[i] != Role::ratio) continue;
    const double moved = 2 * std::abs(unknowns[i].start) * std::pow(2 * numbers[i] - 1, 3);
    place(i, {moved, moved}, 0);
  }
  return unknowns;
}

Vector Scattering::like_the_start(Vector point) const {
  for (const auto& [delta, phase] : delta_phases_) {
    // Half a turn of both changes neither coupling.
    const double period = phase ? std::numbers::pi : 2 * std::numbers::pi;
    const double turn = period * std::round((point[delta] - given_[delta].start) / period);
    point[delta] -= turn;
    if (phase) point[*phase] -= turn;
  }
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

// A coupling inside a cascade has no fraction to take a size from, so it keeps its own scale.
void Scattering::add_inner_couplings() {
  for (std::size_t i = 0; i < given_.size(); ++i) {
    const auto has_it = [&](const Coupling& one) { return one.magnitude == i || one.phase == i; };
    if (given_[i].fixed || std::ranges::any_of(couplings_, has_it)) continue;
    if (roles_[i] == Role::phase) couplings_.push_back({std::nullopt, i});
    if (roles_[i] == Role::real || roles_[i] == Role::imaginary)
      couplings_.push_back({i, std::nullopt, 2 * std::abs(given_[i].start)});
  }
}

void Scattering::add_delta_phases(const Likelihood& likelihood) {
  const FreeParameters& free = likelihood.free_parameters();
  const auto may_turn = [&](std::size_t i) {
    return !given_[i].fixed && !free.constraints[i] && std::isinf(given_[i].bounds.low) &&
           std::isinf(given_[i].bounds.high);
  };
  const auto is_unshared = [&](std::size_t i) {
    std::ptrdiff_t uses = 0;
    for (const Binding& binding : free.bindings)
      uses += std::ranges::count(binding.unknown_of, std::optional(i));
    return uses == 1;
  };
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    for (const Amplitude& amplitude : likelihood.samples()[sample].model.amplitudes) {
      const auto delta = likelihood.unknown_of(sample, amplitude, Role::delta_phase);
      const auto phase = likelihood.unknown_of(sample, amplitude, Role::phase);
      if (!delta || !may_turn(*delta)) continue;
      const bool turn_together =
          phase && may_turn(*phase) && is_unshared(*phase) && is_unshared(*delta);
      delta_phases_[*delta] = turn_together ? phase : std::nullopt;
    }
  }
}

}  // namespace recharm
