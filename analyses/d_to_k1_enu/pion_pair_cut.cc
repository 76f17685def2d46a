// Before Fig. 1: the cut on the mass of the two pions in the decay of the D0.
#include "analyses/d_to_k1_enu/couplings.h"
#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

void pion_pair_cut(Analysis& analysis) {
  const PaperModel d0(analysis.model("d0"));
  analysis
      .evidence("pion_pair_cut_reversed", "the share of the model's D0 decays below the cut",
                [=](const Inputs& in) {
                  const Model model = load_model(d0.with_couplings(in, solution(in)));
                  const Real below =
                      in.printed_value("fixed.pion_pair_cut") - model.variable("m23").formula;
                  return averages(model, {if_positive(below, 1, 0)}, {}, {1U << 17U}).front();
                })
      .lies_between(0, 5, "%");
}

}  // namespace recharm::d_to_k1_enu
