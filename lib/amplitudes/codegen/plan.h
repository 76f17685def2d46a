/// \file
/// Steps with their places in memory. Program is the way in.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/amplitudes/codegen/machine_code.h"
#include "lib/amplitudes/codegen/steps.h"

namespace recharm {

/// A run's memory holds the numbers which all events share, then a block for each value that is
/// kept, then the scratch of the machine code. The other areas have a block for each column.
struct Plan {
  /// A step on the shared numbers, or else on blocks, by `kernel` or by `loop`.
  struct Instruction {
    Step step;
    Home result;
    std::array<Home, 3> arguments{};
    Kernel kernel = nullptr;
    MachineCode::Function loop = nullptr;
  };
  /// As in Columns of `block_size` rows. Blocks a power of two apart would compete for the same
  /// sets of the cache.
  static constexpr std::size_t block_stride = block_size + row_step;

  std::vector<double> shared;  ///< Without the results of `uniform`, and the pieces of `tables`.
  /// Each with its place among the shared numbers, where it stands as a Kernel takes it.
  std::vector<std::pair<const Table*, std::uint32_t>> tables;
  std::vector<Instruction> uniform;
  std::vector<std::size_t> loads;  ///< The columns that it reads.
  std::vector<Instruction> instructions;
  std::vector<Home> results;  ///< Most are where they belong, and the others have to be copied.
  std::size_t scratch = 0;
  std::size_t memory_size = 0;
  std::shared_ptr<const MachineCode> code;
};

/// With machine code if that is wanted and can be had, and otherwise with kernels alone.
Plan plan_of(const Steps& list, bool wants_machine_code);

}  // namespace recharm
