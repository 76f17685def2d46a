#include "lib/amplitudes/model/node_sums.h"

#include <algorithm>
#include <array>
#include <map>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/model/charges.h"
#include "lib/base/io/transformed.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {
namespace {

constexpr std::size_t most_sums = 4U << 20U;
constexpr std::size_t most_strays = 1U << 16U;

using Places = std::vector<std::vector<Mesh::Place>>;  // By axis, then by row.

// The sums of some events, for each cell that has any.
struct CellSums {
  std::vector<std::size_t> cells;
  std::vector<double> sums;
};

// Sorts the events by their cells. The sums of a cell are then scalar products of columns: those
// of the pairs with those of the basis.
class GroupSummer {
 public:
  GroupSummer(const NodeSums& group, const Separation& separation, const std::vector<Mesh>& meshes)
      : axes_(group.axes),
        pairs_(group.pairs),
        helicities_(separation.pieces.front().by_helicity.size()),
        parts_(2 * pairs_.size()),
        products_(formulas()) {
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      cells_.at(1 - i) = meshes[axes_[axes_.size() - 1 - i]].cell_count();
      orders_.at(1 - i) = Mesh::order;
    }
  }

  std::size_t column_count() const { return parts_ * cells_[0] * orders_[0]; }
  std::size_t cell_count() const { return cells_[0] * cells_[1]; }
  std::size_t row_count() const { return cells_[1] * orders_[1]; }

  // `pieces` is zero in every row that is not `inside`, and its last row is one of those.
  CellSums sum(const Columns& pieces, const Places& places,
               const std::vector<std::size_t>& inside) const {
    if (axes_.empty()) return sum_in_one_cell(pieces);
    const auto cell_of = [&](std::size_t row) {
      std::size_t cell = 0;
      for (const std::size_t axis : axes_) cell = cell * cells_[1] + places[axis][row].cell;
      return cell;
    };
    // Each cell is filled up to whole vectors, which keeps all loads aligned.
    std::vector<std::size_t> starts(cells_[0] * cells_[1] + 1);
    for (const std::size_t row : inside) ++starts[cell_of(row) + 1];
    for (std::size_t cell = 1; cell < starts.size(); ++cell)
      starts[cell] = starts[cell - 1] + (starts[cell] + row_step - 1) / row_step * row_step;
    std::vector<std::size_t> rows(starts.back(), pieces.size() - 1);
    std::vector<std::size_t> next = starts;
    for (const std::size_t row : inside) rows[next[cell_of(row)]++] = row;

    Columns sorted = Columns::unfilled(columns_.size() + axes_.size(), rows.size());
    for (std::size_t c = 0; c < columns_.size(); ++c) {
      std::ranges::transform(rows, sorted[c].begin(),
                             [from = pieces[columns_[c]]](std::size_t row) { return from[row]; });
    }
    for (std::size_t a = 0; a < axes_.size(); ++a) {
      std::ranges::transform(rows, sorted[columns_.size() + a].begin(),
                             [&](std::size_t row) { return places[axes_[a]][row].share; });
    }
    return sum_sorted(sorted, starts);
  }

  void add(const CellSums& own, Columns& total) const {
    const double* next = own.sums.data();
    for (const std::size_t cell : own.cells) {
      for (std::size_t part = 0; part < parts_; ++part) {
        for (std::size_t m = 0; m < orders_[0]; ++m) {
          double* const to = &total[(part * cells_[0] + cell / cells_[1]) * orders_[0] + m]
                                   [cell % cells_[1] * orders_[1]];
          for (std::size_t k = 0; k < orders_[1]; ++k) to[k] += *next++;
        }
      }
    }
  }

 private:
  // That of the real part. The imaginary one follows.
  std::size_t column_of(std::size_t piece, std::size_t helicity) const {
    return 2 * (piece * helicities_ + helicity);
  }

