#include "lib/amplitudes/model/integrals.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/amplitudes/model/point_sets.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/numerics/jackknife.h"

namespace recharm {

std::complex<double> Overlaps::normalised(std::size_t j, std::size_t k) const {
  return (*this)(j, k) / std::sqrt(norm(j) * norm(k));
}

double Overlaps::rate(const std::vector<std::complex<double>>& couplings) const {
  double sum = 0;
  for (std::size_t j = 0; j < size; ++j) {
    for (std::size_t k = 0; k < size; ++k) {
      sum += (couplings.at(j) * std::conj(couplings.at(k)) * (*this)(j, k)).real();
    }
  }
  return sum;
}

void Overlaps::add(const Overlaps& other, double factor) {
  for (std::size_t i = 0; i < lower.size(); ++i) lower[i] += factor * other.lower.at(i);
  volume += factor * other.volume;
}

Integrals::Integrals(const Model& model, const IntegrationOptions& options)
    : names_(model.amplitude_names()), mean_(names_.size()) {
  const PhaseSpace space = phase_space_of(model);
  const PointSets sets(space, options);
  points_ = sets.point_count();
  const OverlapAccumulator accumulator(model, space.weight(Momenta(space.masses())));
  const auto sums = sets.sums(accumulator.formulas(), model.parameters, accumulator.sum_count(),
                              std::bind_front(&OverlapAccumulator::add, &accumulator));
  const auto replicas = transformed(sums, [&](auto& own) { return accumulator.overlaps_of(own); });

  const auto count = static_cast<double>(sets.set_count());
  const auto per_replica = static_cast<double>(sets.set_size());
  for (const Overlaps& replica : replicas) mean_.add(replica, 1 / (count * per_replica));
  for (std::size_t j = 0; j < mean_.size; ++j) {
    if (std::isfinite(mean_.norm(j)) && mean_.norm(j) > 0) continue;
    throw NumericalError(fmt::format("the integral of the amplitude {} is {}", names_[j],
                                     mean_.norm(j) == 0 ? "zero" : "not finite"));
  }
  for (const Overlaps& replica : replicas) {
    Overlaps& others = without_one_.emplace_back(mean_.size);
    others.add(mean_, count / (count - 1));
    others.add(replica, -1 / ((count - 1) * per_replica));
  }
}

std::size_t Integrals::index_of(std::string_view amplitude) const {
  const auto found = std::ranges::find(names_, amplitude);
  if (found == names_.end()) throw InputError(unknown("amplitude", amplitude, names_));
  return found - names_.begin();
}

Estimate Integrals::estimate(const std::function<double(const Overlaps&)>& function) const {
  return estimate_all([&](const Overlaps& overlaps) { return std::vector{function(overlaps)}; })[0];
}

std::vector<Estimate> Integrals::estimate_all(
    const std::function<std::vector<double>(const Overlaps&)>& function) const {
  return jackknife(mean_, without_one_, function);
}

}  // namespace recharm
