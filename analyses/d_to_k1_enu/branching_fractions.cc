// Eq. (1) and Table 1: the branching fractions into K pi pi e+ nu.
#include <string>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

namespace {

// The error of the efficiency is not a statistical error of the data, so only its value enters.
Quantity equation_1(const Inputs& in, const std::string& channel) {
  return double_tag_branching_fraction(in.printed(channel + ".dt_yield"),
                                       in.printed(channel + ".st_yield"),
                                       in.printed_value(channel + ".efficiency"));
}

}  // namespace

void branching_fractions(Analysis& analysis) {
  analysis.define(
      "dp.branching_fraction", "N_DT / (N_ST eff B(pi0 -> gamma gamma))",
      [](const Inputs& in) { return equation_1(in, "dp") / in.printed_value("pi0_to_photons"); });
  analysis.define("d0.branching_fraction", "N_DT / (N_ST eff)",
                  [](const Inputs& in) { return equation_1(in, "d0"); });

  for (const std::string channel : {"dp", "d0"}) {
    analysis.define(channel + ".branching_fraction:syst",
                    "the branching fraction times the total relative error", [=](const Inputs& in) {
                      return in.recomputed_value(channel + ".branching_fraction") *
                             in.recomputed_value("systematics." + channel + ".total");
                    });
  }

  analysis
      .evidence("pi0_branching_fraction_omitted", "Eq. (1) as printed",
                [](const Inputs& in) { return equation_1(in, "dp"); })
      .misses("dp.branching_fraction");
  analysis
      .evidence("pi0_branching_fraction_omitted", "Eq. (1) over B(pi0 -> gamma gamma)",
                [](const Inputs& in) { return in.recomputed("dp.branching_fraction"); })
      .matches("dp.branching_fraction");
}

}  // namespace recharm::d_to_k1_enu
