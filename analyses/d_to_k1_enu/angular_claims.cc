// After Table 2: how the angular fit compares with the Standard Model and with the earlier F_L.
#include "recharm/analysis.h"
#include "recharm/angular.h"

namespace recharm::d_to_k1_enu {

void angular_claims(Analysis& analysis) {
  // The Standard Model makes the photon polarisation 1.
  analysis.define("standard_model_asymmetry", "(4/3) A_ud", [](const Inputs& in) {
    return semileptonic_asymmetry(in.printed("radiative_asymmetry"), 1);
  });

  analysis.define("asymmetry_agrees", "the tension between the measured and the expected A'_ud",
                  [](const Inputs& in) {
                    return tension(in.printed("up_down_asymmetry"),
                                   in.recomputed("standard_model_asymmetry"));
                  });

  analysis.define("longitudinal_fraction_agrees", "the tension between the two values of F_L",
                  [](const Inputs& in) {
                    return tension(in.printed("longitudinal_fraction"),
                                   in.printed("earlier_longitudinal_fraction"));
                  });

  analysis.define("precision_gain", "the earlier statistical error of F_L over that of this paper",
                  [](const Inputs& in) {
                    return in.printed_error("earlier_longitudinal_fraction", "stat") /
                           in.printed_error("longitudinal_fraction", "stat");
                  });
}

}  // namespace recharm::d_to_k1_enu
