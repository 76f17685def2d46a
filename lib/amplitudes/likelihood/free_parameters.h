/// \file
/// Maps the parameters of models onto the unknowns of a fit.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/sample.h"
#include "lib/base/minimise/objective.h"

namespace recharm {

/// Which unknown of a fit stands behind each parameter of one model.
struct Binding {
  std::vector<double> start;  ///< The model's parameters before the fit.
  std::vector<std::optional<std::size_t>> unknown_of;
  std::size_t unknowns = 0;  ///< In the whole fit.

  /// The model's parameters at a point of the fit.
  std::vector<double> values_at(const Vector& point) const;
  /// The model's parameters that have an unknown.
  std::set<std::size_t> free() const;
};

/// The unknowns of a fit to one or more samples. Free parameters with one name are one unknown, as
/// are those that Parameter::same_as joins. It starts at the value of the first.
struct FreeParameters {
  /// \throws InputError if a name is free in one model and fixed in another, or if rules conflict
  explicit FreeParameters(const std::vector<Sample>& samples);

  std::vector<Unknown> unknowns;
  std::vector<std::optional<Estimate>> constraints;  ///< For each unknown.
  std::vector<std::string> units;
  std::vector<Parameter::Role> roles;
  std::vector<Binding> bindings;  ///< For each sample.
  std::vector<std::string> warnings;

  std::vector<std::string> names() const;
  /// The unknown of this name, or else all that match it as a shell pattern.
  /// \throws InputError if there is none
  std::vector<std::size_t> matching(const std::string& name) const;
};

}  // namespace recharm
