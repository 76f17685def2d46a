// The summary: the branching fractions into K* rho and K+ omega, from those of Table I.
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void resonant_branching_fractions(Analysis& analysis) {
  analysis.define("kstar0_rho.branching_fraction",
                  "the fit fraction times B(D+ -> K+ pi+ pi- pi0) / B(K*0 -> K+ pi-)",
                  [](const Inputs& in) {
                    return in.recomputed("amplitudes.kstar0_rho.branching_fraction") /
                           isospin_share("K*(892)0{K+,pi-}");
                  });

  analysis.define("kstarp_rho.branching_fraction",
                  "the fit fraction times B(D+ -> K+ pi+ pi- pi0) / B(K*+ -> K+ pi0)",
                  [](const Inputs& in) {
                    return in.recomputed("amplitudes.kstarp_rho.branching_fraction") /
                           isospin_share("K*(892)+{K+,pi0}");
                  });

  analysis.define("k_omega.branching_fraction",
                  "the fit fraction times B(D+ -> K+ pi+ pi- pi0) / B(omega -> pi+ pi- pi0)",
                  [](const Inputs& in) {
                    return in.recomputed("amplitudes.XII.branching_fraction") /
                           in.printed("omega_to_pions").labelled("syst");
                  });

  analysis.define("k_omega.agrees", "the tension between the two values of B(D+ -> K+ omega)",
                  [](const Inputs& in) {
                    return tension(in.printed("k_omega.branching_fraction"),
                                   in.printed("k_omega.earlier"));
                  });
}

}  // namespace recharm::dp_to_k3pi
