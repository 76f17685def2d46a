#include "lib/amplitudes/likelihood/waves.h"

#include <algorithm>
#include <map>
#include <utility>

#include "lib/amplitudes/codegen/derivative.h"
#include "lib/amplitudes/codegen/node.h"
#include "lib/amplitudes/model/separation.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

Amplitude derivative_of_wave(const Amplitude& wave, Differentiation& derivative,
                             Dependence& dependence) {
  Amplitude made{wave.name};
  for (const Term& term : wave.terms) {
    for (std::size_t i = 0; i < term.dynamics.factors.size(); ++i) {
      const Complex& factor = term.dynamics.factors[i];
      if (!dependence.moves(factor.re) && !dependence.moves(factor.im)) continue;
      const Complex slope = derivative(factor);
      if (!is_zero(slope)) made.terms.emplace_back(term).dynamics.factors[i] = slope;
    }
  }
  return made;
}

}  // namespace

Vector Coefficients::gradient(const std::vector<std::complex<double>>& products) const {
  Vector sums(unknowns);
  for (const auto& [unknown, function, factor] : slopes)
    sums[unknown] += 2 * (factor * products[function]).real();
  return sums;
}

Sloped Coefficients::rate(const Overlaps& overlaps) const {
  std::vector<std::complex<double>> products(overlaps.size);
  double sum = 0;
  for (std::size_t m = 0; m < products.size(); ++m) {
    for (std::size_t j = 0; j < values.size(); ++j)
      products[m] += std::conj(values[j]) * overlaps(m, j);
    if (m < values.size()) sum += (values[m] * products[m]).real();
  }
  return {sum, gradient(products)};
}

Waves::Waves(const Model& model, Binding binding)
    : binding_(std::move(binding)),
      functions_{
          .decay = model.decay, .parameters = model.parameters, .helicities = model.helicities},
      couplings_(model.amplitudes.size()) {
  for (const int charge : model.depends_on_charge() ? std::vector{1, -1} : std::vector{0}) {
    const Model own = model.of_charge(charge);
    for (std::size_t k = 0; k < own.amplitudes.size(); ++k) add_waves(own.amplitudes[k], k, charge);
  }
  const std::set<std::size_t> free = binding_.free();
  Dependence dependence(free);
  for (Amplitude& wave : functions_.amplitudes) {
    for (Term& term : wave.terms)
      term = {term.spin_factor, finest_factors(term, dependence), term.helicity};
  }
  for (const std::size_t i : free) add_slopes(i, binding_.unknown_of[i].value_or(0), dependence);

  coefficients_ = Program(formulas_, binding_.start, {free});
}

// One wave for each free ratio of form factors and each free coupling inside a cascade, and one for
// the other terms.
void Waves::add_waves(const Amplitude& amplitude, std::size_t index, int charge) {
  std::set<std::size_t>& coupling = couplings_[index];
  const auto note_unknowns = [&](const Complex& factor) {
    bool is_free = false;
    for (const std::size_t parameter : parameters_of(norm(factor))) {
      const std::optional<std::size_t> unknown = binding_.unknown_of[parameter];
      if (unknown) coupling.insert(*unknown);
      is_free = is_free || unknown.has_value();
    }
    return is_free;
  };
  note_unknowns(amplitude.coupling);

  struct Wave {
    Complex scale;
    Amplitude function;
  };
  Dependence identities({});
  std::map<std::pair<std::optional<std::size_t>, int>, Wave> by_scale;
  for (Term term : amplitude.terms) {
    if (charge != 0) term.spin_factor = term.spin_factor * max(charge * functions_.charge(), 0);
    Complex scale = 1;
    int inner = -1;
    if (note_unknowns(term.inner_coupling)) {
      scale = std::exchange(term.inner_coupling, 1);
      inner = identities.identity(norm(scale));
    }
    const Node* ratio = term.ratio.node();
    std::optional<std::size_t> parameter;
    if (ratio != nullptr && ratio->operation == Operation::parameter &&
        binding_.unknown_of[ratio->index]) {
      parameter = ratio->index;
      scale = scale * std::exchange(term.ratio, 1);
    }
    Wave& wave = by_scale[{parameter, inner}];
    wave.scale = scale;
    wave.function.terms.push_back(std::move(term));
  }
  for (auto& [key, wave] : by_scale) {
    const Complex coefficient = amplitude.coupling * wave.scale;
    formulas_.insert(formulas_.end(), {coefficient.re, coefficient.im});
    amplitude_of_.push_back(index);
    charge_of_.push_back(charge);
    wave.function.name = amplitude.name;
    functions_.amplitudes.push_back(std::move(wave.function));
  }
}