  std::vector<Real> formulas() {
    const auto input = [&](std::size_t column) {
      if (std::ranges::count(columns_, column) == 0) columns_.push_back(column);
      return Real::input(std::ranges::find(columns_, column) - columns_.begin());
    };
    const auto piece = [&](std::size_t index, std::size_t helicity) {
      const std::size_t column = column_of(index, helicity);
      return Complex{input(column), input(column + 1)};
    };
    std::vector<Real> all;
    for (const auto& [a, b] : pairs_) {
      Complex sum;
      for (std::size_t h = 0; h < helicities_; ++h) sum = sum + piece(a, h) * conj(piece(b, h));
      all.insert(all.end(), {sum.re, sum.im});
    }
    std::vector<Real> basis{1};
    for (std::size_t a = 0; a < axes_.size(); ++a) {
      const std::vector<Real> own = Mesh::basis(Real::input(columns_.size() + a));
      for (const Real& earlier : std::exchange(basis, {})) {
        for (const Real& later : own) basis.push_back(earlier * later);
      }
    }
    all.insert(all.end(), basis.begin(), basis.end());
    return all;
  }

  CellSums sum_sorted(const Columns& sorted, const std::vector<std::size_t>& starts) const {
    const std::size_t nodes = orders_[0] * orders_[1];
    CellSums made;
    Columns values = Columns::unfilled(parts_ + nodes, block_size);
    for (std::size_t cell = 0; cell + 1 < starts.size(); ++cell) {
      if (starts[cell] == starts[cell + 1]) continue;
      made.cells.push_back(cell);
      made.sums.resize(made.sums.size() + parts_ * nodes);
      for (std::size_t first = starts[cell]; first < starts[cell + 1]; first += block_size) {
        const std::size_t rows = std::min(block_size, starts[cell + 1] - first);
        products_.run(sorted, first, rows, values, 0);
        const ColumnView own = values.view().part(0, rows);
        add_products(own.columns(0, parts_), own.columns(parts_, nodes),
                     std::span(made.sums).last(parts_ * nodes));
      }
    }
    return made;
  }

  // With no axis, the sums follow from the scalar products of the pieces themselves.
  CellSums sum_in_one_cell(const Columns& pieces) const {
    const std::size_t width = std::ranges::max(columns_) + 1;
    std::vector<double> products(width * width);
    for (std::size_t first = 0; first < pieces.size(); first += block_size) {
      const std::size_t rows = std::min(block_size, pieces.size() - first);
      add_products(pieces.view().columns(0, width).part(first, rows), products);
    }
    const auto at = [&](std::size_t j, std::size_t k) {
      return products[std::max(j, k) * width + std::min(j, k)];
    };
    CellSums made{{0}, std::vector<double>(parts_)};
    for (std::size_t i = 0; i < pairs_.size(); ++i) {
      for (std::size_t h = 0; h < helicities_; ++h) {
        const std::size_t a = column_of(pairs_[i].first, h);
        const std::size_t b = column_of(pairs_[i].second, h);
        made.sums[2 * i] += at(a, b) + at(a + 1, b + 1);
        made.sums[2 * i + 1] += at(a + 1, b) - at(a, b + 1);
      }
    }
    return made;
  }

  std::vector<std::size_t> axes_;
  std::vector<std::pair<std::size_t, std::size_t>> pairs_;
  std::size_t helicities_;
  std::size_t parts_;                 // Two for each pair.
  std::vector<std::size_t> columns_;  // Those of the pieces that it needs.
  Program products_;
  std::array<std::size_t, 2> cells_{1, 1};
  std::array<std::size_t, 2> orders_{1, 1};
};

// The parts of the pieces times the root of the weight, and then the variables.
Program pieces_of(const Separation& separation, const Model& model) {
  const Real root = sqrt(Real::input(4 * model.decay.daughters.size()));
  std::vector<Real> formulas;
  for (const Separation::Piece& piece : separation.pieces) {
    for (const Complex& z : piece.by_helicity)
      formulas.insert(formulas.end(), {root * z.re, root * z.im});
  }
  for (const Separation::Axis& axis : separation.axes) formulas.push_back(axis.variable);
  return Program(formulas, model.parameters.values());
}

struct TaskSums {
  std::vector<CellSums> groups;
  double volume = 0;
  std::vector<std::vector<std::size_t>> strays;  // The rows of each batch.
};

