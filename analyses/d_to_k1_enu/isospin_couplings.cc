// Table 4: the coefficients that relate the couplings by isospin.
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

void isospin_couplings(Analysis& analysis) {
  for (const std::string& coupling : analysis.names("couplings.*")) {
    const std::vector<std::string>& decays = analysis.decays(coupling);
    if (decays.empty()) continue;  // The row defines a coupling.

    const DecayChain chain = parse_decay_chain(decays.at(0));
    const DecayChain reference = parse_decay_chain(decays.at(1));
    const int phase_of_k1 = chain.particle == reference.particle ? 1 : -1;
    analysis.define(coupling,
                    "the isospin amplitude of " + decays[0] + " over that of " + decays[1] +
                        (phase_of_k1 < 0 ? ", times -1" : ""),
                    [=](const Inputs&) {
                      return phase_of_k1 * isospin_amplitude(chain) / isospin_amplitude(reference);
                    });
  }
}

}  // namespace recharm::d_to_k1_enu
