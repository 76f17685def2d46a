/// \file
/// Data that a model gives, with the parameters at which a fit of it would start.
#pragma once

#include <cstdint>
#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"

namespace recharm {

struct Experiment {
  /// It needs no data. Its background is mixed in by its purity.
  Sample sample;
  std::uint64_t events = 0;  ///< Signal and background, outside the vetoes.
};

/// The likelihood of data with no fluctuation: each accepted event counts as often as it is
/// expected to. Its minimum is the truth, and the inverse of its information is the covariance that
/// a large sample tends to. By default it has 2^17 points. Nothing is subtracted.
Likelihood expected_likelihood(const std::vector<Experiment>& experiments,
                               const NormalisationOptions& options = {});

}  // namespace recharm
