#include "lib/model/integrals.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "lib/formula/program.h"
#include "lib/io/error.h"
#include "lib/io/text.h"
#include "lib/model/values.h"
#include "lib/numerics/jackknife.h"
#include "lib/numerics/parallel.h"

namespace recharm {
namespace {

// Sums the products of the amplitudes over weighted events.
class Accumulator {
 public:
  Accumulator(const Model& model, const Real& weight) : size_(model.amplitudes.size()) {
    const Real root = sqrt(weight);
    for (std::size_t helicity = 0; helicity < model.helicities.size(); ++helicity) {
      for (const Amplitude& amplitude : model.amplitudes) {
        const Complex value = root * amplitude.value(helicity);
        parts_.insert(parts_.end(), {value.re, value.im});
      }
    }
    parts_.push_back(weight);
  }

  const std::vector<Real>& formulas() const { return parts_; }

  void add(const Columns& values, Overlaps& sums) const {
    for (std::size_t first = 0; first + 1 < parts_.size(); first += 2 * size_) {
      add_products(values, first, size_, sums.lower);
    }
    const std::span<const double> weights = values[parts_.size() - 1];
    sums.volume += std::reduce(weights.begin(), weights.end());
  }

 private:
  std::size_t size_;
  std::vector<Real> parts_;
};

void check(const Model& model, const Overlaps& overlaps) {
  for (std::size_t j = 0; j < overlaps.size; ++j) {
    if (std::isfinite(overlaps.norm(j)) && overlaps.norm(j) > 0) continue;
    throw NumericalError(fmt::format("the integral of the amplitude {} is {}",
                                     model.amplitudes[j].name,
                                     overlaps.norm(j) == 0 ? "zero" : "not finite"));
  }
}

}  // namespace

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
  const PhaseSpace space = model.phase_space();
  const PointSets sets(space, options);
  points_ = sets.count() * sets.size();
  const Accumulator accumulator(model, space.weight(Momenta(space.masses())));
  std::vector<Overlaps> replicas(sets.count(), mean_);
  sets.run(accumulator.formulas(), model.parameters,
           [&](std::size_t set, const Columns& values) { accumulator.add(values, replicas[set]); });

  const auto count = static_cast<double>(sets.count());
  const auto per_replica = static_cast<double>(sets.size());
  for (const Overlaps& replica : replicas) mean_.add(replica, 1 / (count * per_replica));
  check(model, mean_);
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

Events integration_points(const Model& model, const IntegrationOptions& options) {
  const PhaseSpace space = model.phase_space();
  const PointSets sets(space, options);
  const Momenta event(space.masses());
  std::vector<Real> formulas = event.components();
  formulas.push_back(space.weight(event));

  Events points(event.size(), sets.count() * sets.size());
  points.weights.resize(points.size());
  std::vector<std::size_t> filled(sets.count());
  sets.run(formulas, {}, [&](std::size_t set, const Columns& values) {
    const std::size_t first = set * sets.size() + filled[set];
    for (std::size_t column = 0; column < points.momenta.width(); ++column) {
      std::ranges::copy(values[column], &points.momenta[column][first]);
    }
    std::ranges::copy(values[values.width() - 1], &points.weights[first]);
    filled[set] += values.size();
  });
  return points;
}

Overlaps mean_overlaps(const Model& model, const Events& events) {
  expect_daughters_of(model.decay, events);
  if (std::ranges::any_of(events.weights, [](double weight) { return !(weight >= 0); })) {
    throw InputError("events to integrate over cannot have a negative weight");
  }
  const Accumulator accumulator(model, 1);
  const Program amplitudes(accumulator.formulas(), model.parameters.values());
  const std::size_t width = accumulator.formulas().size();

  constexpr std::size_t task_size = 64 * block_size;
  Overlaps mean(model.amplitudes.size());
  std::vector<Overlaps> sums((events.size() + task_size - 1) / task_size, mean);
  for_each_in_parallel(sums.size(), [&](std::size_t task) {
    const std::size_t end = std::min(events.size(), (task + 1) * task_size);
    Columns values(width, block_size);
    for (std::size_t first = task * task_size; first < end; first += block_size) {
      if (end - first < block_size) values = Columns(width, end - first);
      amplitudes.run(events.momenta, first, values);
      for (std::size_t row = 0; row < values.size() && !events.weights.empty(); ++row) {
        const double root = std::sqrt(events.weights[first + row]);
        for (std::size_t column = 0; column + 1 < width; ++column) values[column][row] *= root;
        values[width - 1][row] = events.weights[first + row];
      }
      accumulator.add(values, sums[task]);
    }
  });
  for (const Overlaps& sum : sums) mean.add(sum, 1 / static_cast<double>(events.size()));
  return mean;
}

}  // namespace recharm
