#include "lib/amplitudes/model/dalitz_bins.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace recharm {
namespace {

constexpr std::size_t most_cells = 4'000'000;
// As shares of an axis. Edges that differ by rounding are one, and the outer ones may fall short.
constexpr double same_edge = 1e-5;
constexpr double outer_margin = 2e-3;

std::vector<double> edges_of(const std::vector<DalitzBins::Bin>& bins, std::size_t axis) {
  std::vector<double> edges;
  for (const DalitzBins::Bin& bin : bins)
    edges.insert(edges.end(), {bin.sides.at(axis).low, bin.sides.at(axis).high});
  std::ranges::sort(edges);
  const double least = same_edge * (edges.back() - edges.front());
  const auto is_same = [&](double kept, double next) { return next - kept <= least; };
  edges.erase(std::ranges::unique(edges, is_same).begin(), edges.end());
  return edges;
}

std::size_t edge_at(const std::vector<double>& edges, double x) {
  return std::ranges::upper_bound(edges, x) - edges.begin() - 1;
}

std::optional<std::size_t> cell_at(const std::vector<double>& edges, double x) {
  const double margin = outer_margin * (edges.back() - edges.front());
  if (!(x >= edges.front() - margin && x <= edges.back() + margin)) return std::nullopt;
  return std::min(edge_at(edges, std::max(x, edges.front())), edges.size() - 2);
}

Interval common_part(const Interval& one, const Interval& other) {
  const double low = std::max(one.low, other.low);
  return {low, std::max(low, std::min(one.high, other.high))};
}

}  // namespace

DalitzBins::DalitzBins(const Decay& decay, Axes axes, const std::vector<Bin>& bins)
    : plot_{decay.parent.mass, decay.masses()},
      axes_(axes),
      orders_(exchanges_of(decay)),
      edges_{edges_of(bins, 0), edges_of(bins, 1)},
      areas_(bins.size()),
      whole_areas_(bins.size()) {
  orders_.push_back({0, 1, 2});
  fill_cells(bins);
  for (std::size_t column = 0; column + 1 < edges_[0].size(); ++column) measure_column(column);
  const double open = open_share();
  if (open < 1e-3) return;
  const auto span = [&](std::size_t axis) {
    const Interval range = axes ? plot_.range(axes->at(axis)) : Interval{0, 1};
    return fmt::format("{:.4g} to {:.4g}", range.low, range.high);
  };
  throw InputError({bins.front().place.file},
                   fmt::format("{:.3g} % of the Dalitz plot of {} has no bin; its axes run from {} "
                               "and from {}",
                               100 * open, to_string(decay), span(0), span(1)));
}

void DalitzBins::fill_cells(const std::vector<Bin>& bins) {
  const std::size_t rows = edges_[1].size() - 1;
  if ((edges_[0].size() - 1) * rows > most_cells) {
    throw InputError({bins.front().place.file},
                     fmt::format("the edges make more than the limit of {} cells", most_cells));
  }
  bins_of_cells_.resize((edges_[0].size() - 1) * rows);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const auto& [x, y] = bins[bin].sides;
    const std::array low{edge_at(edges_[0], x.low), edge_at(edges_[1], y.low)};
    const std::array high{edge_at(edges_[0], x.high), edge_at(edges_[1], y.high)};
    if (low[0] >= high[0] || low[1] >= high[1])
      throw InputError(bins[bin].place, "each low edge of a bin must lie below its high one");
    for (std::size_t column = low[0]; column < high[0]; ++column) {
      for (std::size_t row = low[1]; row < high[1]; ++row) {
        std::optional<std::size_t>& cell = bins_of_cells_[column * rows + row];
        if (cell) {
          throw InputError(bins[bin].place,
                           "this bin overlaps that of " + to_string(bins[*cell].place));
        }
        cell = bin;
      }
    }
  }
}

// The midpoint rule along x, with the exact length along y.
void DalitzBins::measure_column(std::size_t column) {
  constexpr int steps = 32;
  const std::size_t rows = edges_[1].size() - 1;
  const Interval whole{edges_[0][column], edges_[0][column + 1]};
  const Interval x = common_part(whole, axes_ ? plot_.range((*axes_)[0]) : Interval{0, 1});
  const double step = (x.high - x.low) / steps;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::optional<std::size_t> bin = bins_of_cells_[column * rows + row];
    if (!bin) continue;
    const Interval side{edges_[1][row], edges_[1][row + 1]};
    for (int i = 0; i < steps && step > 0; ++i) {
      const double middle = x.low + (i + 0.5) * step;
      if (axes_) {
        const Interval y = common_part(side, plot_.range((*axes_)[1], (*axes_)[0], middle));
        areas_[*bin] += step * (y.high - y.low);
        continue;
      }
      const Interval y = common_part(side, {0, 1});
      areas_[*bin] +=
          (plot_.from_square({middle - step / 2})[2] - plot_.from_square({middle + step / 2})[2]) *
          (plot_.from_square({middle, y.high})[1] - plot_.from_square({middle, y.low})[1]);
    }
    if (axes_) whole_areas_[*bin] += (whole.high - whole.low) * (side.high - side.low);
  }
}

double DalitzBins::open_share() const {
  constexpr int steps = 211;  // A prime, so that the points do not fall in step with the bins.
  double open = 0;
  double all = 0;
  std::vector<std::size_t> found;
  for (int i = 0; i < steps; ++i) {
    const double s12 = std::lerp(plot_.range(2).low, plot_.range(2).high, (i + 0.5) / steps);
    const auto [low, high] = plot_.range(1, 2, s12);
    for (int j = 0; j < steps; ++j) {
      const double s13 = std::lerp(low, high, (j + 0.5) / steps);
      find({plot_.sum() - s12 - s13, s13, s12}, found);
      all += high - low;
      if (found.empty()) open += high - low;
    }
  }
  return open / all;
}

void DalitzBins::find(const Events& events, std::size_t row,
                      std::vector<std::size_t>& found) const {
  const auto of_pair = [&](std::size_t i, std::size_t j) {
    return mass_squared(events.momentum(row, i) + events.momentum(row, j));
  };
  find({of_pair(1, 2), of_pair(0, 2), of_pair(0, 1)}, found);
}

void DalitzBins::find(const DalitzPoint& point, std::vector<std::size_t>& found) const {
  found.clear();
  for (const DaughterOrder& order : orders_) {
    const DalitzPoint image{point.at(order[0]), point.at(order[1]), point.at(order[2])};
    const auto [x, y] =
        axes_ ? SquarePoint{image.at((*axes_)[0]), image.at((*axes_)[1])} : plot_.in_square(image);
    const std::optional<std::size_t> column = cell_at(edges_[0], x);
    const std::optional<std::size_t> row = cell_at(edges_[1], y);
    if (!column || !row) continue;
    if (const auto bin = bins_of_cells_[*column * (edges_[1].size() - 1) + *row])
      found.push_back(*bin);
  }
}

}  // namespace recharm
