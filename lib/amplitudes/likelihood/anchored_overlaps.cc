#include "lib/amplitudes/likelihood/anchored_overlaps.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/model/charges.h"
#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/base/minimise/algebra.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {
namespace {

// Overlaps are complex matrices. Here a function counts as two real ones, its parts. `products` are
// their sums of products, and the result has the real 2 x 2 matrix of each overlap.
MatrixXd as_complex(const MatrixXd& products) {
  MatrixXd made(products.rows(), products.cols());
  for (Eigen::Index j = 0; j < made.rows(); j += 2) {
    for (Eigen::Index k = 0; k < made.cols(); k += 2) {
      made(j, k) = made(j + 1, k + 1) = products(j, k) + products(j + 1, k + 1);
      made(j + 1, k) = products(j + 1, k) - products(j, k + 1);
      made(j, k + 1) = -made(j + 1, k);
    }
  }
  return made;
}

MatrixXd as_complex(const Overlaps& overlaps) {
  const auto size = static_cast<Eigen::Index>(2 * overlaps.size);
  MatrixXd products = MatrixXd::Zero(size, size);
  for (Eigen::Index j = 0; j < size; j += 2) {
    for (Eigen::Index k = 0; k < size; k += 2) {
      products(j, k) = overlaps(j / 2, k / 2).real();
      products(j + 1, k) = overlaps(j / 2, k / 2).imag();
    }
  }
  return as_complex(products);
}

// Directions in which the functions are not independent are left out.
MatrixXd inverse_of_overlaps(const MatrixXd& overlaps) {
  MatrixXd inverse = MatrixXd::Zero(overlaps.rows(), overlaps.cols());
  for (const PrincipalAxis& axis : principal_axes(overlaps, first_numbers(overlaps.rows()))) {
    if (axis.curvature > 1e-8)
      inverse += axis.direction * axis.direction.transpose() / axis.curvature;
  }
  return inverse;
}

// Each event has a chance in proportion to its share of the norms, and its weight is divided by that.
// The weights add up to about 1.
Events picked_for(const Program& functions, const Overlaps& mean, const AcceptedEvents& pool,
                  std::size_t count) {
  Real share;
  for (std::size_t column = 0; column + 1 < functions.width(); ++column) {
    const double norm = mean.norm(column / 2 % mean.size);
    if (norm > 0) share += square(Real::input(column)) / (norm * static_cast<double>(mean.size));
  }
  const Program shares_of({share});
  std::vector<Events> batches(pool.batch_count());
  std::vector<Columns> shares(batches.size());
  for_each_in_parallel(batches.size(), [&](std::size_t i) {
    batches[i] = pool.batch(i);
    if (batches[i].size() > 0)
      shares[i] = shares_of(functions(EventColumns(batches[i], batches[i].weights)));
  });
  double volume = 0;
  for (const Events& batch : batches) volume += as_eigen(batch.weights).sum();
  double lot = 0.5;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < batches[i].size(); ++row) {
      const double chance = std::min(1.0, shares[i][0][row] * static_cast<double>(count) / volume);
      lot += chance;
      if (lot < 1) continue;
      lot -= 1;
      rows.push_back(row);
      batches[i].weights[row] /= chance * volume;
    }
    batches[i] = rows_of(batches[i], rows);
  }
  return joined(std::move(batches));
}

// The parts of some functions, for each helicity, times the root of the weight. The weight follows.
struct Functions {
  Functions(const Model& model, const std::set<std::size_t>& varying)
      : width(2 * model.amplitudes.size()),
        program(OverlapAccumulator(model, Real::input(4 * model.decay.daughters.size())).formulas(),
                model.parameters.values(), {varying}) {}

  std::size_t width;
  Program program;
};

// The overlaps of the functions over `events`: with each other, and with those of `others`.
std::pair<MatrixXd, MatrixXd> overlaps_over(const Events& events, const Functions& functions,
                                            const Columns& others, std::size_t other_width) {
  const std::size_t width = functions.width;
  const EventColumns columns(events, events.weights);
  const auto add = [&](std::size_t block, std::span<double> sums) {
    const std::size_t first = block * block_size;
    const std::size_t rows = std::min(block_size, events.size() - first);
    Columns values = Columns::unfilled(functions.program.width(), rows);
    functions.program.run(columns, first, values);
    for (std::size_t h = 0; (h + 1) * width < values.width(); ++h) {
      const ColumnView own = values.view().columns(h * width, width);
      add_products(own, sums);
      add_products(others.view().columns(h * other_width, other_width).part(first, rows), own,
                   sums.subspan(width * width));
    }
  };
  const Vector sums = shared_sum((events.size() + block_size - 1) / block_size, 8,
                                 width * (width + other_width), add);
  const auto size = static_cast<Eigen::Index>(width);
  // Eigen reads them by columns.
  return {as_complex(MatrixXd::Map(sums.data(), size, size).selfadjointView<Eigen::Upper>()),
          as_complex(MatrixXd::Map(sums.data() + width * width, size,
                                   static_cast<Eigen::Index>(other_width)))};
}

