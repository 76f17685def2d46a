/// \file
/// The binned fit of the up-down asymmetry and the longitudinal fraction of an axial meson.
#pragma once

#include <string>
#include <vector>

#include "lib/fit/angular_covariance.h"
#include "lib/fit/angular_mode.h"

namespace recharm {

/// A result of a fit, with its statistical error.
struct FittedValue {
  double value = 0;
  double error = 0;
};

/// How one mode entered the fit. Bins are given by their index in its grid.
struct FittedMode {
  double chi2 = 0;
  std::vector<double> expected;            ///< Signal and background, in every bin.
  std::vector<std::size_t> empty_bins;     ///< With no event. They count like any other.
  std::vector<std::size_t> left_out_bins;  ///< Blind, and so in neither \f$\chi^2\f$ nor ndf.
};

/// The result of fit_angles(). Every number is finite.
struct AngularFit {
  FittedValue asymmetry;  ///< \f$\mathcal A'_{ud}\f$
  FittedValue d_plus;
  FittedValue d_minus;
  FittedValue longitudinal_fraction;  ///< \f$F_L = 1/(1 + d_+ + d_-)\f$
  AngularCovariance covariance{};
  double chi2 = 0;
  int ndf = 0;  ///< The bins that count, less one total for each mode, less three parameters.
  double p_value = 0;
  std::vector<FittedMode> modes;  ///< In the order given.
  /// One line for each \f$d_\pm < 0\f$, for \f$|\mathcal A'_{ud}| > 1\f$, and for each mode with a
  /// negative expectation. Empty for a physical result.
  std::vector<std::string> unphysical;
  /// Whether the bias of \f$F_L\f$ may matter beside its error: with \f$N\f$ events in all, there
  /// are more than \f$2\sqrt N\f$ bins.
  bool is_sparse = false;
};

/// Fits one AngularDistribution to all modes, by fit_chi_square() and without bounds. It minimises
/// Pearson's \f$\chi^2 = \sum_i (n_i - \mu_i)^2/\mu_i\f$, Eq. (7) of arXiv:2503.02196, where
/// \f$\mu\f$ is AngularMode::expected().
///
/// **Bias.** A larger \f$\mu_i\f$ makes a fluctuation cheaper, so the fit overfills the thin bins
/// and flattens the shape. In toys with 7 events a bin in two modes of 10 x 10 bins, an \f$F_L\f$
/// of 0.65 comes out 0.019 too low, which is half its error. The bias falls with the number of
/// events in a bin, and is not corrected. The manual's page on commands has more cases.
///
/// **Errors.** The least-squares covariance of Pearson's residuals is not used. It counts the
/// slope of their denominators as information, too much by \f$1/4\mu_i\f$ on average, and it
/// misses that the total \f$N\f$ of a mode sets the signal's size against a fixed background.
/// angular_covariance() has both right. The same fluctuation of \f$N\f$ raises
/// \f$\chi^2\f$ where a background dominates and is unlike the signal; the p-value is then too low.
///
/// \throws InputError if there is no mode, a mode is not valid, or no degree of freedom is left
/// \throws NumericalError if the fit does not converge, or the data leave a parameter open
AngularFit fit_angles(const std::vector<AngularMode>& modes);

}  // namespace recharm
