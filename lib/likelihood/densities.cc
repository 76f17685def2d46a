#include "lib/likelihood/densities.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "lib/formula/kernels.h"
#include "lib/numerics/parallel.h"

namespace recharm {

// For some events: the total amplitude of each helicity, then the signal's term in the density.
struct Densities::Block {
  Columns columns;

  double* re(std::size_t helicity) { return columns[2 * helicity].data(); }
  double* im(std::size_t helicity) { return columns[2 * helicity + 1].data(); }
  double* signal() { return columns[columns.width() - 1].data(); }
};

Densities::Densities(std::shared_ptr<const FittedEvents> events,
                     std::shared_ptr<const Columns> functions, std::size_t helicities,
                     Coefficients coefficients, Sloped mean_rate)
    : events_(std::move(events)),
      functions_(std::move(functions)),
      helicities_(helicities),
      coefficients_(std::move(coefficients)),
      mean_rate_(std::move(mean_rate)) {}

const double* Densities::part(std::size_t helicity, std::size_t function, std::size_t imaginary,
                              std::size_t first) const {
  return &(
      *functions_)[helicity * functions_->width() / helicities_ + 2 * function + imaginary][first];
}

Densities::Block Densities::block(std::size_t first, std::size_t count) const {
  Block made{Columns(2 * helicities_ + 1, count)};
  double* const signal = made.signal();
  const double norm = events_->purity / mean_rate_.value;
  for (std::size_t h = 0; h < helicities_; ++h) {
    double* const re = made.re(h);
    double* const im = made.im(h);
    for (std::size_t j = 0; j < coefficients_.values.size(); ++j) {
      const double a = coefficients_.values[j].real();
      const double b = coefficients_.values[j].imag();
      const double* const x = part(h, j, 0, first);
      const double* const y = part(h, j, 1, first);
      for (std::size_t i = 0; i < count; ++i) {
        re[i] += a * x[i] - b * y[i];
        im[i] += a * y[i] + b * x[i];
      }
    }
    for (std::size_t i = 0; i < count; ++i) signal[i] += norm * (re[i] * re[i] + im[i] * im[i]);
  }
  return made;
}

Sloped Densities::negative_log_likelihood() const {
  const std::size_t functions = functions_->width() / helicities_ / 2;
  const double norm = events_->purity / mean_rate_.value;
  // The products of Coefficients::gradient(), the weight of the signal, and the log-likelihood.
  const Vector sums = sum_over_blocks(
      0, events_->events.size(), 2 * functions + 2, [&](std::size_t first, std::size_t count) {
        Block totals = block(first, count);
        Vector own(2 * functions + 2);
        for (std::size_t i = 0; i < count; ++i) {
          const double weight = events_->scale * events_->events.weights[first + i];
          const double density = totals.signal()[i] + events_->background[first + i];
          own[2 * functions] += weight * totals.signal()[i] / density;
          own.back() += weight * std::log(density);
          const double factor = weight * norm / density;
          for (std::size_t h = 0; h < helicities_; ++h) {
            totals.re(h)[i] *= factor;
            totals.im(h)[i] *= factor;
          }
        }
        const auto dot = [&](const double* a, const double* b) {
          return std::transform_reduce(a, a + count, b, 0.0);
        };
        for (std::size_t h = 0; h < helicities_; ++h) {
          for (std::size_t m = 0; m < functions; ++m) {
            const double* const x = part(h, m, 0, first);
            const double* const y = part(h, m, 1, first);
            own[2 * m] += dot(totals.re(h), x) + dot(totals.im(h), y);
            own[2 * m + 1] += dot(totals.re(h), y) - dot(totals.im(h), x);
          }
        }
        return own;
      });

  std::vector<std::complex<double>> products(functions);
  for (std::size_t m = 0; m < functions; ++m) products[m] = {-sums[2 * m], -sums[2 * m + 1]};
  return {-sums.back(), fitting::add(coefficients_.gradient(products),
                                     sums[2 * functions] / mean_rate_.value, mean_rate_.gradient)};
}

std::vector<double> Densities::values() const {
  std::vector<double> all = events_->background;
  Block totals = block(0, all.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] += totals.signal()[i];
  return all;
}

Columns Densities::scores(std::size_t first, std::size_t count) const {
  Block totals = block(first, count);
  Columns scores(coefficients_.unknowns, count);
  for (std::size_t h = 0; h < helicities_; ++h) {
    const double* const re = totals.re(h);
    const double* const im = totals.im(h);
    for (const auto& [unknown, function, factor] : coefficients_.slopes) {
      const double a = factor.real();
      const double b = factor.imag();
      const double* const x = part(h, function, 0, first);
      const double* const y = part(h, function, 1, first);
      double* const score = scores[unknown].data();
      for (std::size_t i = 0; i < count; ++i) {
        score[i] += re[i] * (a * x[i] - b * y[i]) + im[i] * (a * y[i] + b * x[i]);
      }
    }
  }
  const double* const signal = totals.signal();
  const double* const background = &events_->background[first];
  for (std::size_t unknown = 0; unknown < scores.width(); ++unknown) {
    double* const score = scores[unknown].data();
    for (std::size_t i = 0; i < count; ++i) {
      score[i] = (2 * events_->purity * score[i] - signal[i] * mean_rate_.gradient[unknown]) /
                 (mean_rate_.value * (signal[i] + background[i]));
    }
  }
  return scores;
}

Vector sum_over_blocks(std::size_t begin, std::size_t end, std::size_t size,
                       const std::function<Vector(std::size_t, std::size_t)>& part) {
  constexpr std::size_t task_size = 16 * block_size;
  Matrix sums((end - begin + task_size - 1) / task_size, Vector(size));
  for_each_in_parallel(sums.size(), [&](std::size_t task) {
    const std::size_t last = std::min(end, begin + (task + 1) * task_size);
    for (std::size_t first = begin + task * task_size; first < last; first += block_size) {
      sums[task] =
          fitting::add(std::move(sums[task]), 1, part(first, std::min(block_size, last - first)));
    }
  });
  Vector total(size);
  for (const Vector& sum : sums) total = fitting::add(std::move(total), 1, sum);
  return total;
}

}  // namespace recharm
