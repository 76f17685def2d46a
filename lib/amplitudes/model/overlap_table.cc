#include "lib/amplitudes/model/overlap_table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include "lib/amplitudes/model/node_sums.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

using Number = std::complex<double>;
using Vector = std::vector<double>;

// What each variable spans in some batches from all over the sample. That leaves few strays, and
// keeps clear of the thresholds, where line shapes are not smooth.
std::vector<Interval> ranges_of(const Separation& separation, const Vector& parameters,
                                const EventStream& events) {
  const Program program(transformed(separation.axes, &Separation::Axis::variable), parameters);
  std::vector<Interval> ranges(program.width(), {HUGE_VAL, -HUGE_VAL});
  const std::size_t count = events.batch_count();
  for (std::size_t i = 0; i < 16 + count / 64; ++i) {
    const double share = std::fmod(static_cast<double>(i) * std::numbers::phi, 1);
    const Events batch = events.batch(static_cast<std::size_t>(share * static_cast<double>(count)));
    if (batch.size() == 0) continue;
    const Columns values = program(batch.momenta);
    for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
      const auto [least, most] = std::ranges::minmax(values[axis]);
      ranges[axis] = {std::min(ranges[axis].low, least), std::max(ranges[axis].high, most)};
    }
  }
  return ranges;
}

double size_of(double parameter) { return std::max(std::abs(parameter), 1e-3); }

// The step in a parameter that changes a curve by as much as its size. For the mass of a resonance
// and the derivatives of its line shape, that is a quarter of the width.
double reach_of(std::size_t parameter, const Program& curves, Vector parameters, const Mesh& mesh) {
  const double size = size_of(parameters[parameter]);
  const Columns here = mesh.values_of(curves);
  parameters[parameter] += 1e-6 * size;
  const Columns there = mesh.values_of(curves.at(parameters));
  double reach = size / 2;
  for (std::size_t column = 0; column < here.width(); ++column) {
    double largest = 0;
    double change = 0;
    for (std::size_t i = 0; i < here.size(); ++i) {
      largest = std::max(largest, std::abs(here[column][i]));
      change = std::max(change, std::abs(there[column][i] - here[column][i]));
    }
    if (largest * change > 0) reach = std::min(reach, 1e-6 * size * largest / change);
  }
  return reach;
}

// A mesh that also suits parameters up to `reaches` times their reach away, or as near to that as
// can be had.
std::optional<Mesh> mesh_for(const Program& curves, const Vector& parameters,
                             const std::set<std::size_t>& free, const Interval& range,
                             int reaches) {
  constexpr double tolerance = OverlapTable::tolerance / 2;
  const std::optional<Mesh> plain = Mesh::fitted_to({curves}, range, tolerance);
  if (!plain) return std::nullopt;
  const auto steps = transformed(
      free, [&](std::size_t i) { return std::pair(i, reach_of(i, curves, parameters, *plain)); });
  for (const double share : {1.0, 0.125}) {
    std::vector<Program> near{curves};
    for (const auto& [i, reach] : steps) {
      for (int count = -reaches; count <= reaches; ++count) {
        if (count == 0 || std::abs(count) * reach > size_of(parameters[i]) / 2) continue;
        Vector moved = parameters;
        moved[i] += share * count * reach;
        near.push_back(curves.at(moved));
      }
    }
    if (std::optional<Mesh> wider = Mesh::fitted_to(near, range, tolerance)) return wider;
  }
  return std::nullopt;
}

// The overlaps from the sums at the nodes, for one set of parameters.
class Contraction {
 public:
  Contraction(const Separation& separation, std::vector<Columns> curves, const Vector& scales,
              std::size_t leading, Overlaps& overlaps)
      : separation_(&separation),
        leading_(leading),
        curves_(std::move(curves)),
        overlaps_(&overlaps) {
    const double* next = scales.data();
    for (const Separation::Piece& piece : separation.pieces) {
      std::vector<Number>& own = scales_.emplace_back();
      for (; own.size() < piece.parts.size(); next += 2) own.emplace_back(next[0], next[1]);
    }
  }

