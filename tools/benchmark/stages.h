/// \file
/// What the benchmark measures.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lib/amplitudes/model/model.h"

namespace recharm::benchmark {

using Work = std::function<void()>;

struct Stage {
  std::string key;
  std::string what;
  /// Makes what the stage starts from, which is not timed, and returns the rest.
  std::function<Work()> prepare;
};

/// \param more further sections of the model file
Model workload(const std::string& more = "");

/// Those that need an event file keep it at `csv`.
std::vector<Stage> stages(const std::string& csv);

}  // namespace recharm::benchmark
