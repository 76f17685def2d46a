#include "lib/amplitudes/kinematics/phase_space.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <numbers>
#include <numeric>

#include <fmt/core.h>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/kinematics/two_body.h"
#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

using std::numbers::pi;

// Keeps rounding at the edge of phase space from making a density infinite or negative.
constexpr double tiny = 1e-40;

bool is_composite(Subset subset) { return !std::has_single_bit(subset); }

// The distribution of the squared mass of one subset, between its limits.
class MassRange {
 public:
  MassRange(const Isobar* peak, double lowest, const Real& highest)
      : peak_(peak), low_(variable(lowest * lowest)), length_(variable(square(highest)) - low_) {}

  Real draw(const Real& uniform) const {
    Real x = low_ + length_ * uniform;
    if (peak_ == nullptr) return x;
    return peak_->mass * peak_->mass + scale() * sin(x) / cos(x);
  }

  // One over the density.
  Real spacing(const Real& s) const {
    if (peak_ == nullptr) return length_;
    return length_ * (scale() + scale() * square(offset(s)));
  }

 private:
  double scale() const { return peak_->mass * peak_->width; }
  Real offset(const Real& s) const { return (s - peak_->mass * peak_->mass) / scale(); }
  Real variable(const Real& s) const { return peak_ == nullptr ? s : atan(offset(s)); }

  const Isobar* peak_;
  Real low_;
  Real length_;
};

// A channel as a cascade of two-body decays.
class Cascade {
 public:
  Cascade(const Channel& channel, const std::vector<double>& masses)
      : momenta(masses.size()), channel_(&channel), masses_(&masses) {}

  std::vector<FourVector<Real>> momenta;
  std::map<Subset, Real> drawn;

  // Fills in the momenta of `subset` in its own rest frame, with its decay along z.
  void draw(Subset subset, const Real& s, const Real& mass, bool turns_freely) {
    const std::array parts = split(subset);
    const auto [part_s, part_mass] = part_masses(
        parts, mass,
        [&](Subset part, const MassRange& range) { return drawn[part] = range.draw(next()); });
    const Real q = sqrt(max(momentum_squared(s, part_s[0], part_s[1]), 0));
    for (const std::size_t i : {0, 1}) {
      const Real energy = (s + part_s.at(i) - part_s.at(1 - i)) * 0.5 / mass;
      const Real along_z = i == 0 ? q : -q;
      if (!is_composite(parts.at(i))) {
        momenta.at(std::countr_zero(parts.at(i))) = {energy, 0, 0, along_z};
        continue;
      }
      draw(parts.at(i), part_s.at(i), part_mass.at(i), true);
      // The first azimuth about the parent's axis only turns the whole event.
      turn(parts.at(i), std::exchange(turns_freely, true));
      boost(parts.at(i), energy / part_mass.at(i), along_z / part_mass.at(i));
    }
  }

  // Points the z axis of `subset` into a uniform direction.
  void turn(Subset subset, bool with_azimuth) {
    const Real cos_theta = 2 * next() - 1;
    const Real sin_theta = sqrt(1 - square(cos_theta));
    for_each(subset, [&](const FourVector<Real>& p) -> FourVector<Real> {
      return {p.e, cos_theta * p.x + sin_theta * p.z, p.y, cos_theta * p.z - sin_theta * p.x};
    });
    if (with_azimuth) spin(subset);
  }

  // Turns `subset` about the z axis by a uniform angle.
  void spin(Subset subset) {
    const Complex turn = polar(1, 2 * pi * next());
    for_each(subset, [&](const FourVector<Real>& p) -> FourVector<Real> {
      const auto [x, y] = turn * Complex(p.x, p.y);
      return {p.e, x, y, p.z};
    });
  }

  // The phase space for each unit of volume of the cube, at this event.
  Real jacobian(Subset subset, const Real& s, const Real& mass, const Momenta& event) const {
    const std::array parts = split(subset);
    Real product = 1;
    const auto [part_s, part_mass] =
        part_masses(parts, mass, [&](Subset part, const MassRange& range) {
          product *= range.spacing(event.s(part)) / (2 * pi);
          return event.s(part);
        });
    product *= sqrt(max(momentum_squared(s, part_s[0], part_s[1]), 0) / s) / (4 * pi);
    for (const std::size_t i : {0, 1}) {
      if (is_composite(parts.at(i))) {
        product *= jacobian(parts.at(i), part_s.at(i), part_mass.at(i), event);
      }
    }
    return product;
  }

 private:
  using Pair = std::array<Real, 2>;

  Real next() { return Real::input(inputs_used_++); }

  const Isobar* peak_of(Subset subset) const {
    const auto found = std::ranges::find(*channel_, subset, &Isobar::daughters);
    return found == channel_->end() ? nullptr : &*found;
  }

