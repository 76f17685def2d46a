/// \file
/// The rate of a semileptonic model within a window of mass and momentum transfer.
#pragma once

#include <functional>
#include <memory>

#include "lib/amplitudes/model/integrals.h"
#include "lib/amplitudes/semileptonic/semileptonic_model.h"

namespace recharm {

/// A range of the hadrons' mass in GeV, and one of q^2 in GeV^2.
struct Window {
  Interval mass = unbounded;
  Interval q2 = unbounded;
};

/// The smallest window that holds the same phase space.
/// \throws InputError that names a window with none
Window physical_window(const Model& model, const Window& window);

/// The overlaps of a semileptonic model within a window. The helicities do not interfere once the
/// angles are integrated out.
struct Rates {
  Overlaps all;
  ByHelicity<Overlaps> by_helicity;
};

/// Integrates the rate over the mass and q^2, and over the Dalitz plot of three hadrons, with
/// GSL's Gauss-Legendre rules. The range of the mass is cut at each peak and threshold. An error is
/// the change to rules of lower order.
class WindowRates {
 public:
  /// \throws InputError that names a window with no phase space
  /// \throws NumericalError if a rate is not finite
  explicit WindowRates(const SemileptonicModel& model, const Window& window = {});
  /// The same window for a model that differs in its form factors alone. This is far quicker.
  WindowRates with_form_factors_of(const SemileptonicModel& model) const;

  const Rates& rates() const { return fine_; }
  Estimate estimate(const std::function<double(const Rates&)>& function) const;

 private:
  struct Hadrons;
  WindowRates(std::shared_ptr<const Hadrons> hadrons, const SemileptonicModel& model);

  std::shared_ptr<const Hadrons> hadrons_;
  Rates fine_;
  Rates coarse_;
};

}  // namespace recharm