TaskSums sums_of(const EventStream& stream, std::size_t first_batch, std::size_t batches,
                 const Program& program, const std::vector<Mesh>& meshes,
                 const std::vector<GroupSummer>& summers) {
  Columns pieces = Columns::unfilled(program.width(), batches * EventStream::batch_size + 1);
  Places places(meshes.size(), std::vector<Mesh::Place>(pieces.size()));
  std::vector<std::size_t> inside;
  inside.reserve(pieces.size());
  const auto clear = [&](std::size_t first, std::size_t end) {
    for (std::size_t column = 0; column < pieces.width(); ++column)
      std::ranges::fill(pieces[column].subspan(first, end - first), 0.0);
  };
  clear(pieces.size() - 1, pieces.size());
  TaskSums made;
  for (std::size_t batch = 0; batch < batches; ++batch) {
    const Events events = stream.batch(first_batch + batch);
    std::vector<std::size_t>& strays = made.strays.emplace_back();
    const std::size_t first = batch * EventStream::batch_size;
    clear(first + events.size(), first + EventStream::batch_size);
    if (events.size() == 0) continue;
    program.run(EventColumns(events, events.weights), 0, events.size(), pieces, first);
    for (std::size_t row = 0; row < events.size(); ++row) {
      bool is_inside = true;
      for (std::size_t axis = 0; axis < meshes.size(); ++axis) {
        const double x = pieces[pieces.width() - meshes.size() + axis][first + row];
        is_inside = is_inside && meshes[axis].range().contains(x);
        places[axis][first + row] = meshes[axis].place_of(x);
      }
      if (is_inside) {
        inside.push_back(first + row);
        made.volume += events.weights[row];
      } else {
        strays.push_back(row);
        clear(first + row, first + row + 1);
      }
    }
  }
  for (const GroupSummer& summer : summers)
    made.groups.push_back(summer.sum(pieces, places, inside));
  return made;
}

}  // namespace

std::optional<std::vector<NodeSums>> grouped_pairs(const Separation& separation) {
  std::map<std::set<std::size_t>, NodeSums> by_axes;
  for (std::size_t a = 0; a < separation.pieces.size(); ++a) {
    for (std::size_t b = 0; b <= a; ++b) {
      std::set<std::size_t> axes = separation.pieces[a].axes;
      axes.insert(separation.pieces[b].axes.begin(), separation.pieces[b].axes.end());
      if (axes.size() > 2) return std::nullopt;
      by_axes[axes].axes.assign(axes.begin(), axes.end());
      by_axes[axes].pairs.emplace_back(a, b);
    }
  }
  return transformed(by_axes, [](auto& one) { return std::move(one.second); });
}

std::optional<Tabulated> tabulated(const Separation& separation, std::vector<NodeSums> groups,
                                   const std::vector<Mesh>& meshes, const Model& model,
                                   const EventStream& events) {
  std::vector<GroupSummer> summers;
  std::size_t size = 0;
  // Few stay in the cache, but each cell should get enough events to fill its vectors.
  std::size_t batches_per_task = 8;
  for (NodeSums& group : groups) {
    const GroupSummer& summer = summers.emplace_back(group, separation, meshes);
    size += summer.column_count() * summer.row_count();
    if (size > most_sums) return std::nullopt;
    batches_per_task = std::clamp<std::size_t>(summer.cell_count() / 32, batches_per_task, 32);
    group.sums = Columns(summer.column_count(), summer.row_count());
  }
  const Program program = pieces_of(separation, model);

  Tabulated made{std::move(groups)};
  std::vector<Events> strays;
  std::size_t stray_count = 0;
  const auto sum = [&](std::size_t first, std::size_t end) {
    return sums_of(events, first, end - first, program, meshes, summers);
  };
  std::size_t batch = 0;
  const auto take = [&](const TaskSums& own) {
    for (std::size_t g = 0; g < own.groups.size(); ++g)
      summers[g].add(own.groups[g], made.groups[g].sums);
    made.volume += own.volume;
    for (const std::vector<std::size_t>& rows : own.strays) {
      stray_count += rows.size();
      if (!rows.empty() && stray_count <= most_strays)
        strays.push_back(rows_of(events.batch(batch), rows));
      ++batch;
    }
  };
  for_each_shared(events.batch_count(), batches_per_task, sum, take,
                  std::max<std::size_t>(1, 2 * most_sums / size));
  if (stray_count > most_strays) return std::nullopt;
  made.strays = joined(std::move(strays));
  return made;
}

}  // namespace recharm
