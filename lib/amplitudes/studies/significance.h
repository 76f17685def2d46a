/// \file
/// The significance of a component, from the ratio of likelihoods.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/studies/component.h"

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
  std::optional<Goodness> goodness;  ///< Of the fit with it, in the sample that fits worst.
};

/// From the two numbers alone.
/// \throws InputError unless `gain` is zero or more and `ndf` is positive
Significance significance_from(double gain, int ndf);

/// \param with the minimum of the whole likelihood. It is replaced if the fit without the
///   component leads to a lower one
Significance significance_of(Likelihood& likelihood, const Component& component, Minimum& with,
                             const StartOptions& starts = {});

/// Each component against the model with all the others. The whole model is fitted and judged as by
/// fit(), and if that fails, so do all.
/// \param names none means each amplitude whose magnitude is free
/// \throws InputError as Component does, and if there is none to test
std::vector<Significance> significances_of(Likelihood& likelihood, std::vector<std::string> names,
                                           const StartOptions& starts = {});

}  // namespace recharm