void Waves::add_slopes(std::size_t parameter, std::size_t unknown, Dependence& dependence) {
  Differentiation derivative(parameter);
  const auto add = [&](std::size_t wave, std::size_t function, const Complex& factor) {
    slopes_.push_back({unknown, wave, function, parameter});
    formulas_.insert(formulas_.end(), {factor.re, factor.im});
  };
  for (std::size_t wave = 0; wave < amplitude_of_.size(); ++wave) {
    const Complex coefficient(formulas_[2 * wave], formulas_[2 * wave + 1]);
    if (const Complex slope = derivative(coefficient); !is_zero(slope)) add(wave, wave, slope);

    Amplitude function = derivative_of_wave(functions_.amplitudes[wave], derivative, dependence);
    if (function.terms.empty()) continue;
    add(wave, functions_.amplitudes.size(), coefficient);
    functions_.amplitudes.push_back(std::move(function));
    if (std::ranges::count(shapes_, unknown) == 0) shapes_.push_back(unknown);
    shape_parameters_.insert(parameter);
  }
}

std::vector<std::pair<std::size_t, std::size_t>> Waves::bent_slopes() const {
  std::vector<std::pair<std::size_t, std::size_t>> all;
  for (const Slope& one : slopes_) {
    for (const Slope& other : slopes_) {
      if (std::min(one.function, other.function) >= wave_count() && other.wave == one.wave &&
          other.parameter <= one.parameter)
        all.emplace_back(one.function, other.parameter);
    }
  }
  return all;
}

std::vector<Amplitude> Waves::bends() const {
  Dependence dependence(shape_parameters_);
  std::map<std::size_t, Differentiation> derivatives;
  std::vector<Amplitude> all;
  for (const auto& [function, parameter] : bent_slopes()) {
    Differentiation& derivative = derivatives.try_emplace(parameter, parameter).first->second;
    Amplitude bend = derivative_of_wave(functions_.amplitudes[function], derivative, dependence);
    if (!bend.terms.empty()) all.push_back(std::move(bend));
  }
  return all;
}

Model Waves::functions_at(const Vector& point) const {
  Model functions = functions_;
  functions.parameters.set_values(binding_.values_at(point));
  return functions;
}

Vector Waves::shapes_at(const Vector& point) const {
  return transformed(shapes_, [&](std::size_t i) { return point[i]; });
}

bool Waves::moves(std::size_t unknown, const std::vector<std::size_t>& amplitudes) const {
  return std::ranges::any_of(slopes_, [&](const Slope& slope) {
    return slope.unknown == unknown &&
           std::ranges::count(amplitudes, amplitude_of_[slope.wave]) > 0;
  });
}

bool Waves::is_coupling_of(std::size_t unknown, const std::vector<std::size_t>& amplitudes) const {
  return std::ranges::any_of(amplitudes,
                             [&](std::size_t k) { return couplings_.at(k).contains(unknown); });
}

Coefficients Waves::at(const Vector& point, const std::vector<std::size_t>& amplitudes,
                       int charge) const {
  const std::vector<double> parts = coefficients_.at(binding_.values_at(point)).values();
  const auto counts = [&](std::size_t wave) {
    if (charge != 0 && charge_of_[wave] != charge) return false;
    return amplitudes.empty() || std::ranges::count(amplitudes, amplitude_of_[wave]) > 0;
  };
  const auto number = [&](std::size_t i) { return std::complex(parts[2 * i], parts[2 * i + 1]); };

  Coefficients made{.unknowns = binding_.unknowns};
  const std::size_t waves = amplitude_of_.size();
  for (std::size_t j = 0; j < waves; ++j) made.values.push_back(counts(j) ? number(j) : 0);
  for (std::size_t i = 0; i < slopes_.size(); ++i) {
    const auto [unknown, wave, function, parameter] = slopes_[i];
    if (counts(wave)) made.slopes.push_back({unknown, function, number(waves + i)});
  }
  return made;
}

}  // namespace recharm
