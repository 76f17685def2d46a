#include "lib/amplitudes/model/couplings.h"

#include <cmath>
#include <string>

namespace recharm {

void set_magnitudes(Model& model, const Overlaps& overlaps) {
  for (std::size_t j = 0; j < model.given_fractions.size(); ++j) {
    Parameter& magnitude =
        model.parameters.of(model.amplitudes[j].name, Parameter::Role::magnitude);
    const double value = std::sqrt(model.given_fractions[j] * overlaps.volume / overlaps.norm(j));
    if (magnitude.value != 0) magnitude.error *= value / magnitude.value;
    magnitude.value = value;
  }
}

std::vector<std::complex<double>> coupling_errors(Model model) {
  constexpr double step = 1e-4;  // Of the error.
  std::vector<std::complex<double>> errors(model.amplitudes.size());
  for (const std::string& name : model.parameters.names()) {
    Parameter& parameter = model.parameters[name];
    if (parameter.error == 0) continue;
    const double value = parameter.value;
    const auto moved = [&](double by) {
      parameter.value = value + by * parameter.error;
      return model.couplings();
    };
    const auto up = moved(step);
    const auto down = moved(-step);
    parameter.value = value;
    for (std::size_t k = 0; k < errors.size(); ++k) {
      const std::complex<double> shift = (up[k] - down[k]) / (2 * step);
      errors[k] = {std::hypot(errors[k].real(), shift.real()),
                   std::hypot(errors[k].imag(), shift.imag())};
    }
  }
  return errors;
}

}  // namespace recharm
