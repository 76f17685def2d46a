/// \file
/// The binned fit of the up-down asymmetry and the longitudinal fraction of an axial meson.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lib/angular/angular_mode.h"
#include "lib/base/minimise/objective.h"
#include "lib/base/numerics/estimate.h"
#include "lib/base/statistics/significance.h"

namespace recharm {

/// What an angular fit minimises.
enum class AngularMethod : std::uint8_t {
  likelihood,  ///< Of Poisson counts, with the signal of each mode as a parameter.
  pearson,     ///< Eq. (7) of arXiv:2503.02196, which is biased where a bin has few events.
};

const std::vector<std::string>& angular_method_names();

/// Rows and columns are \f$\mathcal A'_{ud}\f$, \f$d_+\f$, \f$d_-\f$ and \f$F_L\f$. The rank is 3.
using AngularCovariance = Matrix;

/// The covariance where the bins expect the \f$\mu_i\f$ of AngularMode::expected() for `fitted`.
/// With the signal's shares \f$s_i\f$ and the total \f$N\f$ of a mode, Poisson counts give to first
/// order
/// \f[ V = I^{-1} + I^{-1}\Big(\sum_{\rm modes} N g g^T\Big) I^{-1}, \qquad
///     I = \sum_i \frac{\nabla\mu_i \nabla\mu_i^T}{\mu_i}, \qquad
///     g = \sum_i \frac{s_i \nabla\mu_i}{\mu_i}. \f]
/// For an unphysical result, the denominators are taken at the edge of the physical range.
/// Backgrounds and efficiencies are taken as exact.
/// \param signals of each mode, if they were fitted too. They are then parameters in \f$I\f$, and
///   \f$V = I^{-1}\f$.
/// \throws NumericalError if the result is not finite
AngularCovariance angular_covariance(const std::vector<AngularMode>& modes,
                                     const AngularDistribution& fitted,
                                     const std::vector<double>& signals = {});

/// How one mode entered the fit. Bins are given by their index in its grid.
struct FittedMode {
  double chi2 = 0;
  std::vector<double> expected;            ///< Signal and background, in every bin.
  std::vector<std::size_t> empty_bins;     ///< With no event. They count like any other.
  std::vector<std::size_t> left_out_bins;  ///< Blind, and so in neither \f$\chi^2\f$ nor ndf.
};

/// The result of fit_angles(). Every number is finite, and the errors are statistical.
struct AngularFit {
  AngularMethod method = AngularMethod::likelihood;
  Estimate asymmetry;  ///< \f$\mathcal A'_{ud}\f$
  Estimate d_plus;
  Estimate d_minus;
  Estimate longitudinal_fraction;  ///< \f$F_L = 1/(1 + d_+ + d_-)\f$
  AngularCovariance covariance;
  /// Pearson's. After a likelihood fit, bins that expect less than one event are pooled first.
  double chi2 = 0;
  int ndf = 0;  ///< The bins or pools that count, less one for each mode, less three parameters.
  double p_value = 0;
  std::vector<FittedMode> modes;  ///< In the order given.
  /// One line for each \f$d_\pm < 0\f$, for \f$|\mathcal A'_{ud}| > 1\f$, and for each mode with a
  /// negative expectation. Empty for a physical result.
  std::vector<std::string> unphysical;
  /// Whether Pearson's method was used, and its bias of \f$F_L\f$ may matter beside the error: with
  /// \f$N\f$ events in all, there are more than \f$2\sqrt N\f$ bins.
  bool is_sparse = false;
  /// One line for each reason why the numbers are no result: too few events, a gross misfit, or
  /// a parameter more than five errors outside its physical range.
  std::vector<std::string> problems;

  bool is_poor() const { return p_value < poor_p_value; }
};

/// Fits one AngularDistribution to all modes, by fit_chi_square() and without bounds. The
/// expectations \f$\mu_i\f$ are those of AngularMode::expected(), and the errors those of
/// angular_covariance().
///
/// In Pearson's \f$\chi^2 = \sum_i (n_i - \mu_i)^2/\mu_i\f$, a larger \f$\mu_i\f$ makes a
/// fluctuation cheaper, so that method overfills the thin bins and flattens the shape. It is there
/// to compare with a paper that used it.
///
/// \throws InputError if there is no mode, a mode is not valid, or no degree of freedom is left
/// \throws NumericalError if the fit does not converge, or the data leave a parameter open
AngularFit fit_angles(const std::vector<AngularMode>& modes,
                      AngularMethod method = AngularMethod::likelihood);

}  // namespace recharm
