// The first paragraph on systematics, after Table 2: the totals for the branching fractions.
#include <string>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

namespace {

struct FinalState {
  int tracks = 0;
  int neutral_pions = 0;
};

void define_total(Analysis& analysis, const std::string& channel, FinalState state) {
  analysis.define(
      "systematics." + channel + ".total",
      "the quadrature sum of all sources, with those of the tracks first added linearly",
      [=](const Inputs& in) {
        return quadrature_sum({
            in.printed("systematics.st_yield"),
            state.tracks * in.printed("systematics.tracking"),
            state.tracks * in.printed("systematics.identification"),
            state.neutral_pions * in.printed("systematics.pi0_reconstruction"),
            in.printed("systematics.radiation"),
            in.printed("systematics.u_miss_fit"),
            in.printed("systematics." + channel + ".cuts"),
            in.printed("systematics." + channel + ".model"),
        });
      });
}

}  // namespace

void systematics(Analysis& analysis) {
  define_total(analysis, "dp", {.tracks = 3, .neutral_pions = 1});  // K- pi+ pi0 e+
  define_total(analysis, "d0", {.tracks = 4, .neutral_pions = 0});  // K- pi+ pi- e+
}

}  // namespace recharm::d_to_k1_enu
