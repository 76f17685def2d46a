#include "lib/model/model.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lib/formula/program.h"
#include "lib/io/error.h"
#include "lib/io/text.h"

namespace recharm {
namespace {

std::vector<std::complex<double>> couplings_at(const Model& model,
                                               const std::vector<double>& parameters) {
  std::vector<std::complex<double>> all;
  all.reserve(model.amplitudes.size());
  for (const Amplitude& one : model.amplitudes) {
    const std::vector<double> parts = values_of({one.coupling.re, one.coupling.im}, parameters);
    all.emplace_back(parts[0], parts[1]);
  }
  return all;
}

}  // namespace

Complex Term::value() const {
  // A real spin factor joins the barriers.
  if (spin_factor.im.equals(0)) return (dynamics * ratio * spin_factor).value();
  return spin_factor * (dynamics * ratio).value();
}

Complex Amplitude::value(std::size_t helicity) const {
  Complex sum;
  for (const Term& term : terms) {
    if (term.helicity == helicity) sum = sum + term.value();
  }
  return sum;
}

const Amplitude& Model::amplitude(std::string_view name) const {
  const auto found = std::ranges::find(amplitudes, name, &Amplitude::name);
  if (found == amplitudes.end()) throw InputError(unknown("amplitude", name, amplitude_names()));
  return *found;
}

const Variable& Model::variable(std::string_view name) const {
  const auto found = std::ranges::find(variables, name, &Variable::name);
  if (found != variables.end()) return *found;
  std::vector<std::string> names(variables.size());
  std::ranges::transform(variables, names.begin(), &Variable::name);
  throw InputError(not_among("variable", name, names));
}

std::vector<std::string> Model::amplitude_names() const {
  std::vector<std::string> names;
  names.reserve(amplitudes.size());
  for (const Amplitude& one : amplitudes) names.push_back(one.name);
  return names;
}

std::vector<std::complex<double>> Model::couplings() const {
  return couplings_at(*this, parameters.values());
}

std::vector<std::complex<double>> Model::coupling_errors() const {
  constexpr double step = 1e-4;  // Of the error.
  std::vector<std::complex<double>> errors(amplitudes.size());
  for (std::size_t i = 0; i < parameters.all().size(); ++i) {
    if (parameters.all()[i].error == 0) continue;
    const auto moved = [&](double by) {
      std::vector<double> values = parameters.values();
      values[i] += by * parameters.all()[i].error;
      return couplings_at(*this, values);
    };
    const auto up = moved(step);
    const auto down = moved(-step);
    for (std::size_t k = 0; k < errors.size(); ++k) {
      const std::complex<double> shift = (up[k] - down[k]) / (2 * step);
      errors[k] = {std::hypot(errors[k].real(), shift.real()),
                   std::hypot(errors[k].imag(), shift.imag())};
    }
  }
  return errors;
}

Complex Model::total(std::size_t helicity) const {
  Complex sum;
  for (const Amplitude& one : amplitudes) sum = sum + one.coupling * one.value(helicity);
  return sum;
}

Real Model::intensity() const {
  Real sum = 0;
  for (std::size_t helicity = 0; helicity < helicities.size(); ++helicity)
    sum += norm(total(helicity));
  return sum;
}

PhaseSpace Model::phase_space() const {
  std::vector<Channel> channels;
  for (const Amplitude& one : amplitudes) {
    channels.insert(channels.end(), one.channels.begin(), one.channels.end());
    if (one.channels.empty()) channels.emplace_back();
  }
  return PhaseSpace(decay, std::move(channels));
}

}  // namespace recharm
