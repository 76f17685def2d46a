/// \file
/// A model as a fit needs it: \f$\sum_k c_k A_k = \sum_j a_j(\theta)\,B_j(x;\theta)\f$.
///
/// Couplings and ratios of form factors sit in the coefficients, so a step in them touches no
/// event. Only the *shape* parameters, such as masses and widths, sit in the waves.
/// With CP violation each wave is there twice, and is zero at the events of the other charge.
#pragma once

#include <complex>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/dependence.h"
#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/likelihood/free_parameters.h"
#include "lib/amplitudes/model/integrals.h"

namespace recharm {

/// A number with its derivatives by the unknowns of a fit.
struct Sloped {
  double value = 0;
  Vector gradient;
};

/// The total amplitude and its derivatives at one point, as sums of Waves::functions().
struct Coefficients {
  struct Slope {
    std::size_t unknown = 0;
    std::size_t function = 0;
    std::complex<double> factor;
  };

  std::vector<std::complex<double>> values;  ///< Of the waves.
  std::vector<Slope> slopes;
  std::size_t unknowns = 0;

  /// The gradient of a sum of \f$u\,|T|^2\f$, given the sum of \f$u\,T^* F\f$ for each function.
  Vector gradient(const std::vector<std::complex<double>>& products) const;
  /// The integral of the intensity, given the overlaps of the functions.
  Sloped rate(const Overlaps& overlaps) const;
};

class Waves {
 public:
  Waves(const Model& model, Binding binding);

  const Binding& binding() const { return binding_; }
  /// The waves, then their derivatives by the free shape parameters, as the amplitudes of a model.
  Model functions_at(const Vector& point) const;
  const Model& functions() const { return functions_; }
  /// The second derivatives of the waves by the shape parameters, where they are not zero.
  std::vector<Amplitude> bends() const;
  /// How many there can be.
  std::size_t most_bends() const { return bent_slopes().size(); }
  std::size_t wave_count() const { return amplitude_of_.size(); }
  std::size_t helicity_count() const { return functions_.helicities.size(); }

  /// The unknowns that are shape parameters.
  const std::vector<std::size_t>& shapes() const { return shapes_; }
  /// The parameters of the model behind them.
  const std::set<std::size_t>& shape_parameters() const { return shape_parameters_; }
  bool has_free_shapes() const { return !shapes_.empty(); }
  /// All of `point` that the functions depend on.
  Vector shapes_at(const Vector& point) const;
  /// Whether this unknown moves any of these amplitudes.
  bool moves(std::size_t unknown, const std::vector<std::size_t>& amplitudes) const;
  /// Whether it is in the coupling of any of them.
  bool is_coupling_of(std::size_t unknown, const std::vector<std::size_t>& amplitudes) const;

  /// \param amplitudes those that count; none means all
  /// \param charge the one that counts; 0 means both
  Coefficients at(const Vector& point, const std::vector<std::size_t>& amplitudes = {},
                  int charge = 0) const;

 private:
  // The derivative of the total by `unknown` has `function`, times a formula of the parameters.
  struct Slope {
    std::size_t unknown = 0;
    std::size_t wave = 0;
    std::size_t function = 0;
    std::size_t parameter = 0;
  };

  void add_waves(const Amplitude& amplitude, std::size_t index, int charge);
  void add_slopes(std::size_t parameter, std::size_t unknown, Dependence& dependence);
  /// For each bend a first derivative, and the parameter to differentiate that by.
  std::vector<std::pair<std::size_t, std::size_t>> bent_slopes() const;

  Binding binding_;
  Model functions_;
  std::vector<std::size_t> amplitude_of_;  // For each wave.
  std::vector<int> charge_of_;             // Likewise; 0 in a model that does not depend on it.
  std::vector<std::set<std::size_t>> couplings_;  // The unknowns in that of each amplitude.
  std::vector<Slope> slopes_;
  std::vector<Real> formulas_;       // Two parts for each wave, then two for each slope.
  std::vector<std::size_t> shapes_;  // Unknowns.
  std::set<std::size_t> shape_parameters_;
  Program coefficients_;
};

}  // namespace recharm
