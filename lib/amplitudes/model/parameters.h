/// \file
/// The named numbers of a model that a fit or a user can change.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/codegen/real.h"
#include "lib/base/numerics/estimate.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// A number that a model's formulas depend on, in powers of GeV or in radians.
struct Parameter {
  std::string name;  ///< As `vv_p.phase` or `K*(892)0.mass`.
  double value = 0;
  double error = 0;  ///< As the model file gives it; 0 if it gives none.
  bool fixed = true;
  std::string unit;

  // For a fit, if it is free.
  Interval bounds = unbounded;
  std::optional<Estimate> constraint;  ///< An outside measurement, with a Gaussian error.
  std::string same_as;  ///< Another parameter, of this model or of one fitted with it.
};

/// The parameters of a model, in the order of their indices in its formulas.
class Parameters {
 public:
  /// The formula for the parameter of this name, which is added if it is new.
  Real use(const Parameter& parameter);

  /// \throws InputError that names the nearest
  Parameter& operator[](std::string_view name);
  const Parameter& operator[](std::string_view name) const;

  bool contains(std::string_view name) const;
  /// \throws InputError that names the nearest
  std::size_t index_of(std::string_view name) const;

  std::vector<std::string> names() const;
  const std::vector<Parameter>& all() const { return all_; }
  std::vector<double> values() const;
  void set_values(const std::vector<double>& values);

 private:
  std::vector<Parameter> all_;
};

}  // namespace recharm
