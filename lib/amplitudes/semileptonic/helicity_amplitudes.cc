#include "lib/amplitudes/semileptonic/helicity_amplitudes.h"

#include <array>
#include <cmath>

#include <fmt/core.h>

namespace recharm {
namespace {

// The conformal variable, with its zero placed to make it smallest over the physical range.
Real z_of(const Real& q2, const Recoil& recoil) {
  const Real m = sqrt(recoil.s);
  const Real above = square(recoil.parent_mass + m);
  const Real at_zero = sqrt(sqrt(above * (above - square(recoil.parent_mass - m))));
  const Real root = sqrt(above - q2);
  return (root - at_zero) / (root + at_zero);
}

}  // namespace

Real FormFactors::number(const std::string& key) {
  const auto found = settings_->numbers.find(key);
  if (found == settings_->numbers.end()) {
    throw InputError(settings_->location,
                     fmt::format("this model needs '{}' under 'form_factors'", key));
  }
  used_.insert(key);
  const auto [unit, role] = form_factor_keys.at(key);
  return parameters_->use(
      {.name = key,
       .value = found->second.value,
       .error = found->second.error,
       .fixed = role != Parameter::Role::ratio || settings_->fixed.contains(key),
       .unit = unit,
       .role = role,
       .key = key});
}

Real FormFactors::pole(const std::string& key, const Real& q2) {
  const Real mass = number(key);
  const Setting& given = settings_->numbers.at(key);
  if (!(given.value > std::sqrt(highest_q2_)) || given.value > 100) {
    throw InputError(given.location,
                     fmt::format("'{}' is {:g} GeV, and must lie between the end of the physical "
                                 "range, {:.4g} GeV, and 100 GeV",
                                 key, given.value, std::sqrt(highest_q2_)));
  }
  return 1 / (1 - q2 / square(mass));
}

Real FormFactors::shape(const std::string& pole_key, const Recoil& recoil) {
  Real single = pole(pole_key, recoil.q2);
  if (settings_->shape == FormFactorShape::pole) return single;
  const Real slope = number("slope");
  if (settings_->shape == FormFactorShape::series) {
    return single * (1 + slope * (z_of(recoil.q2, recoil) - z_of(0, recoil)));
  }
  const Setting& given = settings_->numbers.at("slope");
  const double limit = std::pow(settings_->numbers.at(pole_key).value, 2) / highest_q2_;
  if (given.value >= limit) {
    throw InputError(given.location, fmt::format("'slope' puts the second pole into the physical "
                                                 "range; it must be below {:.4g}",
                                                 limit));
  }
  return single / (1 - slope * recoil.q2 / square(number(pole_key)));
}

std::vector<HelicityPart> FormFactors::amplitudes(int spin, int parity, const Recoil& recoil) {
  // The axial current makes a vector, a tensor and a scalar; the vector current makes the others.
  const bool is_natural = parity == (spin % 2 == 0 ? 1 : -1);
  const Real main = shape(is_natural ? "axial_pole" : "vector_pole", recoil);

  const Timelike option = settings_->timelike;
  Real along_q = option == Timelike::pole ? pole("timelike_pole", recoil.q2) : main;
  if (option == Timelike::none || (option == Timelike::none_for_scalars && spin == 0)) along_q = 0;
  // The product of q with the vector that the form factors f+ and A2 multiply.
  const Real along = option == Timelike::along_hadrons ? 2 * recoil.overlap()
                                                       : square(recoil.parent_mass) - recoil.s;
  const Real x = recoil.x();
  const Real q = sqrt(recoil.q2);
  using enum Polarisation;
  if (spin == 0) return {{longitudinal, main * x / q}, {timelike, along_q * along / (2 * q)}};

  const Real m = sqrt(recoil.s);
  const Real scale = is_natural ? recoil.parent_mass + m : recoil.parent_mass - m;
  const Real other = is_natural ? -shape("vector_pole", recoil) : shape("axial_pole", recoil);
  const Real other_ratio = number(is_natural ? "r_v" : "r_a");
  const Real second_ratio = number(is_natural ? "r_2" : "r_v");
  const Real one_over_mq = 1 / (m * q);
  std::vector<HelicityPart> parts{
      {parallel, scale * main},
      {perpendicular, 2 * x * other / scale, other_ratio},
      {longitudinal, recoil.overlap() * scale * main * one_over_mq},
      {longitudinal, -2 * square(x) * main / scale * one_over_mq, second_ratio},
      {timelike, x * scale * along_q * one_over_mq},
      {timelike, -x * along * along_q / scale * one_over_mq, second_ratio}};
  if (spin == 2) {
    for (HelicityPart& part : parts) part.value *= x / (recoil.parent_mass * m);
  }
  return parts;
}

std::vector<std::string> FormFactors::unused() const {
  std::vector<std::string> keys;
  for (const auto& [key, number] : settings_->numbers) {
    if (!used_.contains(key)) keys.push_back(key);
  }
  return keys;
}

std::vector<ConventionDescription> FormFactors::conventions() const {
  constexpr std::array shapes{"each falls as 1/(1 - x), with x = q^2 over its pole mass squared",
                              "each falls as 1/[(1 - x)(1 - slope x)], with x = q^2 over its pole "
                              "mass squared",
                              "each has its pole, times 1 + slope (z(q^2) - z(0))"};
  constexpr std::array treatments{
      "no term along q is added to the current, so A0 = A3 and f0 = f+",
      "A0 = A3 and f0 = f+ at q^2 = 0, and both have the pole 'timelike_pole'",
      "the terms of A2 and f+ point along the momentum of the hadrons",
      "the time-like amplitudes are left out, which breaks A0(0) = A3(0)",
      "the time-like amplitude of spinless hadrons is left out"};
  const auto shape = static_cast<std::size_t>(settings_->shape);
  const auto timelike = static_cast<std::size_t>(settings_->timelike);
  return {{"form factors", form_factor_shape_words.at(shape), shapes.at(shape)},
          {"timelike", timelike_words.at(timelike), treatments.at(timelike)}};
}

}  // namespace recharm
