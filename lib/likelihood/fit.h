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

#include "lib/fit/profile.h"
#include "lib/likelihood/goodness.h"
#include "lib/likelihood/projections.h"
#include "lib/likelihood/starts.h"
#include "lib/model_file/reader.h"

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

/// Those of the likelihood, and any for too few accepted events or a constraint that is far missed.
std::vector<std::string> warnings_at(Likelihood& likelihood, const Vector& point);

/// A share with its statistical error. It has none if the fit has a flat direction, or if its own
/// free couplings have none.
Fitted fitted_share(MeanRate& whole_phase_space, const Share& share, const Minimum& minimum);

struct AmplitudeFitOptions {
  StartOptions starts;
  std::vector<std::string> profiles;  ///< Names or patterns of the unknowns to profile.
  IntegrationOptions
      fractions;  ///< Unless the normalisation is over all of phase space, and finer.
};

struct FittedSample {
  /// Those of shares_of(), over all of phase space and with no efficiency.
  std::vector<Fitted> fractions;
  std::optional<Goodness> goodness;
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

/// The file of a sample's model, with the values, the errors and the covariance of the fit.
/// \pre The file has magnitudes.
ModelFile fitted_file(const ModelFile& file, const Likelihood& likelihood, std::size_t sample,
                      const Minimum& minimum);

/// The statistical error of each of shares_of(), from the covariance that a fit left in the file.
/// None if it has none. None and a warning in the model, if the fit had failed or the file has
/// changed since.
std::vector<double> statistical_errors(const ModelFile& file, Model& model,
                                       const IntegrationOptions& options);

}  // namespace recharm
