#include "lib/amplitudes/kinematics/momenta.h"

#include <bit>
#include <utility>

namespace recharm {

Momenta::Momenta(std::vector<double> masses) : masses_(std::move(masses)) {
  for (std::size_t first = 0; first < 4 * masses_.size(); first += 4) {
    momenta_.push_back({Real::input(first), Real::input(first + 1), Real::input(first + 2),
                        Real::input(first + 3)});
  }
}

Momenta::Momenta(std::vector<double> masses, std::vector<FourVector<Real>> momenta,
                 std::map<Subset, Real> drawn)
    : masses_(std::move(masses)), momenta_(std::move(momenta)), drawn_(std::move(drawn)) {}

FourVector<Real> Momenta::sum(Subset subset) const {
  FourVector<Real> total;
  for (std::size_t i = 0; i < size(); ++i) {
    if ((subset >> i & 1U) != 0) total = total + momenta_[i];
  }
  return total;
}

Real Momenta::s(Subset subset) const {
  if (std::has_single_bit(subset)) return square(masses_.at(std::countr_zero(subset)));
  const auto found = drawn_.find(subset);
  return found == drawn_.end() ? mass_squared(sum(subset)) : found->second;
}

Momenta Momenta::mirror_image() const {
  Momenta image = *this;
  for (FourVector<Real>& p : image.momenta_) p = mirrored(p);
  return image;
}

std::vector<Real> Momenta::components() const {
  std::vector<Real> all;
  for (const auto& [e, x, y, z] : momenta_) all.insert(all.end(), {e, x, y, z});
  return all;
}

}  // namespace recharm