  // The largest isobar within `subset`, or else its last daughter, and the rest. The narrower
  // peak comes first, because the second mass gets only the range that the first leaves.
  std::array<Subset, 2> split(Subset subset) const {
    Subset part = std::bit_floor(subset);
    for (const Isobar& isobar : *channel_) {
      if (isobar.daughters != subset && (isobar.daughters & ~subset) == 0 &&
          std::popcount(isobar.daughters) > std::popcount(part)) {
        part = isobar.daughters;
      }
    }
    const Subset rest = subset & ~part;
    const bool rest_is_narrower = peak_of(rest) != nullptr && peak_of(part) != nullptr &&
                                  peak_of(rest)->width < peak_of(part)->width;
    return rest_is_narrower ? std::array{rest, part} : std::array{part, rest};
  }

  // The squared masses and the masses of the two parts. `choose` gives that of a composite one.
  template <typename Choose>
  std::pair<Pair, Pair> part_masses(const std::array<Subset, 2>& parts, const Real& parent_mass,
                                    const Choose& choose) const {
    Pair mass{threshold_of(parts[0], *masses_), threshold_of(parts[1], *masses_)};
    Pair s{square(mass[0]), square(mass[1])};
    for (const std::size_t i : {0, 1}) {
      const Subset part = parts.at(i);
      if (!is_composite(part)) continue;
      const MassRange range(peak_of(part), threshold_of(part, *masses_),
                            parent_mass - mass.at(1 - i));
      s.at(i) = choose(part, range);
      mass.at(i) = sqrt(max(s.at(i), tiny));
    }
    return {s, mass};
  }

  void boost(Subset subset, const Real& gamma, const Real& gamma_beta) {
    for_each(subset, [&](const FourVector<Real>& p) -> FourVector<Real> {
      return {gamma * p.e + gamma_beta * p.z, p.x, p.y, gamma * p.z + gamma_beta * p.e};
    });
  }

  template <typename Change>
  void for_each(Subset subset, const Change& change) {
    for (std::size_t i = 0; i < momenta.size(); ++i) {
      if ((subset >> i & 1U) != 0) momenta[i] = change(momenta[i]);
    }
  }

  const Channel* channel_;
  const std::vector<double>* masses_;
  std::size_t inputs_used_ = 0;
};

}  // namespace

PhaseSpace::PhaseSpace(const Decay& decay, std::vector<Channel> channels)
    : PhaseSpace(decay.parent.mass, decay.masses(), std::move(channels)) {}

PhaseSpace::PhaseSpace(Real parent_mass, std::vector<double> masses, std::vector<Channel> channels)
    : parent_mass_(std::move(parent_mass)),
      masses_(std::move(masses)),
      channels_(std::move(channels)) {
  if (masses_.size() < 3 || masses_.size() > 5) {
    throw InputError(fmt::format("a decay has three to five daughters, not {}", masses_.size()));
  }
  const double threshold = std::accumulate(masses_.begin(), masses_.end(), 0.0);
  if (parent_mass_.is_constant() && !(parent_mass_.value() > threshold)) {
    throw InputError(fmt::format("the daughters weigh {:g} GeV, and the parent only {:g} GeV",
                                 threshold, parent_mass_.value()));
  }
  for (Channel& channel : channels_) {
    std::erase_if(channel, [](const Isobar& peak) { return !(peak.mass * peak.width > 0); });
    std::ranges::sort(channel);
  }
  std::ranges::sort(channels_);
  channels_.erase(std::ranges::unique(channels_).begin(), channels_.end());
  if (channels_.empty()) channels_.emplace_back();
  shares_.assign(channels_.size(), 1 / static_cast<double>(channels_.size()));
}

std::size_t PhaseSpace::dimensions(Orientation orientation) const {
  return 3 * masses_.size() - (orientation == Orientation::fixed ? 7 : 4);
}

Momenta PhaseSpace::momenta(std::size_t channel, Orientation orientation) const {
  Cascade cascade(channels_.at(channel), masses_);
  const Subset all = (1U << masses_.size()) - 1;
  cascade.draw(all, square(parent_mass_), parent_mass_, false);
  if (orientation == Orientation::random) {
    cascade.spin(all);
    cascade.turn(all, true);
  }
  return {masses_, std::move(cascade.momenta), std::move(cascade.drawn)};
}

std::vector<Program> PhaseSpace::maps(Orientation orientation) const {
  std::vector<Program> all(channel_count());
  for_each_in_parallel(all.size(), [&](std::size_t channel) {
    all[channel] = Program(momenta(channel, orientation).components());
  });
  return all;
}

std::vector<Real> PhaseSpace::densities(const Momenta& event) const {
  return transformed(channels_, [&](const Channel& channel) {
    const Cascade cascade(channel, masses_);
    return 1 / max(cascade.jacobian(event.all(), square(parent_mass_), parent_mass_, event), tiny);
  });
}

Real PhaseSpace::weight(const Momenta& event) const {
  const std::vector<Real> own = densities(event);
  return 1 / std::inner_product(own.begin(), own.end(), shares_.begin(), Real(0));
}

}  // namespace recharm
