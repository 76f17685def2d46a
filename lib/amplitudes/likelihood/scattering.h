/// \file
/// Where the random starts of a fit lie.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "lib/amplitudes/likelihood/likelihood.h"

namespace recharm {

/// The starts of StartOptions::count.
class Scattering {
 public:
  Scattering(Likelihood& likelihood, std::vector<Unknown> unknowns, std::uint64_t seed);

  /// Whether any start differs from the given one.
  bool moves_anything() const { return starts_of(start(1)) != starts_of(given_); }
  /// The unknowns at start number `index`, of which 0 is the given one.
  std::vector<Unknown> start(std::size_t index) const;
  /// The same couplings with the signs of the given magnitudes, and within π of the given phases.
  Vector like_the_start(Vector point) const;

 private:
  using Role = Parameter::Role;

  struct Coupling {
    std::optional<std::size_t> magnitude;
    std::optional<std::size_t> phase;
    double largest = 0;
  };

  void add_inner_couplings();
  void add_delta_phases(const Likelihood& likelihood);

  std::vector<Unknown> given_;
  std::uint64_t seed_;
  std::vector<Role> roles_;
  std::vector<Coupling> couplings_;
  // With the phase that may follow.
  std::map<std::size_t, std::optional<std::size_t>> delta_phases_;
};

}  // namespace recharm
