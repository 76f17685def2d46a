#include "lib/model/model.h"

#include <algorithm>
#include <utility>

#include "lib/formula/program.h"
#include "lib/io/error.h"
#include "lib/io/text.h"

namespace recharm {

Complex Amplitude::value(std::size_t helicity) const {
  Complex sum;
  for (const Term& term : terms) {
    if (term.helicity == helicity) sum = sum + term.spin_factor * term.dynamics;
  }
  return sum;
}

const Amplitude& Model::amplitude(std::string_view name) const {
  const auto found = std::ranges::find(amplitudes, name, &Amplitude::name);
  if (found == amplitudes.end()) throw InputError(unknown("amplitude", name, amplitude_names()));
  return *found;
}

std::vector<std::string> Model::amplitude_names() const {
  std::vector<std::string> names;
  names.reserve(amplitudes.size());
  for (const Amplitude& one : amplitudes) names.push_back(one.name);
  return names;
}

std::vector<std::complex<double>> Model::couplings() const {
  std::vector<std::complex<double>> all;
  all.reserve(amplitudes.size());
  const std::vector<double> values = parameters.values();
  for (const Amplitude& one : amplitudes) {
    const std::vector<double> parts = values_of({one.coupling.re, one.coupling.im}, values);
    all.emplace_back(parts[0], parts[1]);
  }
  return all;
}

Real Model::intensity() const {
  Real total = 0;
  for (std::size_t helicity = 0; helicity < helicities.size(); ++helicity) {
    Complex sum;
    for (const Amplitude& one : amplitudes) sum = sum + one.coupling * one.value(helicity);
    total += norm(sum);
  }
  return total;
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
