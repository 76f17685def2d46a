/// \file
/// Evaluates formulas over many events.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lib/formula/kernels.h"
#include "lib/formula/real.h"
#include "lib/numerics/columns.h"

namespace recharm {

/// Formulas, made ready to run over many events.
///
/// What they have in common is computed once for each event, and what depends on parameters alone
/// once for all. The rest is a list of calls of ready-made vector kernels, run on one cache-sized
/// block of events at a time: no compiler is involved. An event's results do not depend on the
/// other events, nor on its place among them. One Program may run on several threads at once.
class Program {
 public:
  /// \throws std::logic_error if a formula uses a parameter beyond those given
  explicit Program(const std::vector<Real>& formulas, std::span<const double> parameters = {});

  /// Fills row i of `results`, which has a column for each formula, from row `first + i` of
  /// `inputs`.
  /// \throws std::logic_error if either table is too small
  void run(const Columns& inputs, std::size_t first, Columns& results) const;
  /// The results for all rows of `inputs`, on all threads.
  /// \throws std::logic_error if `inputs` has too few columns
  Columns operator()(const Columns& inputs) const;

  /// The operations for one event.
  std::size_t length() const { return instructions_.size(); }

 private:
  // Places are counted in doubles from the start of a run's memory, which begins with constants_.
  struct Instruction {
    Kernel kernel = nullptr;
    std::uint32_t result = 0;
    std::array<std::uint32_t, 3> arguments{};
  };
  struct Transfer {
    std::size_t column = 0;
    std::uint32_t place = 0;
    bool is_constant = false;
  };
  class Planner;

  std::vector<double> constants_;
  std::size_t memory_size_ = 0;
  std::vector<Transfer> loads_;
  std::vector<Instruction> instructions_;
  std::vector<Transfer> stores_;
};

/// The values of formulas that depend on parameters alone.
/// \throws std::logic_error if one depends on an input, or on a parameter beyond those given
std::vector<double> values_of(const std::vector<Real>& formulas,
                              std::span<const double> parameters);

}  // namespace recharm
