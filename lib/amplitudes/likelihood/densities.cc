#include "lib/amplitudes/likelihood/densities.h"

#include <algorithm>
#include <cmath>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

Columns results_of(const Program& program, const ColumnView& rows) {
  Columns results = Columns::unfilled(program.width(), rows.rows);
  program.run(rows, 0, results);
  return results;
}

void append_parts(std::complex<double> z, Vector& numbers) {
  numbers.insert(numbers.end(), {z.real(), z.imag()});
}

// The second derivatives of the sum of w ln p, over the weights of one sign.
MatrixXd curvature_of(const EventPieces& pieces, const Program& program,
                      const std::vector<DensityPrograms::Pair>& pairs) {
  const DensityPrograms& layout = pieces.programs();
  const std::size_t locals = layout.local_count();
  const std::size_t parts = locals + layout.shapes().size();
  const std::size_t first_score = layout.helicity_count() * parts;
  const auto add = [&](std::size_t /*first*/, const ColumnView& rows, std::span<double> sums) {
    const Columns results = results_of(program, rows);
    for (std::size_t first = 0; first < first_score; first += parts)
      add_products(results.view().columns(first, parts), sums);
    sums = sums.subspan(parts * parts);
    add_products(results.view().columns(first_score, locals), sums);
    add_sums(results.view().columns(first_score + locals, pairs.size()), sums.last(pairs.size()));
  };
  const Vector sums =
      pieces.sum(0, pieces.events().size(), parts * parts + locals * locals + pairs.size(), add);

  const auto product = [&](std::size_t a, std::size_t b) {
    return sums[std::max(a, b) * parts + std::min(a, b)];
  };
  // The derivative of the amplitude by a local parameter: a function, perhaps times i.
  const auto slope = [&](std::size_t local) {
    const std::size_t of_waves = 2 * layout.wave_count();
    if (local >= of_waves) return std::pair(2 * local - of_waves, std::complex(1.0, 0.0));
    return std::pair(local / 2 * 2,
                     local % 2 == 0 ? std::complex(1.0, 0.0) : std::complex(0.0, 1.0));
  };
  Matrix lower(locals, Vector(locals));
  for (std::size_t x = 0; x < locals; ++x) {
    for (std::size_t y = 0; y <= x; ++y) {
      const auto [a, a_phase] = slope(x);
      const auto [b, b_phase] = slope(y);
      const std::complex overlap(product(a, b) + product(a + 1, b + 1),
                                 product(a + 1, b) - product(a, b + 1));
      lower[x][y] = 2 * (a_phase * std::conj(b_phase) * overlap).real() -
                    sums[parts * parts + x * locals + y];
    }
  }
  for (std::size_t i = 0; i < pairs.size(); ++i)
    lower[pairs[i].second][pairs[i].first] += sums[sums.size() - pairs.size() + i];
  return to_eigen(lower).selfadjointView<Eigen::Lower>();
}

}  // namespace

Columns Scores::operator()(std::size_t first, std::size_t count) const {
  Columns scores = Columns::unfilled(program_.width(), count);
  Columns spare;
  for (std::size_t done = 0; done < count;) {
    const ColumnView rows = pieces_->rows(first + done, first + count, spare);
    program_.run(rows, 0, rows.rows, scores, done);
    done += rows.rows;
  }
  return scores;
}

Vector Scores::sum(std::size_t begin, std::size_t end, std::size_t size, const Add& add) const {
  return pieces_->sum(begin, end, size,
                      [&](std::size_t first, const ColumnView& rows, std::span<double> sums) {
                        Columns scores = results_of(program_, rows);
                        add(first, scores, sums);
                      });
}

Densities::Densities(std::shared_ptr<const EventPieces> pieces, const Waves& waves,
                     const Vector& point, const Sloped& mean_rate)
    : pieces_(std::move(pieces)),
      coefficients_(waves.at(point)),
      rate_slopes_(to_vector(as_eigen(mean_rate.gradient) / mean_rate.value)),
      parameters_(waves.binding().values_at(point)) {
  const double scale = std::sqrt(events().purity / mean_rate.value);
  for (Coefficients::Slope& slope : coefficients_.slopes) slope.factor *= scale;
  for (std::complex<double>& value : coefficients_.values) append_parts(value *= scale, local_);
  parameters_.insert(parameters_.end(), local_.begin(), local_.end());
  for (const std::size_t shape : pieces_->programs().shapes()) {
    local_.push_back(parameters_[shape]);
    unknowns_of_shapes_.push_back(waves.binding().unknown_of[shape].value_or(0));
  }
}

