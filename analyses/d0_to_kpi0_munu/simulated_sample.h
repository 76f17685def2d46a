/// \file
/// What the results that fit simulated events share.
#pragma once

#include <array>

#include "recharm/paper_model.h"

namespace recharm::d0_to_kpi0_munu {

/// The rows of Table 2, and their names in a fit.
inline constexpr std::array<FittedRow, 7> fitted_rows{{{"r_v", "r_v"},
                                                       {"r_2", "r_2"},
                                                       {"mass", "K*(892)bar-.mass"},
                                                       {"width", "K*(892)bar-.width"},
                                                       {"r_s", "s_wave.magnitude"},
                                                       {"a_s", "K(0)*(1430)bar-.scattering_length"},
                                                       {"f_s", "s_wave.fraction"}}};

/// The sample of Eq. (3), with the parameters of Table 2.
inline ClosureSample simulated_sample(const PaperModel& model, const Inputs& in) {
  return {model.with_couplings(in), in.printed_value("sample_size"),
          1 - in.printed_value("background_fraction")};
}

}  // namespace recharm::d0_to_kpi0_munu
