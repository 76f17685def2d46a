// After Eq. (5): the ratio alpha, and the share of the K1(1270) that reaches each final state.
#include <string>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

namespace {

// The parts of K1 -> rho K and of K1 -> K* pi that reach one final state.
struct VisibleShares {
  double rho = 0;
  double kstar = 0;
};

VisibleShares neutral_k1() {
  return {.rho = isospin_share("K(1)(1270)bar0{rho(770)+{pi+,pi0},K-}"),
          .kstar = isospin_share("K(1)(1270)bar0{K*(892)bar0{K-,pi+},pi0}") +
                   isospin_share("K(1)(1270)bar0{K*(892)bar-{K-,pi0},pi+}")};
}

VisibleShares charged_k1() {
  return {.rho = isospin_share("K(1)(1270)bar-{rho(770)0{pi+,pi-},K-}"),
          .kstar = isospin_share("K(1)(1270)bar-{K*(892)bar0{K-,pi+},pi-}")};
}

Recipe k1_share(VisibleShares visible) {
  return [=](const Inputs& in) {
    const Quantity alpha = in.recomputed("alpha");
    return (1 - in.printed("k1_to_k_omega")) * (visible.rho + visible.kstar * alpha) / (1 + alpha);
  };
}

// B_3body (constant + 4 alpha) / (9 (1 + alpha)), as the paper writes it.
Recipe printed_formula(int constant) { return k1_share({.rho = constant / 9.0, .kstar = 4 / 9.0}); }

}  // namespace

void k1_decays(Analysis& analysis) {
  analysis.define("alpha", "f(K* pi) / f(rho K) of the D0, each over its isospin share",
                  [visible = charged_k1()](const Inputs& in) {
                    return (in.printed("fit.d0_kstar") / visible.kstar) /
                           (in.printed("fit.d0_rho") / visible.rho);
                  });

  const std::string formula =
      "(1 - B(K omega)) (s_rho + s_K* alpha) / (1 + alpha), with isospin shares s";
  analysis.define("dp.k1_share", formula, k1_share(neutral_k1()));
  analysis.define("d0.k1_share", formula, k1_share(charged_k1()));

  const std::string finding = "isospin_formulas_exchanged";
  analysis.evidence(finding, "the formula with 3 + 4 alpha", printed_formula(3))
      .misses("dp.k1_share");
  analysis.evidence(finding, "the same", printed_formula(3)).matches("d0.k1_share");
  analysis.evidence(finding, "the formula with 6 + 4 alpha", printed_formula(6))
      .misses("d0.k1_share");
  analysis.evidence(finding, "the same", printed_formula(6)).matches("dp.k1_share");
}

}  // namespace recharm::d_to_k1_enu
