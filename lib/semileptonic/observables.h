/// \file
/// What a semileptonic model predicts within a window, with no efficiency. Each error is that of an
/// integration alone.
#pragma once

#include <complex>
#include <optional>
#include <string>
#include <vector>

#include "lib/model/averages.h"
#include "lib/semileptonic/window_rates.h"

namespace recharm {

using Couplings = std::vector<std::complex<double>>;

/// The share of the rate that some amplitudes have together.
double fraction_of(const std::vector<std::size_t>& amplitudes, const Couplings& couplings,
                   const Rates& rates);

/// The share of helicity -1, 0 or +1 in the rate of the resonances that have spin. That of
/// helicity 0 is \f$F_L\f$, and holds the time-like part.
double helicity_fraction(int helicity, const SemileptonicModel& model, const Couplings& couplings,
                         const Rates& rates);

/// What turns `rates.all.rate(couplings)` into GeV.
/// \throws InputError if the model has no absolute scale, or one that cannot serve it
double rate_unit(const SemileptonicModel& model);

struct Observable {
  std::string name;
  std::string meaning;
  Estimate estimate;
};

struct Observables {
  Window window;  ///< What phase space leaves of the one asked for.
  std::vector<Observable> rates;
  std::vector<Observable> fractions;  ///< Of the amplitudes, then of the groups.
  std::vector<Observable> polarisations;
  /// These come from PointSets, and all others from WindowRates. Empty for a window that holds too
  /// few of the points.
  std::vector<Observable> angular;
};

/// \throws InputError that names a window with no phase space
Observables observables(const SemileptonicModel& model, const Window& window = {},
                        const IntegrationOptions& options = {});

}  // namespace recharm
