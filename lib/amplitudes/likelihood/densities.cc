#include "lib/amplitudes/likelihood/densities.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {

// The parameters are the purity over the mean rate, the gradient of the logarithm of that rate, the
// coefficients of the waves, and the factors of their slopes.
DensityPrograms::DensityPrograms(const Waves& waves) : helicities(waves.helicity_count()) {
  const Coefficients layout = waves.at(Vector(waves.binding().unknowns));
  const auto function = [&](std::size_t helicity, std::size_t index) {
    const std::size_t column = 2 * (helicity * waves.function_count() + index);
    return Complex{Real::input(column), Real::input(column + 1)};
  };
  const auto coefficient = [&](std::size_t index) {
    const std::size_t place = 1 + layout.unknowns + 2 * index;
    return Complex{Real::parameter(place), Real::parameter(place + 1)};
  };
  const Vector zeros(1 + layout.unknowns + 2 * (layout.values.size() + layout.slopes.size()));
  ProgramOptions options;
  for (std::size_t i = 0; i < zeros.size(); ++i) options.varying.insert(i);

  std::vector<Complex> totals(helicities);
  Real signal;
  for (std::size_t h = 0; h < helicities; ++h) {
    for (std::size_t j = 0; j < layout.values.size(); ++j) {
      // Term by term, so that each product is fused with its sum.
      const auto [a, b] = coefficient(j);
      const auto [x, y] = function(h, j);
      totals[h] = {totals[h].re + a * x - b * y, totals[h].im + a * y + b * x};
    }
    signal += Real::parameter(0) * norm(totals[h]);
  }
  const Real density = signal + Real::input(2 * waves.function_count() * helicities + 1);
  const Real weight = Real::input(2 * waves.function_count() * helicities);

  std::vector<Real> all;
  for (const Complex& total : totals)
    all.insert(all.end(), {total.re * (weight / density), total.im * (weight / density)});
  // The logarithm of a kernel is finite even at 0.
  const Real logarithm = if_positive(density, log(density), NAN);
  all.insert(all.end(), {signal * (weight / density), weight * logarithm, density});
  terms = Program(all, zeros, options);

  std::vector<Real> slopes(layout.unknowns);
  for (std::size_t i = 0; i < layout.slopes.size(); ++i) {
    Complex product;
    for (std::size_t h = 0; h < helicities; ++h)
      product = product + conj(totals[h]) * function(h, layout.slopes[i].function);
    slopes[layout.slopes[i].unknown] += (coefficient(layout.values.size() + i) * product).re;
  }
  for (std::size_t u = 0; u < slopes.size(); ++u) {
    slopes[u] = slopes[u] * (2 * Real::parameter(0) / density) -
                Real::parameter(1 + u) * (signal / density);
  }
  scores = Program(slopes, zeros, options);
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
