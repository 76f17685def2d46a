// The start of section III, after Table 5, and in section IV: the energy that each decay releases.
#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "lib/base/particles/decay_chain.h"
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

namespace {

double mass_of(const Inputs& in, const std::string& particle) {
  static const std::map<std::string, std::string> entries{
      {"D0", "d0"}, {"D+", "dp"},   {"D(s)+", "ds"}, {"K+", "kp"},
      {"K-", "kp"}, {"K0S0", "k0"}, {"pi+", "pip"},  {"pi0", "pi0"}};
  return in.printed_value("mass." + entries.at(particle));
}

}  // namespace

void thresholds(Analysis& analysis) {
  analysis.define("thresholds.k1_1400", "m(K1(1400)) + m(K+) - m(D0)", [](const Inputs& in) {
    return in.printed("k1_1400.mass") + mass_of(in, "K+") - mass_of(in, "D0");
  });
  analysis.define("thresholds.k1_1270", "m(D0) - m(K+) - m(K1(1270))", [](const Inputs& in) {
    return mass_of(in, "D0") - mass_of(in, "K+") - in.printed("k1_1270.mass");
  });

  std::vector<DecayChain> decays;
  for (const std::string& relation : analysis.names("table[67].*")) {
    decays.push_back(parse_decay_chain(analysis.decays(relation).at(0)));
  }
  analysis.define("thresholds.least_release", "the least (m(D) - m(K1) - m(bachelor)) / width(K1)",
                  [=](const Inputs& in) {
                    std::vector<double> available;
                    available.reserve(decays.size());
                    for (const DecayChain& decay : decays) {
                      available.push_back(mass_of(in, decay.particle) -
                                          mass_of(in, decay.daughters.at(1).particle));
                    }
                    return (std::ranges::min(available) - in.printed("k1_1270.mass")) /
                           in.printed("k1_1270.width");
                  });
}

}  // namespace recharm::k1_in_d_decays
