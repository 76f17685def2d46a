/// \file
/// Turns a run of arithmetic into one loop of AVX2 or AVX-512. Program is the way in.
///
/// A kernel stores each result and loads it again, and a processor stores only one vector in a
/// cycle. A loop keeps most results in registers. It rounds exactly as the kernels do.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "lib/amplitudes/codegen/node.h"

namespace recharm {

/// The inputs and the results of a block lie apart from a Program's own memory, so that a table
/// of the right shape needs no copy.
enum class Area : std::uint8_t { memory, inputs, results };

/// Where a value lies, in doubles from the start of its area.
struct Home {
  std::uint32_t place = 0;
  bool is_block = false;  ///< Otherwise one number, MachineCode::copies times over.
  Area area = Area::memory;
};

/// Operations on values, which are numbered.
struct Loop {
  struct Step {
    Operation operation = Operation::add;
    int result = 0;
    std::array<int, 3> arguments{};
  };
  std::vector<Step> steps;
  /// For each value. Those have one that the loop is given, and those that it must leave behind.
  std::vector<std::optional<Home>> homes;
};

class MachineCode {
 public:
  /// AVX2 cannot spread a number over a vector as it calculates with it.
  static constexpr std::size_t copies = 4;
  /// Runs a loop for `rows` rows, a positive multiple of `row_step`.
  using Function = void (*)(double* memory, std::size_t rows, double* scratch, const double* inputs,
                            double* results);

  /// Whether this processor can run such code.
  static bool is_supported();
  /// The others are left to the kernels.
  static bool can_do(Operation operation);

  /// nullptr if the system gives no executable memory.
  /// \pre is_supported()
  static std::shared_ptr<const MachineCode> of(const std::vector<Loop>& loops);

  std::vector<Function> functions;  ///< One for each loop.
  std::size_t scratch_size = 0;     ///< In doubles.
};

}  // namespace recharm
