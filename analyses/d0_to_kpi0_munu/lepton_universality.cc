// The summary: the ratio of muons to electrons, against the predictions in the introduction.
#include <algorithm>

#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

void lepton_universality(Analysis& analysis) {
  analysis.define("muon_electron_ratio", "B(D0 -> K*- mu+ nu) / B(D0 -> K*- e+ nu)",
                  [](const Inputs& in) {
                    return in.recomputed("kstar_branching_fraction") /
                           in.printed("electron_branching_fraction");
                  });

  analysis.define("lepton_universality", "the larger tension with the two ends of the predictions",
                  [](const Inputs& in) {
                    const Quantity ratio = in.recomputed("muon_electron_ratio");
                    return std::max(tension(ratio, in.printed("predicted.lowest_ratio")),
                                    tension(ratio, in.printed("predicted.highest_ratio")));
                  });
}

}  // namespace recharm::d0_to_kpi0_munu
