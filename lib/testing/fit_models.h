/// \file
/// A small model for the tests of fits.
#pragma once

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/base/numerics/difference.h"

namespace recharm::testing {

/// Three amplitudes, with a tenth of the rate or more in each. `more` continues the amplitudes.
inline std::string dalitz_text(std::string_view more = "") {
  return R"(format: 1
decay: D0 -> K- pi+ pi0
amplitudes:
  rho:
    chain: D0{rho(770)+{pi+,pi0},K-}
    fixed: true
  kstar:
    chain: D0{K*(892)bar0{K-,pi+},pi0}
    magnitude: 0.5
    phase: 1
  flat:
    chain: D0{NonResS0{K-,pi+},pi0}
    magnitude: 0.5
    phase: -2
)" + std::string(more);
}

inline ModelFile dalitz_file(std::string_view more = "") {
  return parse_model_file(dalitz_text(more), "model.yaml");
}

inline Model dalitz_model(std::string_view more = "") { return load_model(dalitz_file(more)); }

inline Events events_of(const Model& model, std::uint64_t count, std::uint64_t seed = 1) {
  return generate(model, {count, seed}).events;
}

inline Events flat_events(const Model& model, std::uint64_t count, std::uint64_t seed = 1) {
  return generate(model, {count, seed, true}).events;
}

/// An efficiency or a background that rises with the energy of the kaon.
inline std::vector<double> slope_of(const Events& events) {
  std::vector<double> values(events.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = std::pow(events.momentum(i, 0).e, 6);
  return values;
}

/// Keeps each event with a probability that follows that slope. The lots are a Weyl sequence.
inline Events thinned(const Events& events) {
  const std::vector<double> slope = slope_of(events);
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; i < slope.size(); ++i) {
    if (std::fmod(0.6180339887 * static_cast<double>(i), 1) < slope[i]) rows.push_back(i);
  }
  return rows_of(events, rows);
}

/// The central difference by one unknown.
inline double numerical_slope(Objective& objective, const Vector& point, std::size_t unknown,
                              double step) {
  const auto at = [&](double value) {
    Vector moved = point;
    Vector ignored(point.size());
    moved[unknown] = value;
    return objective.value(moved, ignored);
  };
  return central_difference(at, point[unknown], step);
}

/// Enough for a Dalitz plot, which has two dimensions.
inline constexpr NormalisationOptions few_points{1U << 14U};

}  // namespace recharm::testing
