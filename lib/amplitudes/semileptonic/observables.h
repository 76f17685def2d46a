/// \file
/// What a semileptonic model predicts within a window, with no efficiency. Each error is that of an
/// integration alone.
#pragma once

#include <complex>
#include <string>
#include <vector>

#include "lib/amplitudes/model/averages.h"
#include "lib/amplitudes/semileptonic/window_rates.h"

namespace recharm {

using Couplings = std::vector<std::complex<double>>;

/// The share of the rate that some amplitudes have together.
/// It is Eq. (5) of arXiv:2503.02196, within the window of `rates`.
double fraction_of(const std::vector<std::size_t>& amplitudes, const Couplings& couplings,
                   const Rates& rates);

/// The share of helicity -1, 0 or +1 in the rate of the resonances that have spin. That of
/// helicity 0 is \f$F_L\f$, and holds the time-like part.
double helicity_fraction(int helicity, const SemileptonicModel& model, const Couplings& couplings,
                         const Rates& rates);

/// What turns `rates.all.rate(couplings)` into GeV: \f$G_F^2 |V|^2 F(0)^2\f$. For three hadrons a
/// further factor gives the first resonance its AbsoluteScale::share.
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
  /// These come from quasi-random points, and all others from WindowRates. Empty for a window that
  /// holds too few of the points.
  std::vector<Observable> angular;
};

/// Each Observable::meaning says what was computed. With an absolute scale, the rate \f$\Gamma\f$
/// is in GeV, and the branching fraction is \f$\Gamma\tau/\hbar\f$. For three hadrons,
/// \f$\mathcal A'_{ud} = 4\langle\cos\theta_l\cos\theta_K\rangle/(1 - F_L)\f$ is a moment of
/// Eq. (6) of arXiv:2503.02196.
/// \throws InputError for a window with no phase space or no rate, or an absolute scale that cannot
///   serve the model
/// \throws NumericalError if a rate is not finite
Observables observables(const SemileptonicModel& model, const Window& window = {},
                        const IntegrationOptions& options = {});

}  // namespace recharm
