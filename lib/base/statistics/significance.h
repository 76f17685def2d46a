/// \file
/// From a chi-square to a probability, and to standard deviations.
#pragma once

namespace recharm {

/// The probability of a \f$\chi^2\f$ at least this large,
/// \f$p = \Gamma(n/2, \chi^2/2)/\Gamma(n/2)\f$ for n degrees of freedom. It comes from GSL, and
/// underflows to 0 beyond 37 \f$\sigma\f$.
/// \throws NumericalError unless `chi2` is finite and not negative, and `ndf` is positive
double p_value(double chi2, int ndf);

/// The number Z of Gaussian standard deviations with the same two-sided probability,
/// \f${\rm erfc}(Z/\sqrt2) = p\f$. That is \f$\sqrt{\chi^2}\f$ for one degree of freedom. It stays
/// finite where p_value() underflows.
/// \throws NumericalError as p_value() does
double significance(double chi2, int ndf);

/// The standard deviations above which a Gaussian has the probability `p`. NaN outside 0 to 1.
double one_sided_significance(double p);

/// A fit with a smaller p-value is called poor. A true model has that in one fit of a thousand.
inline constexpr double poor_p_value = 1e-3;

/// The signed root of the Poisson deviance \f$2[\mu - n + n\ln(n/\mu)]\f$, for n events where μ are
/// expected. It is a pull that suits few events too. NaN unless μ is positive.
double deviance_pull(double observed, double expected);

}  // namespace recharm
