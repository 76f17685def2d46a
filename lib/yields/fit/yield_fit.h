/// \file
/// Extended maximum-likelihood fits of yields, which find their own starting values.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/base/minimise/minimise.h"
#include "lib/yields/fit/template_errors.h"
#include "lib/yields/shapes/mixture.h"

namespace recharm::tagging {

struct YieldOptions {
  /// On each axis. Without them the fit is unbinned.
  std::optional<std::size_t> bins;
  // By the names of the parameters.
  std::map<std::string, double> fixed;
  std::map<std::string, double> starts;  ///< This also frees what a shape holds fixed.
  std::map<std::string, Interval> limits;
  /// How many starts are tried. By default that follows from the peaks and the free shapes.
  std::optional<std::size_t> start_count;
};

struct YieldFit {
  std::vector<Unknown> unknowns;
  /// Its value is -ln L. With weights, its covariance is \f$H^{-1} C H^{-1}\f$, from the Hessian H
  /// and the C of YieldLikelihood::gradient_covariance(). The errors and the corrections of
  /// `templates` are in its covariance and its point.
  Minimum minimum;
  std::size_t yields = 0;  ///< They are the first of the unknowns.
  std::optional<std::size_t> bins;
  std::optional<TemplateErrors> templates;

  std::size_t starts = 0;
  /// How far above the best minimum the given start ended, if it did. It is infinite if that start
  /// could not be fitted.
  std::optional<double> given_start_above;

  // By the places of the parameters.
  std::map<std::size_t, ProfileInterval> profiles;  ///< Of the yields near zero.
  std::vector<std::size_t> on_floor;                ///< Yields as low as the density allows.
  std::vector<std::size_t> held;  ///< Fixed by the fit, as their components have no events.
  /// Free edges of an unbinned fit. The last few events set them, so the curvature is no error.
  std::vector<std::size_t> edges;

  /// That of the minimum, but none for an edge.
  std::optional<double> error(std::size_t unknown) const;
  bool is_sound() const { return minimum.problems.empty(); }
  std::size_t free_parameters() const;
  /// The largest correction of a yield for the noise of the templates, over its error.
  double template_bias() const;
};

/// The best minimum from several starts. A yield may be negative while the density is not. A fit that
/// goes wrong is returned with its problems.
/// \throws InputError for a table of bins, an unknown parameter, a value outside its limits, or an
///   event at which every start has no density
/// \throws NumericalError as minimise() does
YieldFit fit_yields(Mixture& mixture, const Sample& sample, const YieldOptions& options = {});

struct FittedMixture {
  Mixture mixture;
  YieldFit fit;
  std::size_t template_bins = 0;
};

/// A template with few events in each bin has a bias that cannot be corrected well. So this fits with
/// ever fewer bins, until YieldFit::template_bias() is below 1/2.
/// \param build gives the mixture whose templates have so many bins
FittedMixture fit_with_enough_events(const std::function<Mixture(std::size_t)>& build,
                                     std::size_t most_bins, const Sample& sample,
                                     const YieldOptions& options);

}  // namespace recharm::tagging