  void add(const NodeSums& group) {
    const std::size_t across = group.sums.width() / group.pairs.size() / 2;
    for (std::size_t i = 0; i < group.pairs.size(); ++i)
      add(group, group.pairs[i], group.sums.view().columns(2 * i * across, 2 * across));
  }

 private:
  using Part = Separation::Part;
  using Parts = std::array<const Part*, 2>;

  // The curve of one part times the conjugate of another's, on the last axis or on the one before.
  void fill_product(const NodeSums& group, std::size_t from_end, const Parts& parts,
                    std::span<double> re, std::span<double> im) const {
    std::ranges::fill(re, 1);
    std::ranges::fill(im, 0);
    if (from_end >= group.axes.size()) return;
    const std::size_t axis = group.axes[group.axes.size() - 1 - from_end];
    for (const std::size_t side : {0, 1}) {
      const auto found = parts.at(side)->curves.find(axis);
      if (found == parts.at(side)->curves.end()) continue;
      const std::span<const double> x = curves_[axis][2 * found->second];
      const std::span<const double> y = curves_[axis][2 * found->second + 1];
      const double sign = side == 0 ? 1 : -1;
      for (std::size_t i = 0; i < re.size(); ++i) {
        const double real = re[i] * x[i] - im[i] * sign * y[i];
        im[i] = re[i] * sign * y[i] + im[i] * x[i];
        re[i] = real;
      }
    }
  }

  // Which curves a pair of parts has on that axis.
  using Curves = std::array<std::optional<std::size_t>, 2>;
  static Curves curves_of(const NodeSums& group, std::size_t from_end, const Parts& parts) {
    Curves curves;
    for (std::size_t side = 0; side < 2 && from_end < group.axes.size(); ++side) {
      const auto found = parts.at(side)->curves.find(group.axes[group.axes.size() - 1 - from_end]);
      if (found != parts.at(side)->curves.end()) curves.at(side) = found->second;
    }
    return curves;
  }

  // The sums, contracted with the curves of one axis: two columns, with a row for each node of the other.
  Columns contracted(const NodeSums& group, std::size_t from_end, const Parts& parts,
                     const ColumnView& sums) const {
    const std::size_t across = sums.width / 2;
    Columns curve = Columns::unfilled(2, from_end == 0 ? sums.rows : across);
    fill_product(group, from_end, parts, curve[0], curve[1]);
    Columns made(2, from_end == 0 ? across : sums.rows);
    double* const re = made[0].data();
    double* const im = made[1].data();
    if (from_end == 0) {
      Vector inner(2 * sums.width);
      add_products(curve.view(), sums, inner);
      for (std::size_t i = 0; i < across; ++i) {
        re[i] = inner[i] - inner[3 * across + i];
        im[i] = inner[across + i] + inner[2 * across + i];
      }
      return made;
    }
    for (std::size_t i = 0; i < across; ++i) {
      const Number factor(curve[0][i], curve[1][i]);
      for (std::size_t row = 0; row < sums.rows; ++row) {
        re[row] += factor.real() * sums[i][row] - factor.imag() * sums[across + i][row];
        im[row] += factor.real() * sums[across + i][row] + factor.imag() * sums[i][row];
      }
    }
    return made;
  }

  void add(const NodeSums& group, const std::pair<std::size_t, std::size_t>& pair,
           const ColumnView& sums) {
    const auto [a, b] = pair;
    const std::vector<Part>& left = separation_->pieces[a].parts;
    const std::vector<Part>& right = separation_->pieces[b].parts;
    // A derivative differs from its wave on one axis. So the other is contracted once for all.
    const Parts first{&left.front(), &right.front()};
    std::map<std::pair<std::size_t, Curves>, Columns> kept;
    for (std::size_t n = 0; n < left.size() * right.size(); ++n) {
      const Parts parts{&left[n / right.size()], &right[n % right.size()]};
      const std::size_t j = parts[0]->amplitude;
      const std::size_t k = parts[1]->amplitude;
      if (std::min(j, k) >= leading_) continue;
      const std::size_t axis = curves_of(group, 1, parts) == curves_of(group, 1, first) ? 1 : 0;
      Columns& half = kept[{axis, curves_of(group, axis, parts)}];
      if (half.size() == 0) half = contracted(group, axis, parts, sums);
      Columns curve = Columns::unfilled(2, half.size());
      fill_product(group, 1 - axis, parts, curve[0], curve[1]);
      std::array<double, 4> products{};
      add_products(curve.view(), half.view(), products);
      const Number total = Number(products[0] - products[3], products[1] + products[2]) *
                           scales_[a][n / right.size()] * std::conj(scales_[b][n % right.size()]);
      if (k <= j) overlaps_->lower[j * overlaps_->size + k] += total;
      if (j <= k && a != b) overlaps_->lower[k * overlaps_->size + j] += std::conj(total);
    }
  }

