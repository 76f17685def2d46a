/// \file
/// Seeks the lowest minimum of a likelihood from several starts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/base/io/progress.h"

namespace recharm {

class JobRunner;

/// A difference of -ln L within which two rough ends may be one minimum.
inline constexpr double same_height = 0.01;
/// One that other shapes, or a more exact normalisation, may still close.
inline constexpr double within_reach = 10;

struct StartOptions {
  /// The first start is the given one. The others have random couplings: any phase, and for each
  /// amplitude up to twice the rate of those whose magnitude is fixed. A ratio of form factors gets
  /// any sign, and up to twice its size.
  ///
  /// With 0, starts are added until eight have ended in the lowest minimum, or there are 64. To be
  /// quick they hold the line shapes and take a part of large data, and only their distinct minima
  /// are then fitted in full. An expectation has one start, since that is its truth.
  std::size_t count = 0;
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
  /// How far above `best` the given start has ended, if that was elsewhere.
  std::optional<double> given_start_above;
};

/// The lowest minimum that the starts lead to. It is the same on any number of threads or processes.
Search search_minima(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                     const StartOptions& options = {}, Errors errors = Errors::from_hessian);

/// search_minima() over all unknowns. Then the held kinks are moved to the minimum and the fit is
/// repeated, until their parameters move by less than a twentieth of their errors. So the result does
/// not depend on where they started. If they never stay, the fit has not converged.
///
/// A normalisation that no table can serve is anchored likewise, as AnchoredOverlaps says.
///
/// `likelihood` is left with its kinks and its anchors near the minimum.
Search settled_search(Likelihood& likelihood, const std::vector<Unknown>& unknowns,
                      const StartOptions& options = {}, Errors errors = Errors::from_hessian);

}  // namespace recharm
