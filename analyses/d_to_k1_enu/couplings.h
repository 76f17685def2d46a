/// \file
/// The couplings of rho K, and of K* pi in S and in D wave. The paper prints none of them.
#pragma once

#include <optional>

#include "recharm/paper_model.h"

namespace recharm::d_to_k1_enu {

/// What the two fractions of the D+ leave open.
struct OpenChoices {
  double d_wave_share = 0.5;  ///< Of the rates that the two waves of K* pi have alone.
  double d_wave_phase = 0;    ///< Against the S wave.
  int root = 1;               ///< Which of the two phases against rho K: 1 or -1.
};

/// The couplings that give these fractions of rho K and K* pi; nothing if the two cannot interfere
/// enough to make up the rest.
std::optional<Couplings> solve_couplings(const Overlaps& dp, double rho, double kstar,
                                         const OpenChoices& choices = {});

/// Those of the entries `solution.*`, which the model files have.
Couplings solution(const Inputs& in);

/// The masses of the angular fit.
Window window_of(const Inputs& in);

}  // namespace recharm::d_to_k1_enu
