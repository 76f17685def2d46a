/// \file
/// A small model for the tests of fits.
#pragma once

#include <string>
#include <string_view>

#include "lib/likelihood/likelihood.h"
#include "lib/model/generation.h"
#include "lib/model_file/load.h"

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

/// Enough for a Dalitz plot, which has two dimensions.
inline constexpr NormalisationOptions few_points{1U << 14U};

}  // namespace recharm::testing
