#include "lib/amplitudes/model/overlap_sum.h"

#include <algorithm>

#include "lib/amplitudes/model/charges.h"
#include "lib/amplitudes/model/values.h"
#include "lib/base/io/error.h"

namespace recharm {

OverlapAccumulator::OverlapAccumulator(const Model& model, const Real& weight)
    : size_(model.amplitudes.size()) {
  const Real root = sqrt(weight);
  for (std::size_t helicity = 0; helicity < model.helicities.size(); ++helicity) {
    for (const Amplitude& amplitude : model.amplitudes) {
      const Complex value = root * amplitude.value(helicity);
      parts_.insert(parts_.end(), {value.re, value.im});
    }
  }
  parts_.push_back(weight);
}

void OverlapAccumulator::add(const Columns& values, std::span<double> sums) const {
  for (std::size_t first = 0; first + 1 < parts_.size(); first += 2 * size_)
    add_products(values.view().columns(first, 2 * size_), sums);
  add_sums(values.view().columns(parts_.size() - 1, 1), sums.last(1));
}

Overlaps OverlapAccumulator::overlaps_of(std::span<const double> sums) const {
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

OverlapSum::OverlapSum(const Model& model, const std::set<std::size_t>& varying)
    : decay_(model.decay),
      accumulator_(model, Real::input(4 * decay_.daughters.size())),
      program_(accumulator_.formulas(), model.parameters.values(), {varying}) {}

Overlaps OverlapSum::operator()(const EventStream& events,
                                std::span<const double> parameters) const {
  const Program program = program_.at(parameters);
  const std::vector<double> ones(EventStream::batch_size, 1);
  const auto add = [&](const Events& batch, std::span<double> sums) {
    if (batch.size() == 0) return;
    expect_daughters_of(decay_, batch);
    if (std::ranges::any_of(batch.weights, [](double weight) { return !(weight >= 0); }))
      throw InputError("events to integrate over cannot have a negative weight");
    const EventColumns columns(batch, batch.weights.empty() ? ones : batch.weights);
    const InputColumns inputs = columns;
    Columns values;
    for (std::size_t first = 0; first < batch.size(); first += block_size) {
      const std::size_t rows = std::min(block_size, batch.size() - first);
      if (values.size() != rows) values = Columns::unfilled(program.width(), rows);
      program.run(inputs, first, values);
      accumulator_.add(values, sums);
    }
  };
  return accumulator_.overlaps_of(sum_over(events, accumulator_.sum_count(), add));
}

Overlaps sum_overlaps(const Model& model, const EventStream& events) {
  return OverlapSum(model)(events, model.parameters.values());
}

}  // namespace recharm
