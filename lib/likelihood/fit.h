/// \file
/// A whole amplitude fit:
///
///     Likelihood likelihood({{.model = model, .data = shared(events)}});
///     const AmplitudeFit result = fit(likelihood, {.starts = {.count = 20}});
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/likelihood/starts.h"
#include "lib/model/integrals.h"

namespace recharm {

/// A fitted number. It has no error where the fit gives no ordinary one.
struct Fitted {
  std::string name;
  double value = 0;
  std::optional<double> error;
};

/// The minimum with the errors that the weights of its events call for: with the Hessian H and the
/// variance C of the gradient, the covariance is \f$H^{-1} C H^{-1}\f$. Without weights it stays.
Minimum with_corrected_errors(Likelihood& likelihood, Minimum minimum);

struct AmplitudeFitOptions {
  StartOptions starts;
  std::vector<std::string> profiles;  ///< Names or patterns of the unknowns to profile.
  /// The points of the fit fractions, unless the normalisation has as many over all of phase space.
  IntegrationOptions fractions;
};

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

struct FittedSample {
  /// Those of shares_of(), over all of phase space and with no efficiency.
  std::vector<Fitted> fractions;
  std::optional<Goodness> goodness;  ///< Nothing if there are too few events for two cells.
};

struct AmplitudeFit {
  Search search;  ///< Its best minimum has the corrected errors.
  std::vector<Fitted> parameters;
  std::map<std::size_t, ProfileInterval> profiles;  ///< By unknown.
  std::vector<FittedSample> samples;
  std::vector<std::string> warnings;

  /// Whether every parameter has an ordinary error.
  bool converged() const { return search.best.problems.empty(); }
};

/// \throws InputError for a profile of no free parameter
AmplitudeFit fit(Likelihood& likelihood, const AmplitudeFitOptions& options = {});

}  // namespace recharm
