// Section IV: the yield of D0 -> K+ K- pi+ pi- to be expected at LHCb.
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

void lhcb_yield(Analysis& analysis) {
  analysis.define("yields.lhcb_expected",
                  "the yield of K- pi+ pi+ pi- times the ratio of branching fractions",
                  [](const Inputs& in) {
                    return in.printed_value("yields.lhcb") * in.printed_value("yields.ratio");
                  });
}

}  // namespace recharm::k1_in_d_decays
