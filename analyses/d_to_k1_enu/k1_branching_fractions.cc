// Before Table 2: the branching fractions into a K1(1270), from those of Table 1.
#include <string>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

void k1_branching_fractions(Analysis& analysis) {
  for (const std::string channel : {"dp", "d0"}) {
    const std::string result = channel + ".k1_branching_fraction";
    analysis.define(result, "B(D -> K pi pi e+ nu) / B(K1 -> K pi pi)", [=](const Inputs& in) {
      return in.recomputed(channel + ".branching_fraction") /
             in.recomputed(channel + ".k1_share").labelled("input");
    });

    analysis
        .evidence("statistical_errors_from_rounded_table",
                  "the statistical error of Table 1 over the K1 share",
                  [=](const Inputs& in) {
                    return in.printed_error(channel + ".branching_fraction", "stat") /
                           in.printed_value(channel + ".k1_share");
                  })
        .matches(result + ":stat");
  }
}

}  // namespace recharm::d_to_k1_enu
