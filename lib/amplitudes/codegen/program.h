/// \file
/// Evaluates formulas over many events.
#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/amplitudes/codegen/real.h"
#include "lib/base/numerics/columns.h"

namespace recharm {

struct ProgramOptions {
  /// The parameters that Program::at() can change. The others are built in.
  std::set<std::size_t> varying;
  /// Without it, each operation is a call of a kernel. That is slower, and gives the same bytes.
  bool machine_code = true;
};

/// The columns that a Program reads: those of a table, and then any others. They must outlive it.
class InputColumns {
 public:
  InputColumns(const ColumnView& table, std::vector<std::span<const double>> others = {})
      : table_(table), others_(std::move(others)) {}
  InputColumns(const Columns& table, std::vector<std::span<const double>> others = {})
      : InputColumns(table.view(), std::move(others)) {}

  const ColumnView& table() const { return table_; }
  std::size_t width() const { return table_.width + others_.size(); }
  std::size_t size() const { return table_.rows; }
  std::span<const double> operator[](std::size_t column) const {
    return column < table_.width ? std::span(table_[column], size())
                                 : others_[column - table_.width];
  }

 private:
  ColumnView table_;
  std::vector<std::span<const double>> others_;
};

/// Formulas, made ready to run over many events.
///
/// What they have in common is computed once for each event, and what depends on parameters alone
/// once for all. The rest runs on one cache-sized block of events at a time: as loops of machine
/// code where the processor has AVX2 or AVX-512, and otherwise as calls of ready-made vector kernels. No
/// compiler is involved. An event's results do not depend on the other events, nor on its place
/// among them. One Program may run on several threads at once, and copies are cheap.
class Program {
 public:
  /// \throws std::logic_error if a formula uses a parameter beyond those given
  explicit Program(const std::vector<Real>& formulas = {}, std::span<const double> parameters = {},
                   const ProgramOptions& options = {});

  /// The same with other values of the varying parameters. This takes microseconds, unless
  /// a Table has to follow them. It reads all of its parameters, so the others must be as before.
  Program at(std::span<const double> parameters) const;

  /// Fills row i of `results`, which has a column for each formula, from row `first + i` of
  /// `inputs`. Tables of `block_size` rows are the quickest, since they are used where they lie.
  /// \throws std::logic_error if either table is too small
  void run(const InputColumns& inputs, std::size_t first, Columns& results) const;
  /// The same for `count` rows, whose results go to the rows from `first_result` on, and to the
  /// columns from `first_column` on.
  void run(const InputColumns& inputs, std::size_t first, std::size_t count, Columns& results,
           std::size_t first_result, std::size_t first_column = 0) const;
  /// The results for all rows of `inputs`, on all threads.
  /// \throws std::logic_error if `inputs` has too few columns
  Columns operator()(const InputColumns& inputs) const;
  /// The values of formulas that depend on parameters alone.
  /// \throws std::logic_error if one depends on an input
  std::vector<double> values() const;

  /// The number of formulas.
  std::size_t width() const;
  /// The operations for one event.
  std::size_t length() const;

 private:
  struct Compiled;

  void set(std::span<const double> parameters);

  std::shared_ptr<const Compiled> compiled_;
  std::vector<double> shared_;  // The numbers that all events share.
};

/// As Program::values(), for formulas that are needed once.
/// \throws std::logic_error if one depends on an input, or on a parameter beyond those given
std::vector<double> values_of(const std::vector<Real>& formulas,
                              std::span<const double> parameters);

}  // namespace recharm
