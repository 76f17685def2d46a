/// \file
/// Data that a model gives, with the parameters at which a fit of it would start.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lib/likelihood/likelihood.h"
#include "lib/model/generator.h"

namespace recharm {

struct Experiment {
  /// It needs no data. Its background is mixed in by its purity, and none is subtracted.
  Sample sample;
  std::uint64_t events = 0;  ///< Signal and background, outside the vetoes.
};

/// The likelihood of data with no fluctuation: each accepted event counts as often as it is
/// expected to. Its minimum is the truth, and the inverse of its information is the covariance that
/// a large sample tends to. By default it has 2^17 points.
Likelihood expected_likelihood(const std::vector<Experiment>& experiments,
                               const NormalisationOptions& options = {});

/// Draws samples of a fixed size. The number of background events among them is binomial.
///
/// With accepted events, a sample is picked from those, and may hold one twice. Without, the signal
/// is generated and the background is flat.
class Simulation {
 public:
  /// \param expected the likelihood of expected_likelihood(), which must outlive it
  Simulation(Experiment experiment, const Likelihood& expected, std::size_t sample);

  Events draw(std::uint64_t seed) const;

 private:
  Events generated(std::uint64_t count, std::uint64_t seed, bool flat) const;

  Experiment experiment_;
  const Events* expected_;
  std::optional<Generator> signal_;
};

}  // namespace recharm
