/// \file
/// A whole amplitude fit:
///
///     const SampleInput sample{.model = open_model_file("model.yaml"), .data = "data.csv"};
///     const FitResult result = fit({.inputs = {.samples = {sample}}});
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/fit_inputs.h"
#include "lib/amplitudes/likelihood/judgement.h"
#include "lib/amplitudes/model/integrals.h"

namespace recharm {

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

/// Those that `recharm fit` takes: eight for each event, at least 2^18 and at most 2^23.
IntegrationOptions fraction_points(const Likelihood& likelihood, std::uint64_t seed = 1);

struct FittedSample {
  /// Those of shares_of(), over all of phase space and with no efficiency.
  std::vector<Fitted> fractions;
  std::optional<Goodness> goodness;     ///< Nothing if there are too few events for two cells.
  std::vector<ErrorParts> error_parts;  ///< For each fraction.
  std::vector<Fitted> asymmetries;      ///< Those of asymmetries_of().
  std::vector<ErrorParts> asymmetry_parts;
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

struct FitOptions {
  FitInputs inputs;
  std::vector<std::string> profile;  ///< As AmplitudeFitOptions::profiles.
};

/// A fit with all that it was made of. Its warnings are also those of its inputs, and its problems.
struct FitResult : AmplitudeFit {
  Likelihood likelihood;
  std::vector<Source> sources;
};

/// \throws InputError as open_sources(), Likelihood and the other fit() do
FitResult fit(const FitOptions& options);

}  // namespace recharm
