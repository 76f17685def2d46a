// Eq. (1): the branching fraction, from the yield and the efficiency that follow Eq. (2).
#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

namespace {

// The error of the efficiency is among the systematic ones, so only its value enters.
Quantity equation_1(const Inputs& in) {
  return double_tag_branching_fraction(in.printed("dt_yield"), in.printed("st_yield"),
                                       in.printed_value("efficiency"));
}

}  // namespace

void branching_fraction(Analysis& analysis) {
  analysis.define(
      "branching_fraction", "N_DT / (N_ST eff B(pi0 -> gamma gamma))",
      [](const Inputs& in) { return equation_1(in) / in.printed_value("pi0_to_photons"); });

  analysis.define("branching_fraction:syst",
                  "the branching fraction times the total relative error", [](const Inputs& in) {
                    return in.recomputed_value("branching_fraction") *
                           in.recomputed_value("systematics.total");
                  });

  analysis.evidence("pi0_branching_fraction_omitted", "Eq. (1) as printed", equation_1)
      .misses("branching_fraction");
  analysis
      .evidence("pi0_branching_fraction_omitted", "Eq. (1) over B(pi0 -> gamma gamma)",
                [](const Inputs& in) { return in.recomputed("branching_fraction"); })
      .matches("branching_fraction");
}

}  // namespace recharm::d0_to_kpi0_munu
