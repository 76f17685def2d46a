/// \file
/// The two polar angles of \f$D \to A(\to 3P)\,\ell^+\nu\f$, where A is an axial meson and the
/// lepton is massless. \f$\theta_l\f$ is that of the lepton in the frame of the \f$W\f$, and
/// \f$\theta_K\f$ that of the normal to the three hadrons in theirs. Each is measured from the
/// direction opposite to the \f$D\f$.
#pragma once

#include <vector>

#include "lib/angular/angular_grid.h"

namespace recharm {

/// The joint density of the two cosines.
///
/// Eq. (6) of arXiv:2503.02196, divided by its integral. With \f$x = \cos\theta_l\f$ and
/// \f$y = \cos\theta_K\f$, and with its terms sorted by helicity, that is
/// \f[ \frac{9}{64}\Big[4F_L(1-x^2)(1-y^2)
///     + \sum_\pm F_\pm(1\pm x)^2(1+y^2\pm 2\mathcal A'_{ud}\,y)\Big]. \f]
/// The fractions \f$F_\pm = d_\pm F_L\f$ stay finite where \f$F_L\f$ passes through zero. Outside
/// the physical range the density can be negative.
struct AngularDistribution {
  double asymmetry = 0;  ///< \f$\mathcal A'_{ud}\f$
  double plus_fraction = 0;
  double minus_fraction = 0;

  /// From the rates \f$d_\pm\f$ of the transverse helicities over that of the longitudinal one.
  /// \throws InputError unless all are finite and \f$1 + d_+ + d_- \ne 0\f$
  static AngularDistribution from_ratios(double asymmetry, double d_plus, double d_minus);

  /// \f$F_L = 1/(1 + d_+ + d_-)\f$
  double longitudinal_fraction() const { return 1 - plus_fraction - minus_fraction; }

  /// \throws InputError for a cosine outside [-1, 1]
  double density(double cos_theta_l, double cos_theta_k) const;

  /// The integral of density() over each bin, in closed form.
  std::vector<double> probabilities(const AngularGrid& grid) const;
};

}  // namespace recharm
