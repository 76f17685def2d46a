/// \file
/// Seeks the lowest minimum of a likelihood from several starts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lib/io/progress.h"
#include "lib/likelihood/likelihood.h"

namespace recharm {

class JobRunner;

struct StartOptions {
  /// The first start is the given one. The others have random couplings: any phase, and for each
  /// amplitude up to twice the rate of those whose magnitude is fixed. A ratio of form factors gets
  /// any sign, and up to twice its size.
  std::size_t count = 1;
  std::uint64_t seed = 1;
  Progress progress;
  JobRunner* runner = nullptr;  ///< The library's own, for `recharm_mpi`. Otherwise threads serve.
};

struct LocalMinimum {
  Vector point;
  double value = 0;
  std::size_t starts = 0;  ///< How many ended here.
};

struct Search {
  Minimum best;
  /// The distinct minima, lowest first. Two are one if they lie within a third of an error.
  std::vector<LocalMinimum> minima;
  std::size_t failed_starts = 0;
};

/// The lowest minimum that the starts lead to. It is the same on any number of threads or processes.
Search search_minima(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                     const StartOptions& options = {}, Errors errors = Errors::from_hessian);

}  // namespace recharm
