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

struct SignificanceOptions {
  FitInputs inputs;
  /// Amplitudes or groups, each against the model with all the others. With none, it is each amplitude
  /// of SampleInput::add alone against the model, or else each one whose magnitude is free.
  std::vector<std::string> component;
  /// In place of all that: \f$-\ln L\f$ without a component less that with it, and its free parameters.
  std::optional<double> gain;
  std::optional<int> ndf;
};

struct Significances {
  std::vector<Significance> components;
  std::vector<std::string> warnings;  ///< Of the inputs and of all components, with their failures.
  bool is_what_if = false;

  bool has_failed() const;
};

/// The whole model is fitted and judged as by fit(), and if that fails, so do all components.
/// \throws InputError as open_sources() and Component do, if there is nothing to test, and for a
///   negative gain
Significances significance(const SignificanceOptions& options);

/// \param with the minimum of the whole likelihood. It is replaced if the fit without the
///   component leads to a lower one
Significance significance_of(Likelihood& likelihood, const Component& component, Minimum& with,
                             const StartOptions& starts = {});

}  // namespace recharm
