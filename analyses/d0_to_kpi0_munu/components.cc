// The summary: the branching fractions of the K* and the S wave, from the fractions of Table 2.
#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

void components(Analysis& analysis) {
  analysis.define("fit.f_kstar", "1 - f_S",
                  [](const Inputs& in) { return 1 - in.printed("fit.f_s"); });

  analysis.define("kstar_branching_fraction", "f_K* B(D0 -> K- pi0 mu+ nu) / B(K*- -> K- pi0)",
                  [](const Inputs& in) {
                    return in.recomputed("fit.f_kstar") * in.recomputed("branching_fraction") /
                           isospin_share("K*(892)bar-{K-,pi0}");
                  });

  analysis.define("s_wave_branching_fraction", "f_S B(D0 -> K- pi0 mu+ nu)", [](const Inputs& in) {
    return in.printed("fit.f_s") * in.recomputed("branching_fraction");
  });

  analysis.define("precision_gain",
                  "the total error of the earlier average over that of this paper",
                  [](const Inputs& in) {
                    return in.printed("earlier_branching_fraction").error().mean() /
                           in.recomputed("kstar_branching_fraction").error().mean();
                  });
}

}  // namespace recharm::d0_to_kpi0_munu
