#include "lib/amplitudes/likelihood/anchored_overlaps.h"

#include <algorithm>
#include <cmath>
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

}  // namespace

struct AnchoredOverlaps::Data {
  Data(Program given, std::size_t helicity_count, Events events, MatrixXd whole)
      : functions(std::move(given)),
        helicities(helicity_count),
        picked(std::move(events)),
        anchored(functions(EventColumns(picked, picked.weights))),
        of_all(std::move(whole)),
        of_picked(sums(functions).first),
        inverse(inverse_of_overlaps(of_picked)) {}

  // The overlaps of the functions over the pick: with each other, and with those at the anchor.
  std::pair<MatrixXd, MatrixXd> sums(const Program& moved) const {
    const std::size_t width = (moved.width() - 1) / helicities;
    const EventColumns columns(picked, picked.weights);
    const auto add = [&](std::size_t block, std::span<double> sums) {
      const std::size_t first = block * block_size;
      Columns values =
          Columns::unfilled(moved.width(), std::min(block_size, picked.size() - first));
      moved.run(columns, first, values);
      for (std::size_t h = 0; h < helicities; ++h) {
        const ColumnView own = values.view().columns(h * width, width);
        add_products(own, sums);
        add_products(anchored.view().columns(h * width, width).part(first, own.rows), own,
                     sums.last(width * width));
      }
    };
    const Vector all =
        shared_sum((picked.size() + block_size - 1) / block_size, 8, 2 * width * width, add);
    const auto size = static_cast<Eigen::Index>(width);
    // Eigen reads them by columns.
    return {as_complex(MatrixXd::Map(all.data(), size, size).selfadjointView<Eigen::Upper>()),
            as_complex(MatrixXd::Map(&all[width * width], size, size))};
  }

  Program functions;  // Those of OverlapAccumulator, at the anchor.
  std::size_t helicities;
  Events picked;
  Columns anchored;
  MatrixXd of_all;
  MatrixXd of_picked;
  MatrixXd inverse;
};

AnchoredOverlaps::AnchoredOverlaps(const Waves& waves, const Vector& point, const Overlaps& mean,
                                   const AcceptedEvents& pool, std::size_t count) {
  const Model model = waves.functions_at(point);
  const OverlapAccumulator parts(model, Real::input(4 * model.decay.daughters.size()));
  const Program functions(parts.formulas(), model.parameters.values(), {waves.shape_parameters()});
  data_ = std::make_shared<const Data>(functions, waves.helicity_count(),
                                       picked_for(functions, mean, pool, count), as_complex(mean));
}

AnchoredOverlaps AnchoredOverlaps::halved() const {
  std::vector<std::size_t> rows = first_numbers(data_->picked.size());
  std::erase_if(rows, [](std::size_t row) { return row % 2 == 1; });
  Events half = rows_of(data_->picked, rows);
  as_eigen(half.weights) *= 2;
  return AnchoredOverlaps(std::make_shared<const Data>(data_->functions, data_->helicities,
                                                       std::move(half), data_->of_all));
}

Overlaps AnchoredOverlaps::at(std::span<const double> parameters) const {
  const auto [own, with_anchored] = data_->sums(data_->functions.at(parameters));
  // Each row gives a function as a sum of those at the anchor, by least squares.
  MatrixXd shares = (with_anchored - data_->of_picked) * data_->inverse;
  shares.diagonal().array() += 1;
  const MatrixXd all = own + sandwiched(data_->of_all - data_->of_picked, shares);
  Overlaps made(all.rows() / 2);
  made.volume = 1;
  for (Eigen::Index j = 0; j < all.rows(); j += 2) {
    for (Eigen::Index k = 0; k <= j; k += 2)
      made.lower[(j * made.size + k) / 2] = {all(j, k), all(j + 1, k)};
  }
  return made;
}

}  // namespace recharm
