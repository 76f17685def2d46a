/// \file
/// What the results that fit simulated events share.
#pragma once

#include <array>

#include "analyses/d_to_k1_enu/couplings.h"
#include "recharm/paper_model.h"

namespace recharm::d_to_k1_enu {

/// The rows of Table 2, and their names in a fit of both modes.
inline constexpr std::array<FittedRow, 8> fitted_rows{{{"r_a", "r_a"},
                                                       {"r_v", "r_v"},
                                                       {"dp_rho", "rho.fraction@1"},
                                                       {"dp_kstar", "kstar.fraction@1"},
                                                       {"d0_rho", "rho.fraction@2"},
                                                       {"d0_kstar", "kstar.fraction@2"},
                                                       {"mass", "K(1)(1270)bar0.mass"},
                                                       {"width", "K(1)(1270)bar0.width"}}};

/// The two samples of Eq. (4), with these couplings.
inline Closure::Samples simulated_samples(const PaperModel& dp, const PaperModel& d0,
                                          const Inputs& in, const Couplings& couplings) {
  const Cut light_pion_pairs{"m23", {0, in.printed_value("fixed.pion_pair_cut")}};
  return {{dp.with_couplings(in, couplings), in.printed_value("dp.sample_size"),
           1 - in.printed_value("dp.background_fraction")},
          {d0.with_couplings(in, couplings),
           in.printed_value("d0.sample_size"),
           1 - in.printed_value("d0.background_fraction"),
           {light_pion_pairs}}};
}

}  // namespace recharm::d_to_k1_enu
