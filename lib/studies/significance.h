/// \file
/// The significance of a component, from the ratio of likelihoods.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/studies/component.h"

namespace recharm {

/// How much better a fit is with a component than without. By Wilks's theorem, twice the gain in
/// the log-likelihood is a \f$\chi^2\f$ if the component is absent.
struct Significance {
  std::string component;
  double gain = 0;  ///< \f$\Delta\ln L\f$, over Component::inflation().
  int ndf = 0;      ///< The unknowns that go with it.
  /// Nothing if one of the two fits has failed.
  std::optional<double> p_value;
  std::optional<double> sigma;  ///< Two-sided.
  std::string failure;
  std::vector<std::string> warnings;
};

/// From the two numbers alone.
/// \throws InputError unless `gain` is zero or more and `ndf` is positive
Significance significance_from(double gain, int ndf);

/// \param with the minimum of the whole likelihood. It is replaced if the fit without the
///   component leads to a lower one
Significance significance_of(Likelihood& likelihood, const Component& component, Minimum& with,
                             const StartOptions& starts = {});

}  // namespace recharm
