/// \file
/// The models and the sizes that the benchmark runs.
#pragma once

#include <cstddef>
#include <string>

#include "lib/amplitudes/model/model.h"

namespace recharm::benchmark {

struct Workload {
  std::size_t times = 1;  ///< Every number of events, points or toys is so many times the usual.
  bool has_100_chains = false;  ///< In place of 17. The data then grow in proportion.

  /// \param more further sections of the model file
  std::string text(const std::string& more = "") const;
  Model model(const std::string& more = "") const;
  std::size_t data_size() const;
  std::size_t million() const { return times * 1'000'000; }
  bool is_usual() const { return times == 1 && !has_100_chains; }
};

Model splined_wave();

}  // namespace recharm::benchmark
