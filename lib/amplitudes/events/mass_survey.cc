#include "lib/amplitudes/events/mass_survey.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

// A wrong momentum scale may move the parent by this share of its mass. The mesons that could be
// taken for each other, as B0 and Bs, are further apart.
constexpr double scale_bias = 0.01;

// The offset of a daughter's mass, from that of its square.
double in_mev(double squared_offset, double mass) {
  const double squared = mass * mass + squared_offset;
  return 1000 * (std::copysign(std::sqrt(std::abs(squared)), squared) - mass);
}

}  // namespace

bool MassScatter::add(const MassOffset& offset) {
  const double inverse = 1 / offset.tolerance;
  const double weight = inverse * inverse;
  const double distance = std::abs(offset.value) * inverse;
  weight_ += weight;
  weight_squares_ += weight * weight;
  sum_ += weight * offset.value;
  squares_ += distance * distance;
  tolerance_ += inverse;
  largest_ = std::max(largest_, std::abs(offset.value));
  const bool is_off = !(distance <= 1);
  if (is_off || !offset.is_blurred) ++(distance < 0.1 ? exact_ : inexact_);
  return is_off && ++off_ == 1;
}

void MassScatter::add(const MassScatter& later) {
  for (const auto count : {&MassScatter::off_, &MassScatter::exact_, &MassScatter::inexact_})
    this->*count += later.*count;
  for (const auto sum : {&MassScatter::weight_, &MassScatter::weight_squares_, &MassScatter::sum_,
                         &MassScatter::squares_, &MassScatter::tolerance_})
    this->*sum += later.*sum;
  largest_ = std::max(largest_, later.largest_);
}

bool MassScatter::has_strays() const { return is_off_shell() && 9 * (inexact_ - 1) < exact_; }

double MassScatter::scatter() const {
  return std::sqrt(std::max(0.0, squares_ / weight_ - mean() * mean()));
}

bool MassScatter::is_displaced(double bias) const {
  if (!is_off_shell()) return false;
  // Few rows give a poor mean, and too small a scatter.
  const double worth = weight_ * weight_ / weight_squares_;
  const double scatters = 1 + 4 / std::sqrt(worth) + 20 / (worth * worth);
  return !(std::abs(mean()) <= bias + tolerance_ / weight_ + scatters * scatter());
}

MassSurvey::MassSurvey(const Decay& decay)
    : decay_(&decay), masses_(decay.daughters.size() + 1), first_off_(masses_.size()) {}

bool MassSurvey::add(const Daughters& momenta, const FourVector<double>& sum,
                     const std::string& file, int line) {
  bool is_sound = true;
  const auto take = [&](std::size_t i, const MassOffset& offset) {
    if (masses_[i].add(offset)) first_off_[i] = {{file, line}, momenta};
    is_sound =
        is_sound && std::abs(offset.value) <= offset.tolerance && std::isfinite(offset.tolerance);
  };
  for (std::size_t i = 0; i < momenta.size(); ++i) {
    take(i, daughter_offset(momenta[i], decay_->daughters[i].mass, Leeway::constrained));
    is_sound = is_sound && !(momenta[i].e <= 0);
  }
  take(momenta.size(), parent_offset(sum, decay_->parent.mass, Leeway::constrained));
  return is_sound;
}

void MassSurvey::add(const MassSurvey& later) {
  for (std::size_t i = 0; i < masses_.size(); ++i) {
    if (!masses_[i].is_off_shell()) first_off_[i] = later.first_off_[i];
    masses_[i].add(later.masses_[i]);
  }
}

bool MassSurvey::is_off_shell() const {
  return std::ranges::any_of(masses_, &MassScatter::is_off_shell);
}

bool MassSurvey::is_displaced(std::size_t mass, bool is_sideband) const {
  if (mass < decay_->daughters.size()) return masses_[mass].is_displaced();
  return !is_sideband && masses_[mass].is_displaced(scale_bias * decay_->parent.mass);
}

bool MassSurvey::is_displaced(bool is_sideband) const {
  for (std::size_t i = 0; i < masses_.size(); ++i) {
    if (is_displaced(i, is_sideband)) return true;
  }
  return false;
}

std::optional<MassSurvey::Fault> MassSurvey::fault(bool is_sideband) const {
  for (std::size_t i = 0; i < masses_.size(); ++i) {
    const MassScatter& own = masses_[i];
    const bool is_parent = i == decay_->daughters.size();
    const Body& body = is_parent ? decay_->parent : decay_->daughters[i];
    if (!own.has_strays() && !is_displaced(i, is_sideband)) continue;

    const Daughters& row = first_off_[i].momenta;
    const std::string found =
        is_parent
            ? fmt::format("the daughters have the invariant mass {:.6g} GeV, expected {:.6g} ({})",
                          std::sqrt(mass_squared(sum_on_shell(row, *decay_))), body.mass, body.name)
            : fmt::format("particle {} ({}) has E^2 - p^2 = {:.6g} GeV^2, expected {:.6g}", i + 1,
                          body.name, mass_squared(row[i]), body.mass * body.mass);
    return Fault{
        first_off_[i],
        own.has_strays()
            ? found + ", which nearly all other rows have"
            : fmt::format("{}, and the mean of the rows is {:.3g} MeV off, which their "
                          "scatter does not explain",
                          found, is_parent ? 1000 * own.mean() : in_mev(own.mean(), body.mass))};
  }
  return std::nullopt;
}

std::string MassSurvey::offsets() const {
  const MassScatter& parent = masses_.back();
  std::vector<std::string> parts{fmt::format(
      "the mass of the {} was off by {:.1f} +- {:.1f} MeV, and by {:.1f} MeV at most",
      decay_->parent.name, 1000 * parent.mean(), 1000 * parent.scatter(), 1000 * parent.largest())};
  for (std::size_t i = 0; i < decay_->daughters.size(); ++i) {
    const auto& [name, mass] = decay_->daughters[i];
    const MassScatter& own = masses_[i];
    if (!own.is_off_shell()) continue;
    parts.push_back(fmt::format(
        "that of the {} by {:.1f} +- {:.1f} MeV", name, in_mev(own.mean(), mass),
        (in_mev(own.mean() + own.scatter(), mass) - in_mev(own.mean() - own.scatter(), mass)) / 2));
  }
  return join(parts, "; ");
}

}  // namespace recharm
