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

// The pieces at some events, and their places on the axes. The table has one block after the other,
// each with all columns, and then one of zeros.
struct Pieces {
  Pieces(std::size_t columns, std::size_t blocks, std::size_t axes)
      : width(columns), table(Columns::unfilled(columns * (blocks + 1), block_size)), places(axes) {
    for (std::size_t column = 0; column < width; ++column) table[blocks * width + column][0] = 0;
  }

  std::size_t offset_of(std::size_t block, std::size_t row) const {
    return block * width * table.view().stride + row;
  }
  std::size_t offset_of_zeros() const { return offset_of(table.width() / width - 1, 0); }

  std::size_t width;
  Columns table;
  std::vector<std::size_t> block_sizes;  // A row that is not within the meshes is zero.
  // Of the others: how far each lies from the start of the table, and its place on each axis.
  std::vector<std::size_t> offsets;
  std::vector<std::vector<Mesh::Place>> places;
};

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

  CellSums sum(const Pieces& pieces) const {
    if (axes_.empty()) return sum_in_one_cell(pieces);
    std::vector<std::size_t> cells(pieces.offsets.size());
    for (const std::size_t axis : axes_) {
      for (std::size_t i = 0; i < cells.size(); ++i)
        cells[i] = cells[i] * cells_[1] + pieces.places[axis][i].cell;
    }
    // Each cell is filled up to whole vectors, which keeps all loads aligned.
    std::vector<std::size_t> starts(cell_count() + 1);
    for (const std::size_t cell : cells) ++starts[cell + 1];
    for (std::size_t cell = 1; cell < starts.size(); ++cell)
      starts[cell] = starts[cell - 1] + (starts[cell] + row_step - 1) / row_step * row_step;
    std::vector<std::size_t> offsets(starts.back(), pieces.offset_of_zeros());
    Columns shares(axes_.size(), offsets.size());
    std::vector<std::size_t> next = starts;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::size_t row = next[cells[i]]++;
      offsets[row] = pieces.offsets[i];
      for (std::size_t a = 0; a < axes_.size(); ++a)
        shares[a][row] = pieces.places[axes_[a]][i].share;
    }
    return sum_sorted(pieces, offsets, shares, starts);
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

  CellSums sum_sorted(const Pieces& pieces, const std::vector<std::size_t>& offsets,
                      const Columns& shares, const std::vector<std::size_t>& starts) const {
    const std::size_t nodes = orders_[0] * orders_[1];
    CellSums made;
    Columns inputs = Columns::unfilled(columns_.size() + axes_.size(), block_size);
    Columns values = Columns::unfilled(parts_ + nodes, block_size);
    std::size_t cell = 0;
    for (std::size_t first = 0; first < offsets.size(); first += block_size) {
      const std::size_t end = std::min(first + block_size, offsets.size());
      for (std::size_t c = 0; c < columns_.size(); ++c) {
        const double* const from = pieces.table[columns_[c]].data();
        double* const to = inputs[c].data();
#pragma GCC unroll 8
        for (std::size_t row = first; row < end; ++row) to[row - first] = from[offsets[row]];
      }
      for (std::size_t a = 0; a < axes_.size(); ++a)
        std::copy_n(&shares[a][first], end - first, inputs[columns_.size() + a].begin());
      products_.run(inputs, 0, end - first, values, 0);
      for (std::size_t row = first; row < end; row = starts[cell + 1]) {
        while (starts[cell + 1] <= row) ++cell;
        if (row == starts[cell]) {
          made.cells.push_back(cell);
          made.sums.resize(made.sums.size() + parts_ * nodes);
        }
        const ColumnView own =
            values.view().part(row - first, std::min(end, starts[cell + 1]) - row);
        add_products(own.columns(0, parts_), own.columns(parts_, nodes),
                     std::span(made.sums).last(parts_ * nodes));
      }
    }
    return made;
  }

  // With no axis, the sums follow from the scalar products of the pieces themselves.
  CellSums sum_in_one_cell(const Pieces& pieces) const {
    const std::size_t width = std::ranges::max(columns_) + 1;
    std::vector<double> products(width * width);
    for (std::size_t block = 0; block < pieces.block_sizes.size(); ++block) {
      add_products(pieces.table.view()
                       .columns(block * pieces.width, width)
                       .part(0, pieces.block_sizes[block]),
                   products);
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

// Adds the rows from `first` on as a block.
void add_block(const Events& events, std::size_t first, const Program& program,
               const std::vector<Mesh>& meshes, Pieces& pieces, TaskSums& made) {
  const std::size_t block = pieces.block_sizes.size();
  const std::size_t rows =
      pieces.block_sizes.emplace_back(std::min(block_size, events.size() - first));
  program.run(EventColumns(events, events.weights), first, rows, pieces.table, 0,
              block * pieces.width);
  const ColumnView variables =
      pieces.table.view().columns((block + 1) * pieces.width - meshes.size(), meshes.size());
  for (std::size_t row = 0; row < rows; ++row) {
    bool is_inside = true;
    for (std::size_t axis = 0; axis < meshes.size(); ++axis)
      is_inside = is_inside && meshes[axis].range().contains(variables[axis][row]);
    if (!is_inside) {
      made.strays.back().push_back(first + row);
      for (std::size_t column = 0; column < pieces.width; ++column)
        pieces.table[block * pieces.width + column][row] = 0;
      continue;
    }
    pieces.offsets.push_back(pieces.offset_of(block, row));
    for (std::size_t axis = 0; axis < meshes.size(); ++axis)
      pieces.places[axis].push_back(meshes[axis].place_of(variables[axis][row]));
    made.volume += events.weights[first + row];
  }
}

TaskSums sums_of(const EventStream& stream, std::size_t first_batch, std::size_t batches,
                 const Program& program, const std::vector<Mesh>& meshes,
                 const std::vector<GroupSummer>& summers) {
  const std::size_t most_rows = batches * EventStream::batch_size;
  Pieces pieces(program.width(), most_rows / block_size, meshes.size());
  pieces.offsets.reserve(most_rows);
  for (std::vector<Mesh::Place>& places : pieces.places) places.reserve(most_rows);
  TaskSums made;
  for (std::size_t batch = 0; batch < batches; ++batch) {
    const Events events = stream.batch(first_batch + batch);
    made.strays.emplace_back();
    for (std::size_t first = 0; first < events.size(); first += block_size)
      add_block(events, first, program, meshes, pieces, made);
  }
  for (const GroupSummer& summer : summers) made.groups.push_back(summer.sum(pieces));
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
    batches_per_task = std::clamp<std::size_t>(summer.cell_count() / 16, batches_per_task, 32);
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
  for_each_shared(events.batch_count(), batches_per_task, sum, take, 2 * most_sums / (size + 1));
  if (stray_count > most_strays) return std::nullopt;
  made.strays = joined(std::move(strays));
  return made;
}

}  // namespace recharm
