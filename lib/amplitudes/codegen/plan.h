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

/// Places are counted in doubles from the start of a run's memory. That holds the numbers which all
/// events share, then a block for each value that is kept, then the scratch of the machine code.
struct Plan {
  /// A step on the shared numbers, or else on blocks, by `kernel` or by `loop`.
  struct Instruction {
    Step step;
    std::uint32_t result = 0;
    std::array<std::uint32_t, 3> arguments{};
    Kernel kernel = nullptr;
    MachineCode::Function loop = nullptr;
  };
  struct Load {
    std::size_t column = 0;
    std::uint32_t place = 0;
  };

  std::vector<double> shared;  ///< Without the results of `uniform`, and the pieces of `tables`.
  /// Each with its place among the shared numbers, where it stands as a Kernel takes it.
  std::vector<std::pair<const Table*, std::uint32_t>> tables;
  std::vector<Instruction> uniform;
  std::vector<Load> loads;
  std::vector<Instruction> instructions;
  std::vector<Home> results;
  std::size_t scratch = 0;
  std::size_t memory_size = 0;
  std::shared_ptr<const MachineCode> code;
};

/// With machine code if that is wanted and can be had, and otherwise with kernels alone.
Plan plan_of(const Steps& list, bool wants_machine_code);

}  // namespace recharm
