/// \file
/// The amplitudes, intensity and variables of a model at given events.
#pragma once

#include <complex>
#include <span>

#include "lib/amplitudes/kinematics/events.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// \throws InputError if the events have another number of daughters
void expect_daughters_of(const Decay& decay, const Events& events);

std::vector<Real> formulas_of(const std::vector<Variable>& variables);

/// A column for each of the model's variables.
/// \throws InputError as expect_daughters_of() does
Columns variables_at(const Model& model, const Events& events);

/// A model's values at some events.
class ModelValues {
 public:
  /// \throws InputError if the events have another number of daughters
  /// \throws NumericalError that names the event and the amplitude, if a value is not finite
  ModelValues(const Model& model, const Events& events);

  std::size_t size() const { return columns_.size(); }
  /// Without its coupling.
  std::complex<double> amplitude(std::size_t index, std::size_t event,
                                 std::size_t helicity = 0) const {
    const std::size_t real_part = 2 * (index * helicities_ + helicity);
    return {columns_[real_part][event], columns_[real_part + 1][event]};
  }
  /// With the couplings, and not normalised.
  std::span<const double> intensity() const { return columns_[columns_.width() - 1]; }

 private:
  std::size_t helicities_;
  Columns columns_;
};

}  // namespace recharm