  const Separation* separation_;
  std::size_t leading_;
  std::vector<Columns> curves_;              // By axis.
  std::vector<std::vector<Number>> scales_;  // By piece, then by part.
  Overlaps* overlaps_;
};

}  // namespace

struct OverlapTable::Data {
  Separation separation;
  std::vector<Mesh> meshes;
  std::vector<Program> curves;  // By axis.
  Program scales;
  std::vector<NodeSums> groups;
  double volume = 0;
  NamedEvents strays;
  std::optional<OverlapSum> direct;  // For those.
  std::size_t size = 0;
  std::size_t leading = 0;
};

std::optional<OverlapTable> OverlapTable::of(const Model& model, const std::set<std::size_t>& free,
                                             const EventStream& events, std::size_t leading) {
  std::optional<Separation> separation = separated(model, free);
  if (!separation || events.batch_count() == 0) return std::nullopt;
  std::optional<std::vector<NodeSums>> groups = grouped_pairs(*separation);
  if (!groups) return std::nullopt;

  const Vector parameters = model.parameters.values();
  const std::vector<Interval> ranges = ranges_of(*separation, parameters, events);
  // Cells cost next to nothing along one axis, but their square along two.
  const bool has_planes =
      std::ranges::any_of(*groups, [](const NodeSums& group) { return group.axes.size() > 1; });
  std::vector<Program> curves;
  std::vector<Mesh> meshes;
  for (const Separation::Axis& axis : separation->axes) {
    curves.emplace_back(parts_of(axis.curves), parameters, ProgramOptions{free});
    std::optional<Mesh> mesh =
        mesh_for(curves.back(), parameters, free, ranges[meshes.size()], has_planes ? 1 : 8);
    if (!mesh) return std::nullopt;
    meshes.push_back(std::move(*mesh));
  }
  std::optional<Tabulated> sums = tabulated(*separation, std::move(*groups), meshes, model, events);
  if (!sums) return std::nullopt;

  std::vector<Complex> scales;
  for (const Separation::Piece& piece : separation->pieces) {
    for (const Separation::Part& part : piece.parts) scales.push_back(part.scale);
  }
  const auto direct =
      sums->strays.size() > 0 ? std::optional(OverlapSum(model, free)) : std::nullopt;
  return OverlapTable(std::make_shared<const Data>(
      Data{std::move(*separation), std::move(meshes), std::move(curves),
           Program(parts_of(scales), parameters, {free}), std::move(sums->groups), sums->volume,
           NamedEvents(std::move(sums->strays), events.file), direct, model.amplitudes.size(),
           leading}));
}

std::optional<Overlaps> OverlapTable::at(std::span<const double> parameters) const {
  std::vector<Columns> curves;
  for (const Mesh& mesh : data_->meshes) {
    curves.push_back(mesh.values_of(data_->curves[curves.size()].at(parameters)));
    if (std::ranges::max(mesh.misses(curves.back())) > tolerance) return std::nullopt;
  }
  const std::optional<OverlapSum>& direct = data_->direct;
  Overlaps overlaps = direct ? (*direct)(data_->strays, parameters) : Overlaps(data_->size);
  overlaps.volume += data_->volume;
  Contraction contraction(data_->separation, std::move(curves),
                          data_->scales.at(parameters).values(), data_->leading, overlaps);
  for (const NodeSums& group : data_->groups) contraction.add(group);
  return overlaps;
}

}  // namespace recharm
