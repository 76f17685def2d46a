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

namespace recharm {
namespace {

// The real and imaginary parts of the amplitudes times the root of a weight, and the sums of their
// products. The last formula and the last sum are those of the weight.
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
  std::size_t sum_count() const { return 4 * size_ * size_ + 1; }

  void add(const Columns& values, std::span<double> sums) const {
    for (std::size_t first = 0; first + 1 < parts_.size(); first += 2 * size_)
      add_products(values.view().columns(first, 2 * size_), sums);
    const std::span<const double> weights = values[parts_.size() - 1];
    sums.back() += std::reduce(weights.begin(), weights.end());
  }

  Overlaps overlaps_of(std::span<const double> sums) const {
    const auto sum = [&](std::size_t a, std::size_t b) {
      return sums[std::max(a, b) * 2 * size_ + std::min(a, b)];
    };
    Overlaps made(size_);
    for (std::size_t j = 0; j < size_; ++j) {
      for (std::size_t k = 0; k <= j; ++k) {
        made.lower[j * size_ + k] = {sum(2 * j, 2 * k) + sum(2 * j + 1, 2 * k + 1),
                                     sum(2 * j + 1, 2 * k) - sum(2 * j, 2 * k + 1)};
      }
    }
    made.volume = sums.back();
    return made;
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
  std::vector sums(sets.count(), std::vector<double>(accumulator.sum_count()));
  sets.run(accumulator.formulas(), model.parameters,
           [&](std::size_t set, const Columns& values) { accumulator.add(values, sums[set]); });
  std::vector<Overlaps> replicas(sets.count());
  std::ranges::transform(sums, replicas.begin(),
                         [&](const auto& own) { return accumulator.overlaps_of(own); });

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

SharedStream integration_points(const Model& model, const IntegrationOptions& options) {
  return std::make_shared<const PointSets>(model.phase_space(), options);
}

struct OverlapSum::Prepared {
  Decay decay;
  Accumulator accumulator;
  Program program;
};

OverlapSum::OverlapSum(const Model& model, const std::set<std::size_t>& varying) {
  const Accumulator accumulator(model, Real::input(4 * model.decay.daughters.size()));
  prepared_ = std::make_shared<const Prepared>(
      Prepared{model.decay, accumulator,
               Program(accumulator.formulas(), model.parameters.values(), {varying})});
}

Overlaps OverlapSum::operator()(const EventStream& events,
                                std::span<const double> parameters) const {
  const auto& [decay, accumulator, general] = *prepared_;
  const Program program = general.at(parameters);
  const std::vector<double> ones(EventStream::batch_size, 1);
  const auto add = [&](const Events& batch, std::span<double> sums) {
    if (batch.size() == 0) return;
    expect_daughters_of(decay, batch);
    if (std::ranges::any_of(batch.weights, [](double weight) { return !(weight >= 0); }))
      throw InputError("events to integrate over cannot have a negative weight");
    const InputColumns inputs(batch.momenta, {batch.weights.empty() ? ones : batch.weights});
    Columns values;
    for (std::size_t first = 0; first < batch.size(); first += block_size) {
      const std::size_t rows = std::min(block_size, batch.size() - first);
      if (values.size() != rows) values = Columns(program.width(), rows);
      program.run(inputs, first, values);
      accumulator.add(values, sums);
    }
  };
  return accumulator.overlaps_of(sum_over(events, accumulator.sum_count(), add));
}

Overlaps sum_overlaps(const Model& model, const EventStream& events) {
  return OverlapSum(model)(events, model.parameters.values());
}

}  // namespace recharm