// Those of the first `count` functions, for a unit of volume.
Overlaps as_overlaps(const MatrixXd& all, std::size_t count) {
  Overlaps made(count);
  made.volume = 1;
  for (Eigen::Index j = 0; j < 2 * static_cast<Eigen::Index>(count); j += 2) {
    for (Eigen::Index k = 0; k <= j; k += 2)
      made.lower[(j * made.size + k) / 2] = {all(j, k), all(j + 1, k)};
  }
  return made;
}

Model with_bends(const Waves& waves, const Vector& point) {
  Model all = waves.functions_at(point);
  std::ranges::move(waves.bends(), std::back_inserter(all.amplitudes));
  return all;
}

}  // namespace

Anchor::Anchor(const Waves& waves, const Vector& point, const EventStream& events)
    : shapes(waves.shapes_at(point)),
      functions(with_bends(waves, point)),
      plain_count(waves.functions().amplitudes.size()),
      mean(functions.amplitudes.size()) {
  const Overlaps sums = sum_overlaps(functions, events);
  mean.add(sums, 1 / sums.volume);
}

Overlaps Anchor::of_plain_functions() const { return as_overlaps(as_complex(mean), plain_count); }

struct AnchoredOverlaps::Data {
  void take(Events events) {
    picked = std::move(events);
    anchored = all.program(EventColumns(picked, picked.weights));
    of_picked = overlaps_over(picked, all, anchored, 0).first;
    inverse = inverse_of_overlaps(of_picked);
  }

  Functions all;  // At the anchor.
  Functions moving;
  std::size_t plain_count = 0;
  std::vector<std::size_t> moving_parts;  // Their places among all.
  MatrixXd of_all;                        // Over all events.
  Events picked;
  Columns anchored;
  MatrixXd of_picked;
  MatrixXd inverse;
};

AnchoredOverlaps::AnchoredOverlaps(const Waves& waves, const Anchor& anchor,
                                   const AcceptedEvents& pool, std::size_t count) {
  const Model& all = anchor.functions;
  Model moving = all;
  moving.amplitudes.clear();
  std::vector<std::size_t> parts;
  Dependence dependence(waves.shape_parameters());
  for (std::size_t k = 0; k < anchor.plain_count; ++k) {
    const auto moves = [&](const Term& term) { return dependence.moves(norm(term.value())); };
    if (std::ranges::none_of(all.amplitudes[k].terms, moves)) continue;
    moving.amplitudes.push_back(all.amplitudes[k]);
    parts.insert(parts.end(), {2 * k, 2 * k + 1});
  }
  Data made{{all, {}},
            {moving, waves.shape_parameters()},
            anchor.plain_count,
            std::move(parts),
            as_complex(anchor.mean)};
  made.take(picked_for(made.all.program, anchor.mean, pool, count));
  data_ = std::make_shared<const Data>(std::move(made));
}

AnchoredOverlaps AnchoredOverlaps::halved() const {
  std::vector<std::size_t> rows = first_numbers(data_->picked.size());
  std::erase_if(rows, [](std::size_t row) { return row % 2 == 1; });
  Events half = rows_of(data_->picked, rows);
  as_eigen(half.weights) *= 2;
  Data made{data_->all, data_->moving, data_->plain_count, data_->moving_parts, data_->of_all};
  made.take(std::move(half));
  return AnchoredOverlaps(std::make_shared<const Data>(std::move(made)));
}

Overlaps AnchoredOverlaps::at(std::span<const double> parameters) const {
  const Data& data = *data_;
  const std::vector<std::size_t>& moving = data.moving_parts;
  Functions moved = data.moving;
  moved.program = moved.program.at(parameters);
  const auto [own, with_anchored] =
      overlaps_over(data.picked, moved, data.anchored, data.all.width);
  // Each row gives a moved function as a sum of those at the anchor, by least squares.
  MatrixXd shares = MatrixXd(with_anchored - data.of_picked(moving, Eigen::all)) * data.inverse;
  for (Eigen::Index i = 0; i < shares.rows(); ++i)
    shares(i, static_cast<Eigen::Index>(moving[i])) += 1;
  const MatrixXd missed = shares * MatrixXd(data.of_all - data.of_picked);
  MatrixXd all = data.of_all;
  all(moving, Eigen::all) = with_anchored + missed;
  all(Eigen::all, moving) = (with_anchored + missed).transpose();
  all(moving, moving) = own + MatrixXd(missed * shares.transpose());
  return as_overlaps(all, data.plain_count);
}

}  // namespace recharm
