// Rows VII and XIV of Table II: which reading of each gives its cells of Table III.
#include <algorithm>
#include <cmath>
#include <string>

#include "analyses/dp_to_k3pi/predictions.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {
namespace {

void a1_symmetry(Analysis& analysis) {
  const auto with_isospin_signs = [](ModelFile& file) {
    keep_rows(file, {"IV", "VII", "VIII"});
    for (WeightedChain& term : file.definition.amplitudes.at(1).chains) {
      term.factor = isospin_amplitude(term.chain.daughters.at(0));
    }
  };
  const PaperModel even(analysis.model(), {}, {.to_file = with_isospin_signs});
  const std::string finding = "a1_with_wrong_symmetry";
  const auto compare = [&](const std::string& first, const std::string& second) {
    const std::string cell = "interference." + first + "." + second;
    const std::string rows = first + " with " + second;
    analysis.evidence(finding, rows + ", by isospin", interference_of(even, first, second))
        .misses(cell);
    analysis
        .evidence(finding, rows + ", with the odd combination",
                  [=](const Inputs& in) { return in.recomputed(cell); })
        .matches(cell);
  };
  compare("IV", "VII");
  compare("VII", "VIII");
}

void k_rho_charge(Analysis& analysis) {
  const std::string finding = "neutral_final_state";
  const auto charge_of = [](const char* chain) {
    return [=](const Inputs&) { return final_charge(parse_decay_chain(chain)); };
  };
  analysis
      .evidence(finding, "the charge of (K+ rho-) pi0", charge_of("D+{K+,rho(770)-{pi-,pi0},pi0}"))
      .equals(0);
  analysis
      .evidence(finding, "the charge of (K+ rho-) pi+", charge_of("D+{K+,rho(770)-{pi-,pi0},pi+}"))
      .equals(1);

  // The size alone is compared, since the sign of the row would have to be chosen anew.
  const auto with_neutral_rho = [](ModelFile& file) {
    keep_rows(file, {"VIII", "XIV"});
    file.definition.amplitudes.at(1).chains.at(0).chain =
        parse_decay_chain("D+{NonResA+[S]{rho(770)0{pi+,pi-},K+},pi0}");
  };
  const Recipe other = interference_of(
      PaperModel(analysis.model(), {}, {.to_file = with_neutral_rho}), "VIII", "XIV");
  analysis
      .evidence(finding, "VIII with (K+ rho0) pi0, in size",
                [=](const Inputs& in) { return abs(other(in)); })
      .misses("interference.VIII.XIV");
  analysis
      .evidence(finding, "VIII with (K+ rho-) pi+, over the printed cell",
                [](const Inputs& in) {
                  return in.recomputed("interference.VIII.XIV") /
                         in.printed("interference.VIII.XIV");
                })
      .lies_between(0.9, 1.1);
}

}  // namespace

void disputed_rows(Analysis& analysis) {
  a1_symmetry(analysis);
  k_rho_charge(analysis);
}

}  // namespace recharm::dp_to_k3pi
