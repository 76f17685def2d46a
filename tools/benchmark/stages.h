/// \file
/// What the benchmark measures.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/benchmark/workload.h"

namespace recharm::benchmark {

using Work = std::function<void()>;

struct Stage {
  std::string key;
  std::string what;
  /// Makes what the stage starts from, which is not timed, and returns the rest.
  std::function<Work()> prepare;
  std::string rival;  ///< The stage of a peer that it is held against, if not that of the same key.
};

/// Those that need a file keep it in `folder`. With 100 chains, only those of the workload's model.
std::vector<Stage> stages(const Workload& workload, const std::string& folder);

}  // namespace recharm::benchmark
