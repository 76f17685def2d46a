/// \file
/// Simulates and fits one toy at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/free_parameters.h"
#include "lib/amplitudes/studies/simulation.h"
#include "lib/amplitudes/studies/toys.h"

namespace recharm {

class ToyFitter {
 public:
  /// \param expected the likelihood of data with no fluctuation
  /// \param simulations must outlive it, as must `options`
  ToyFitter(const std::vector<Experiment>& experiments, const std::vector<Simulation>& simulations,
            Likelihood& expected, const ToyOptions& options);

  /// About the accepted events.
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// StartOptions::count for all toys. It is 1, unless the options give a number or one of the first
  /// toys has a second minimum that chance could make the lowest.
  std::size_t starts_needed() const;

  Toy run(std::size_t index, std::size_t starts, Quantities quantities) const;

 private:
  class Lots;

  std::vector<Sample> simulated_samples(const Lots& lots) const;
  Likelihood likelihood_of(const Lots& lots) const;
  Minimum with_errors(Likelihood& likelihood, Minimum minimum) const;

  const ToyOptions* options_;
  FreeParameters free_;
  std::vector<Sample> samples_;
  const std::vector<Simulation>* simulations_;
  bool resamples_ = false;  // Whether each toy is normalised on a replica of the accepted events.
  std::optional<Likelihood> common_;  // Its normalisation serves all toys.
  std::vector<std::string> warnings_;
};

}  // namespace recharm
