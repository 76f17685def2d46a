#include "lib/amplitudes/likelihood/sample_response.h"

#include <memory>
#include <numeric>
#include <utility>

#include "lib/base/minimise/vectors.h"

namespace recharm {

SampleResponse::SampleResponse(SampleLikelihood& term, Vector point)
    : term_(&term), point_(std::move(point)), densities_(term.densities(point_)) {
  const FittedEvents& fitted = densities_.events();
  const std::size_t size = point_.size();
  const std::size_t floor_begins = fitted.events.size() - fitted.floor_size;
  const bool is_pure = fitted.purity == 1 && fitted.data_size == fitted.events.size();
  if (is_pure) {
    signal_ = fitted.scale * fitted.total_weight();
    not_signal_ = background_ = subtracted_ = floor_ = Vector(size);
    return;
  }
  const Vector density = densities_.values();
  const auto part = [&](std::size_t first, std::size_t count) {
    const Columns scores = densities_.scores(first, count);
    Vector own(4 * size + 2);
    for (std::size_t row = first; row < first + count; ++row) {
      const double weight = fitted.scale * fitted.events.weights[row];
      const double other = fitted.background[row] / density[row];
      const bool is_floor = row >= floor_begins;
      own[4 * size] += weight * (1 - other);
      own[4 * size + 1] += is_floor ? weight : 0;
      for (std::size_t j = 0; j < size; ++j) {
        const double score = weight * scores[j][row - first];
        own[j] += score * other;
        own[size + j] += score * (other - fitted.floor / density[row]);
        if (row >= fitted.data_size) own[(is_floor ? 3 : 2) * size + j] += score;
      }
    }
    return own;
  };
  const Vector sums = sum_over_blocks(0, fitted.events.size(), 4 * size + 2, part);
  const double* next = sums.data();
  for (Vector* sum : {&not_signal_, &background_, &subtracted_, &floor_}) {
    sum->assign(next, next + size);
    next += size;
  }
  signal_ = next[0];
  floor_weight_ = next[1];
}

// A subtraction moves the floor's share of the total weight, which gives the same first term.
Vector SampleResponse::to_purity(double purity) const {
  return fitting::add(fitting::add(Vector(point_.size()), -1 / purity, not_signal_),
                      1 / (1 - purity), fitting::subtract(subtracted_, background_));
}

void SampleResponse::fill_effects(Events batch, Columns& effects, std::size_t first_column) const {
  if (batch.size() == 0) return;
  const FittedEvents& fitted = densities_.events();
  const Vector backgrounds = accepted().background_densities(batch);
  // The density I/<I> + 1 has no zero, and its scores give the slope of I/<I>.
  const auto plain = std::make_shared<FittedEvents>();
  plain->background.assign(batch.size(), 1);
  plain->events = std::move(batch);
  const Densities own = densities_.at(
      plain, std::make_shared<const Columns>(term_->waves().functions_at(point_, plain->events)));
  const Vector lifted = own.values();
  const Columns scores = own.scores(0, lifted.size());

  const double background_share = 1 - fitted.floor - fitted.purity;
  Vector factors(lifted.size(), signal_);
  for (std::size_t row = 0; row < factors.size() && floor_weight_ > 0; ++row) {
    // The floor's events are these events, or are picked from them.
    factors[row] -=
        floor_weight_ * fitted.purity /
        (fitted.purity * (lifted[row] - 1) + background_share * backgrounds[row] + fitted.floor);
  }
  const Vector& weights = plain->events.weights;
  for (std::size_t j = 0; j < point_.size(); ++j) {
    const std::span<double> column = effects[first_column + j];
    for (std::size_t row = 0; row < lifted.size(); ++row) {
      if (weights[row] == 0) continue;  // The model need not be finite in a veto.
      column[row] = weights[row] *
                    (factors[row] * scores[j][row] * lifted[row] + floor_[j] +
                     not_signal_[j] * (lifted[row] - 2) - background_[j] * (backgrounds[row] - 1));
    }
  }
}

}  // namespace recharm
