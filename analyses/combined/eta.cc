// Ours: eta from Table 2 of d_to_k1_enu, against Table 3 and section IV of k1_in_d_decays.
#include <string>

#include "recharm/analysis.h"

namespace recharm::combined {

void eta(Analysis& analysis) {
  analysis.define("eta.semileptonic",
                  "(3/4) f(K* pi) / f(rho K) of the D0, which is that paper's own ratio",
                  [](const Inputs& in) { return in.recomputed("d_to_k1_enu/alpha"); });

  analysis.define("eta.semileptonic_dp",
                  "f(K* pi) / f(rho K) of the D+, each over its isospin share",
                  [](const Inputs& in) {
                    const double kstar = isospin_share("K(1)(1270)bar0{K*(892)bar0{K-,pi+},pi0}") +
                                         isospin_share("K(1)(1270)bar0{K*(892)bar-{K-,pi0},pi+}");
                    const double rho = isospin_share("K(1)(1270)bar0{rho(770)+{pi+,pi0},K-}");
                    return (in.printed("d_to_k1_enu/fit.dp_kstar") / kstar) /
                           (in.printed("d_to_k1_enu/fit.dp_rho") / rho);
                  });

  const auto against = [&](const std::string& name, const Recipe& other) {
    analysis.define(
        "eta_against." + name, "the difference of the two over its error",
        [=](const Inputs& in) { return tension(in.recomputed("eta.semileptonic"), other(in)); });
  };
  const auto table_3 = [](const std::string& row) {
    return [=](const Inputs& in) { return in.printed("k1_in_d_decays/eta." + row); };
  };
  for (const char* row :
       {"cleo_plus", "reanalysis", "cleo_minus", "besiii", "belle_fixed", "belle_free", "accmor"})
    against(row, table_3(row));
  against("lhcb",
          [](const Inputs& in) { return in.recomputed("k1_in_d_decays/eta.lhcb_incoherent"); });
  against("lhcb_as_printed", table_3("lhcb"));
}

}  // namespace recharm::combined
