/// \file
/// The order in which the steps of a Program run.
#pragma once

#include <vector>

#include "lib/amplitudes/codegen/steps.h"

namespace recharm {

/// Steps, by their indices, that go over a block of events together.
using Run = std::vector<int>;

/// Each step that depends on the event as a run of its own, for the kernels.
std::vector<Run> single_runs(const Steps& list);

/// As few runs as can be. A step that MachineCode cannot do stands alone. Within a run, steps that
/// do not wait for each other alternate, so that the processor has always one to begin.
std::vector<Run> long_runs(const Steps& list);

}  // namespace recharm
