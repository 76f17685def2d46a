#include "lib/amplitudes/likelihood/densities.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

// The density as a formula. The parameters are the purity over the mean rate, the gradient of the
// logarithm of that rate, the coefficients of the waves, and the factors of their slopes.
class DensityFormulas {
 public:
  explicit DensityFormulas(const Waves& waves)
      : layout_(waves.at(Vector(waves.binding().unknowns))), functions_(waves.function_count()) {
    for (std::size_t h = 0; h < waves.helicity_count(); ++h) {
      Complex& total = totals_.emplace_back();
      for (std::size_t j = 0; j < layout_.values.size(); ++j) {
        // Term by term, so that each product is fused with its sum.
        const auto [a, b] = coefficient(j);
        const auto [x, y] = function(h, j);
        total = {total.re + a * x - b * y, total.im + a * y + b * x};
      }
      signal_ += Real::parameter(0) * norm(total);
    }
    density_ = signal_ + Real::input(2 * functions_ * totals_.size() + 1);
  }

  // For each helicity the total amplitude, times the weight over the density. Then the weight of
  // the signal, the weighted logarithm, and the density.
  Program terms() const {
    const Real weight = Real::input(2 * functions_ * totals_.size());
    std::vector<Real> all;
    for (const Complex& total : totals_)
      all.insert(all.end(), {total.re * (weight / density_), total.im * (weight / density_)});
    // The logarithm of a kernel is finite even at 0.
    const Real logarithm = if_positive(density_, log(density_), NAN);
    all.insert(all.end(), {signal_ * (weight / density_), weight * logarithm, density_});
    return program_of(all);
  }

  Program scores() const {
    std::vector<Real> all(layout_.unknowns);
    for (std::size_t i = 0; i < layout_.slopes.size(); ++i) {
      Complex product;
      for (std::size_t h = 0; h < totals_.size(); ++h)
        product = product + conj(totals_[h]) * function(h, layout_.slopes[i].function);
      all[layout_.slopes[i].unknown] += (coefficient(layout_.values.size() + i) * product).re;
    }
    for (std::size_t u = 0; u < all.size(); ++u) {
      all[u] = all[u] * (2 * Real::parameter(0) / density_) -
               Real::parameter(1 + u) * (signal_ / density_);
    }
    return program_of(all);
  }

 private:
  Complex function(std::size_t helicity, std::size_t index) const {
    const std::size_t column = 2 * (helicity * functions_ + index);
    return {Real::input(column), Real::input(column + 1)};
  }
  Complex coefficient(std::size_t index) const {
    const std::size_t place = 1 + layout_.unknowns + 2 * index;
    return {Real::parameter(place), Real::parameter(place + 1)};
  }
  Program program_of(const std::vector<Real>& formulas) const {
    const Vector zeros(1 + layout_.unknowns + 2 * (layout_.values.size() + layout_.slopes.size()));
    ProgramOptions options;
    for (std::size_t i = 0; i < zeros.size(); ++i) options.varying.insert(i);
    return Program(formulas, zeros, options);
  }

  Coefficients layout_;
  std::size_t functions_;
  std::vector<Complex> totals_;
  Real signal_;
  Real density_;
};

}  // namespace

DensityPrograms::DensityPrograms(const Waves& waves) : helicities(waves.helicity_count()) {
  const DensityFormulas formulas(waves);
  terms = formulas.terms();
  scores = formulas.scores();
}

Densities::Densities(std::shared_ptr<const FittedEvents> events,
                     std::shared_ptr<const Columns> functions,
                     std::shared_ptr<const DensityPrograms> programs, Coefficients coefficients,
                     Sloped mean_rate)
    : events_(std::move(events)),
      functions_(std::move(functions)),
      programs_(std::move(programs)),
      coefficients_(std::move(coefficients)),
      mean_rate_(std::move(mean_rate)),
      parameters_{events_->purity / mean_rate_.value} {
  for (const double slope : mean_rate_.gradient) parameters_.push_back(slope / mean_rate_.value);
  const auto add = [&](std::complex<double> z) {
    parameters_.insert(parameters_.end(), {z.real(), z.imag()});
  };
  std::ranges::for_each(coefficients_.values, add);
  std::ranges::for_each(coefficients_.slopes, add, &Coefficients::Slope::factor);
}

Sloped Densities::negative_log_likelihood() const {
  const std::size_t helicities = programs_->helicities;
  const std::size_t width = functions_->width() / helicities;
  const Program program = programs_->terms.at(parameters_);
  const InputColumns columns = inputs();
  // The products of Coefficients::gradient(), the weight of the signal, and the log-likelihood.
  const Vector sums = sum_over_blocks(
      0, events_->events.size(), 2 * width + 2, [&](std::size_t first, std::size_t count) {
        Columns terms(program.width(), count);
        program.run(columns, first, terms);
        Vector own(2 * width + 2);
        for (std::size_t h = 0; h < helicities; ++h) {
          add_products(terms.view().columns(2 * h, 2),
                       functions_->view().columns(h * width, width).part(first, count), own);
        }
        for (const std::size_t i : {0, 1}) {
          const std::span<const double> term = terms[2 * helicities + i];
          own[2 * width + i] = std::reduce(term.begin(), term.end());
        }
        return own;
      });

  const double factor = -events_->scale * parameters_[0];
  std::vector<std::complex<double>> products(width / 2);
  for (std::size_t m = 0; m < products.size(); ++m) {
    const double* const with_re = &sums[2 * m];
    const double* const with_im = with_re + width;
    products[m] = factor * std::complex(with_re[0] + with_im[1], with_re[1] - with_im[0]);
  }
  return {-events_->scale * sums.back(),
          to_vector(as_eigen(coefficients_.gradient(products)) +
                    events_->scale * sums[2 * width] / mean_rate_.value *
                        as_eigen(mean_rate_.gradient))};
}

std::vector<double> Densities::values() const {
  const Columns terms = programs_->terms.at(parameters_)(inputs());
  const std::span<const double> densities = terms[terms.width() - 1];
  return {densities.begin(), densities.end()};
}

Columns Densities::scores(std::size_t first, std::size_t count) const {
  Columns scores(coefficients_.unknowns, count);
  programs_->scores.at(parameters_).run(inputs(), first, scores);
  return scores;
}

Vector sum_over_blocks(std::size_t begin, std::size_t end, std::size_t size,
                       const std::function<Vector(std::size_t, std::size_t)>& part) {
  constexpr std::size_t task_size = 16 * block_size;
  Matrix sums((end - begin + task_size - 1) / task_size, Vector(size));
  for_each_in_parallel(sums.size(), [&](std::size_t task) {
    const std::size_t last = std::min(end, begin + (task + 1) * task_size);
    for (std::size_t first = begin + task * task_size; first < last; first += block_size) {
      as_eigen(sums[task]) += as_eigen(part(first, std::min(block_size, last - first)));
    }
  });
  Vector total(size);
  for (const Vector& sum : sums) as_eigen(total) += as_eigen(sum);
  return total;
}

}  // namespace recharm
