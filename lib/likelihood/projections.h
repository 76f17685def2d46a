/// \file
/// The data beside the fitted model, in bins.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lib/likelihood/likelihood.h"

namespace recharm {

/// What papers plot: the masses of two or more hadrons, and for a semileptonic decay q² and its
/// angles. Each is renamed for a reader, as `m(K- pi+)`.
std::vector<Variable> plotted_variables(const Model& model);

/// Events in equal bins of one variable. Expectations add up to the weight of the data.
struct FitProjection {
  Variable variable;  ///< Its range is that of the data.
  std::vector<Estimate> data;
  std::vector<double> total;
  std::vector<double> background;               ///< Empty if there is none.
  std::vector<std::vector<double>> amplitudes;  ///< Each alone, with its coupling.
  /// Data less total in standard deviations, by the Poisson deviance unless the events have
  /// weights. NaN where nothing is expected.
  std::vector<double> pulls;
};

std::vector<FitProjection> projections(Likelihood& likelihood, std::size_t sample,
                                       const Vector& point, std::size_t bins);

/// Pearson's \f$\chi^2\f$ in cells that hold about equally many events: at least 25, in at most
/// 1024 cells. Phase space is halved at the data's median, in each plotted variable in turn.
///
/// An unbinned fit takes up less than one degree of freedom for each parameter: only the share of
/// its information that the cells hold, \f${\rm tr}(V\,I_{\rm cells})\f$. That is estimated from
/// the data.
struct Goodness {
  double chi2 = 0;
  int bins = 0;
  int ndf = 0;  ///< The bins, less one, less what the fit has taken up.
  double p_value = 0;
};

/// Nothing if there are too few events for two cells.
std::optional<Goodness> goodness_of_fit(Likelihood& likelihood, std::size_t sample,
                                        const Minimum& minimum);

/// How many events with equal weights the accepted ones are worth for the model at `point`.
double effective_accepted(Likelihood& likelihood, std::size_t sample, const Vector& point);

}  // namespace recharm
