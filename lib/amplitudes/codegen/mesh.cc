#include "lib/amplitudes/codegen/mesh.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <utility>

#include "lib/base/numerics/cubature.h"

namespace recharm {
namespace {

constexpr std::size_t most_cells = 512;
constexpr int most_halvings = 40;

const std::vector<std::pair<double, double>>& nodes() {
  static const std::vector<std::pair<double, double>> rule = gauss_legendre(Mesh::order);
  return rule;
}

// The squared miss of one curve in one cell.
double squared_miss(const double* re, const double* im, const std::array<std::size_t, 3>& places,
                    double least_norm) {
  static const std::array<std::vector<Real>, 2> at_ends{Mesh::basis(0), Mesh::basis(1)};
  double miss = 0;
  for (const std::size_t end : {0, 1}) {
    std::complex off(re[places.at(1 + end)], im[places.at(1 + end)]);
    double norm_off = std::norm(off);
    double size = std::max(norm_off, least_norm);
    for (std::size_t m = 0; m < Mesh::order; ++m) {
      const std::complex f(re[places[0] + m], im[places[0] + m]);
      const double norm = f.real() * f.real() + f.imag() * f.imag();
      off -= at_ends.at(end)[m].value() * f;
      norm_off -= at_ends.at(end)[m].value() * norm;
      size = std::max(size, norm);
    }
    if (!std::isfinite(norm_off)) return HUGE_VAL;
    if (size > 0) miss = std::max({miss, std::norm(off) / size, std::pow(norm_off / size, 2)});
  }
  return miss;
}

}  // namespace

Mesh::Mesh(std::vector<double> edges)
    : edges_(std::move(edges)), points_(1, node_count() + edges_.size()) {
  for (std::size_t i = 0; i < node_count(); ++i)
    points_[0][i] = std::lerp(edges_[i / order], edges_[i / order + 1], nodes()[i % order].first);
  std::ranges::copy(edges_, &points_[0][node_count()]);
  bins_per_unit_ = bins / (edges_.back() - edges_.front());
  // From half a bin earlier, so that no rounding can pass a cell.
  for (std::size_t bin = 0, cell = 0; bin < bins; ++bin) {
    const double start = edges_.front() + (static_cast<double>(bin) - 0.5) / bins_per_unit_;
    while (edges_[cell + 1] <= start) ++cell;
    first_cells_.push_back(static_cast<std::uint16_t>(cell));
  }
}

std::optional<Mesh> Mesh::fitted_to(const std::vector<Program>& curves, const Interval& range,
                                    double tolerance) {
  if (!(range.low < range.high)) return std::nullopt;
  Mesh mesh({range.low, range.high});
  for (int round = 0; round < most_halvings && mesh.cell_count() <= most_cells; ++round) {
    std::vector<double> edges = mesh.edges_;
    for (const Program& one : curves) {
      const std::vector<double> misses = mesh.misses(mesh.values_of(one));
      for (std::size_t cell = 0; cell < misses.size(); ++cell) {
        if (misses[cell] > tolerance) edges.push_back((edges[cell] + edges[cell + 1]) / 2);
      }
    }
    if (edges.size() == mesh.edges_.size()) return mesh;
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    mesh = Mesh(std::move(edges));
  }
  return std::nullopt;
}

Mesh::Place Mesh::place_of(double x) const {
  const double scaled = (x - edges_.front()) * bins_per_unit_;
  // The comparison also sends NaN to the first bin.
  std::size_t cell =
      first_cells_[scaled > 0 ? static_cast<std::size_t>(std::min(scaled, bins - 1.0)) : 0];
  while (cell + 1 < cell_count() && edges_[cell + 1] <= x) ++cell;
  return {cell, (x - edges_[cell]) / (edges_[cell + 1] - edges_[cell])};
}

std::vector<double> Mesh::misses(const Columns& values) const {
  std::vector<double> all(cell_count());
  for (std::size_t column = 0; column < values.width(); column += 2) {
    const double* const re = values[column].data();
    const double* const im = values[column + 1].data();
    double largest = 0;
    for (std::size_t i = 0; i < values.size(); ++i)
      largest = std::max(largest, re[i] * re[i] + im[i] * im[i]);
    for (std::size_t cell = 0; cell < all.size(); ++cell) {
      const std::size_t edge = node_count() + cell;
      all[cell] =
          std::max(all[cell], squared_miss(re, im, {order * cell, edge, edge + 1}, 1e-6 * largest));
    }
  }
  for (double& miss : all) miss = std::sqrt(miss);
  return all;
}

std::vector<Real> Mesh::basis(const Real& share) {
  // Each is the product of the factors before its own and of those after it.
  std::vector<Real> all(order, 1);
  Real before = 1;
  Real after = 1;
  for (std::size_t m = 0; m < order; ++m) {
    double own = 1;
    for (std::size_t k = 0; k < order; ++k) own *= k == m ? 1 : nodes()[m].first - nodes()[k].first;
    all[m] *= before / own;
    all[order - 1 - m] *= after;
    before *= share - nodes()[m].first;
    after *= share - nodes()[order - 1 - m].first;
  }
  return all;
}

}  // namespace recharm
