// Ours: B1 of Eq. (6) of k1_in_d_decays, from its Eqs. (7) and (13) and the later values of eta.
#include "recharm/analysis.h"

namespace recharm::combined {

void b1(Analysis& analysis) {
  const auto from = [](const char* eta) {
    return [=](const Inputs& in) {
      return (in.recomputed(eta) * in.printed("k1_in_d_decays/b2") /
              in.recomputed("k1_in_d_decays/isospin.eta"))
          .labelled(total_label);
    };
  };
  analysis.define("b1.from_semileptonic", "(4/3) eta B2", from("eta.semileptonic"));
  analysis.define("b1.from_average", "(4/3) eta B2", from("eta_average.without_eta1"));
  analysis.define("b1.from_average_as_printed", "(4/3) eta B2",
                  from("eta_average.without_eta1_as_printed"));

  const auto against = [](const char* other) {
    return [=](const Inputs& in) {
      return tension(in.recomputed("b1.from_semileptonic"), in.printed(other));
    };
  };
  analysis.define("b1.against_cleo", "the difference of the two over its error",
                  against("k1_in_d_decays/b1"));
  analysis.define("b1.against_factorisation", "the difference of the two over its error",
                  against("k1_in_d_decays/k1_1270_rate"));
}

}  // namespace recharm::combined
