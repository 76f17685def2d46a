// Before Table 2: the limits on the rates into a K1(1400), from those on its fit fractions.
#include <string>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

namespace {

void define_limit(Analysis& analysis, const std::string& channel, double visible_share) {
  analysis.define(
      channel + ".k1_1400_limit",
      "f(K1(1400)) B(D -> K pi pi e+ nu) / (B(K1(1400) -> K* pi) times the isospin share)",
      [=](const Inputs& in) {
        return in.printed_value("fit." + channel + "_k1_1400") *
               in.recomputed_value(channel + ".branching_fraction") /
               (in.printed_value("k1_1400_to_kstar_pi") * visible_share);
      });
}

}  // namespace

void k1_1400_limits(Analysis& analysis) {
  define_limit(analysis, "dp",
               isospin_share("K(1)(1400)bar0{K*(892)bar0{K-,pi+},pi0}") +
                   isospin_share("K(1)(1400)bar0{K*(892)bar-{K-,pi0},pi+}"));
  define_limit(analysis, "d0", isospin_share("K(1)(1400)bar-{K*(892)bar0{K-,pi+},pi-}"));
}

}  // namespace recharm::d_to_k1_enu
