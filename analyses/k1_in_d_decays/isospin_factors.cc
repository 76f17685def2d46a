// After Eq. (12): the isospin factors that give the 3/4 of Eq. (13).
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

void isospin_factors(Analysis& analysis) {
  analysis.define("isospin.kstar_pi", "1 / the isospin share of K1+ -> K*0 pi+",
                  [](const Inputs&) { return 1 / isospin_share("K(1)(1270)+{K*(892)0,pi+}"); });
  analysis.define("isospin.rho_k", "1 / the isospin share of K1+ -> rho0 K+",
                  [](const Inputs&) { return 1 / isospin_share("K(1)(1270)+{rho(770)0,K+}"); });
  analysis.define("isospin.kstar_decay", "1 / the isospin share of K*0 -> K+ pi-",
                  [](const Inputs&) { return 1 / isospin_share("K*(892)0{K+,pi-}"); });
  analysis.define("isospin.kstar_amplitudes", "the ratio of two Clebsch-Gordan coefficients",
                  [](const Inputs&) {
                    return isospin_amplitude(parse_decay_chain("K(1)(1270)+{K*(892)0,pi+}")) /
                           isospin_amplitude(parse_decay_chain("K(1)(1270)+{K*(892)+,pi0}"));
                  });
  analysis.define("isospin.eta",
                  "the isospin share of rho0 K+ over that of K*0 pi+ with K*0 -> K+ pi-",
                  [](const Inputs& in) {
                    return in.recomputed("isospin.kstar_pi") *
                           in.recomputed("isospin.kstar_decay") / in.recomputed("isospin.rho_k");
                  });
}

}  // namespace recharm::k1_in_d_decays
