// After Table 5: the rate through the K1(1270) in naive factorisation.
#include "analyses/k1_in_d_decays/factorisation.h"
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

void k1_1270_rate(Analysis& analysis) {
  define_rate(analysis, "k1_1270_rate",
              "Eqs. (23) and (26), with the K1(1270) in place of the K1(1400)",
              [](const Inputs& in, const MassChoice& masses) {
                return plus_rate(in, {"k1_1270", Mode::kstar, masses},
                                 in.printed("k1_1270.decay_constant"));
              });

  analysis
      .evidence("decay_constant_not_given", "the rate with the decay constant of the K1(1400)",
                [](const Inputs& in) {
                  return plus_rate(in, {"k1_1270", Mode::kstar},
                                   in.printed("k1_1400.decay_constant"));
                })
      .misses("k1_1270_rate");
  analysis
      .evidence("decay_constant_not_given",
                "the rate with that of the K1(1270), over the printed one",
                [](const Inputs& in) {
                  return in.recomputed("k1_1270_rate") / in.printed("k1_1270_rate");
                })
      .lies_between(0.99, 1.01);
}

}  // namespace recharm::k1_in_d_decays
