// After Table 5: the largest interference of the K1(1270) and the K1(1400).
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

void interference(Analysis& analysis) {
  analysis.define("interference.total", "(sqrt(B(1270)) + sqrt(B(1400)))^2", [](const Inputs& in) {
    return pow(sqrt(in.printed("k1_1270_rate")) + sqrt(in.recomputed("rates.plus_kstar.at35")), 2);
  });
  analysis.define("interference.term", "2 sqrt(B(1270) B(1400))", [](const Inputs& in) {
    return 2 * sqrt(in.printed("k1_1270_rate") * in.recomputed("rates.plus_kstar.at35"));
  });
}

}  // namespace recharm::k1_in_d_decays
