/// \file
/// A whole amplitude fit:
///
///     Likelihood likelihood({{.model = model, .data = shared(events)}});
///     const AmplitudeFit result = fit(likelihood);
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/judgement.h"
#include "lib/amplitudes/model/integrals.h"

namespace recharm {

/// A fitted number. It has no error where the fit gives no ordinary one.
struct Fitted {
  std::string name;
  double value = 0;
  std::optional<double> error;
};

/// The error of a Fitted, by the parts of CovarianceParts. They add in quadrature.
struct ErrorParts {
  double data = 0;
  double monte_carlo = 0;
  double purity = 0;
};

struct AmplitudeFitOptions {
  StartOptions starts;
  std::vector<std::string> profiles;  ///< Names or patterns of the unknowns to profile.
  /// The points of the fit fractions, unless the normalisation has as many over all of phase space.
  IntegrationOptions fractions;
};

struct FittedSample {
  /// Those of shares_of(), over all of phase space and with no efficiency.
  std::vector<Fitted> fractions;
  std::optional<Goodness> goodness;     ///< Nothing if there are too few events for two cells.
  std::vector<ErrorParts> error_parts;  ///< For each fraction.
};

struct AmplitudeFit {
  Search search;  ///< Its best minimum has the corrected errors.
  std::vector<Fitted> parameters;
  std::map<std::size_t, ProfileInterval> profiles;  ///< By unknown.
  std::vector<FittedSample> samples;
  std::vector<std::string> warnings;
  std::vector<ErrorParts> error_parts;  ///< For each parameter.

  /// Whether every parameter has an ordinary error.
  bool converged() const { return search.best.problems.empty(); }
};

/// \throws InputError for a profile of no free parameter
AmplitudeFit fit(Likelihood& likelihood, const AmplitudeFitOptions& options = {});

}  // namespace recharm