Sloped Densities::local_sum() const {
  const DensityPrograms& layout = pieces_->programs();
  const Program program = layout.terms().at(parameters_);
  const std::vector<std::size_t>& waves = layout.waves_of_pieces();
  const std::size_t shapes = layout.shapes().size();
  // For each group, the products of its factor with its pieces. Then the shapes, and the value.
  const auto add = [&](std::size_t /*first*/, const ColumnView& rows, std::span<double> sums) {
    const Columns terms = results_of(program, rows);
    std::size_t column = 0;
    for (std::size_t h = 0; h < layout.helicity_count(); ++h) {
      for (const auto [first, size] : layout.groups()) {
        add_products(terms.view().columns(column, 2),
                     rows.columns(layout.column_of(h, first), 2 * size), sums.subspan(4 * first));
        column += 2;
      }
    }
    add_sums(terms.view().columns(column, shapes + 1), sums.last(shapes + 1));
  };
  const Vector sums = pieces_->sum(0, events().size(), 4 * waves.size() + shapes + 1, add);

  Vector gradient(local_.size());
  for (const auto [first, size] : layout.groups()) {
    for (std::size_t i = 0; i < size; ++i) {
      const double* const with_re = &sums[4 * first + 2 * i];
      const double* const with_im = with_re + 2 * size;
      gradient[2 * waves[first + i]] += with_re[0] + with_im[1];
      gradient[2 * waves[first + i] + 1] += with_im[0] - with_re[1];
    }
  }
  std::copy_n(&sums[4 * waves.size()], shapes, gradient.data() + 2 * layout.wave_count());
  return {-events().scale * sums.back(), to_vector(-events().scale * as_eigen(gradient))};
}

Matrix Densities::local_hessian() const {
  const auto& [program, pairs] = pieces_->programs().curvature();
  MatrixXd sum = MatrixXd::Zero(std::ssize(local_), std::ssize(local_));
  for (const double sign : {1.0, -1.0}) {
    if (std::ranges::none_of(events().weights, [&](double w) { return sign * w > 0; })) continue;
    Vector parameters = parameters_;
    parameters.push_back(sign);
    sum += sign * curvature_of(*pieces_, program.at(parameters), pairs);
  }
  return to_rows(-events().scale * sum);
}

Sloped Densities::by_unknowns(const Sloped& local) const {
  const std::size_t waves = coefficients_.values.size();
  // The normalisation scales all coefficients together.
  double along_scale = 0;
  for (std::size_t i = 0; i < 2 * waves; ++i) along_scale += local.gradient[i] * local_[i];
  Vector gradient = to_vector(-along_scale / 2 * as_eigen(rate_slopes_));
  for (const auto& [unknown, wave, factor] : coefficients_.slopes) {
    if (wave >= waves) continue;
    gradient[unknown] +=
        factor.real() * local.gradient[2 * wave] + factor.imag() * local.gradient[2 * wave + 1];
  }
  for (std::size_t k = 0; k < unknowns_of_shapes_.size(); ++k)
    gradient[unknowns_of_shapes_[k]] += local.gradient[2 * waves + k];
  return {local.value, gradient};
}

std::vector<double> Densities::values() const {
  const Program program = pieces_->programs().terms().at(parameters_);
  std::vector<double> densities(events().size());
  for_each_in_parallel((densities.size() + block_size - 1) / block_size, [&](std::size_t block) {
    Columns spare;
    const Columns terms =
        results_of(program, pieces_->rows(block * block_size, densities.size(), spare));
    std::ranges::copy(terms[terms.width() - 1], &densities[block * block_size]);
  });
  return densities;
}

Scores Densities::scores() const {
  Vector parameters = parameters_;
  parameters.insert(parameters.end(), rate_slopes_.begin(), rate_slopes_.end());
  for (const Coefficients::Slope& slope : coefficients_.slopes)
    append_parts(slope.factor, parameters);
  return {pieces_, pieces_->programs().scores().at(parameters)};
}

}  // namespace recharm
