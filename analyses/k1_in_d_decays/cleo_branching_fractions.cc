// Eqs. (6) to (9): the four branching fractions, from CLEO's fractions in Table 1.
#include "lib/base/particles/decay_chain.h"
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

void cleo_branching_fractions(Analysis& analysis) {
  const auto define = [&](const char* name, const char* fraction) {
    analysis.define(
        name, "the fraction of Table 1 times B(D0 -> K+ K- pi+ pi-)",
        [=](const Inputs& in) { return in.printed(fraction) * in.printed("four_body"); });
  };
  define("b1", "cleo.plus_kstar");
  define("b2", "cleo.plus_rho");
  define("b3", "cleo.minus_kstar");
  define("b4", "cleo.minus_rho");

  analysis
      .evidence(
          "kstar_decay_charge", "the charge of Kbar0 pi+",
          [](const Inputs&) { return final_charge(parse_decay_chain("K*(892)bar0{Kbar0,pi+}")); })
      .equals(1);
}

}  // namespace recharm::k1_in_d_decays
