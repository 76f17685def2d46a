/// \file
/// Extended maximum-likelihood fits of yields, which find their own starting values.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/fit/minimise.h"
#include "lib/tagging/mixture.h"

namespace recharm::tagging {

struct YieldOptions {
  /// On each axis. Without them the fit is unbinned.
  std::optional<std::size_t> bins;
  // By the names of the parameters.
  std::map<std::string, double> fixed;
  std::map<std::string, double> starts;  ///< This also frees what a shape holds fixed.
  std::map<std::string, Interval> limits;
};

struct YieldFit {
  std::vector<Unknown> unknowns;
  /// Its value is -ln L. With weights, its covariance is \f$H^{-1} C H^{-1}\f$, from the Hessian H
  /// and the C of YieldLikelihood::gradient_covariance().
  Minimum minimum;

  bool is_sound() const { return minimum.problems.empty(); }
  std::size_t free_parameters() const;
};

/// Tries each guess at the peak in a quick binned fit, and starts from the best. A fit that goes
/// wrong is returned with its problems.
/// \throws InputError for an unknown parameter, a value outside its limits, or an event at which
///   every start has no density
/// \throws NumericalError as minimise() does
YieldFit fit_yields(Mixture& mixture, const Sample& sample, const YieldOptions& options = {});

}  // namespace recharm::tagging
