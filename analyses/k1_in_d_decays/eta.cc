// Eqs. (13) to (19) and Table 3: the values of eta, and what sections II and IV say of them.
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

namespace {

Recipe from_printed(const char* through_kstar, const char* through_rho) {
  return [=](const Inputs& in) {
    return in.recomputed("isospin.eta") * in.printed(through_kstar) / in.printed(through_rho);
  };
}

Recipe from_ratio(const char* ratio) {
  return [=](const Inputs& in) { return in.recomputed("isospin.eta") * in.recomputed(ratio); };
}

Quantity lhcb_incoherent(const Inputs& in) {
  return in.recomputed("isospin.eta") * (in.printed("lhcb.kstar_s") + in.printed("lhcb.kstar_d")) /
         in.printed("lhcb.rho");
}

Quantity lhcb_coherent(const Inputs& in) {
  const Quantity interference = 2 * sqrt(in.printed("lhcb.kstar_s") * in.printed("lhcb.kstar_d")) *
                                cos(in.printed("lhcb.phase_s") - in.printed("lhcb.phase_d"));
  return lhcb_incoherent(in) + in.recomputed("isospin.eta") * interference / in.printed("lhcb.rho");
}

void define_claims(Analysis& analysis) {
  analysis.define("eta_claims.besiii_agrees", "the tension between eta3 and eta2",
                  [](const Inputs& in) {
                    return tension(in.recomputed("eta.besiii"), in.recomputed("eta.cleo_minus"));
                  });

  const std::vector<std::string> others{"eta.cleo_minus", "eta.besiii", "eta.lhcb",
                                        "eta.belle_fixed", "eta.accmor"};
  analysis.define("eta_claims.cleo_plus_tension",
                  "the tension between eta1 and the average of the others", [=](const Inputs& in) {
                    return tension(in.printed("eta.cleo_plus"), average(in.printed(others)).mean);
                  });

  analysis.define("eta_claims.from_d_decays", "the largest of eta2, eta3 and eta3'",
                  [](const Inputs& in) {
                    return std::max({in.printed_value("eta.cleo_minus"),
                                     in.printed_value("eta.besiii"), in.printed_value("eta.lhcb")});
                  });
  analysis
      .evidence("eta_indices", "eta4",
                [](const Inputs& in) { return in.printed("eta.belle_fixed"); })
      .misses("eta_claims.from_d_decays");
  analysis.define(
      "eta_claims.reanalysis_between", "(eta1' - eta2) / (eta1 - eta2)", [](const Inputs& in) {
        const Quantity eta2 = in.recomputed("eta.cleo_minus");
        return (in.recomputed("eta.reanalysis") - eta2) / (in.recomputed("eta.cleo_plus") - eta2);
      });

  std::vector<std::string> table = others;
  table.insert(table.end(), {"eta.cleo_plus", "eta.belle_free"});
  analysis.define("eta_claims.precision", "the smallest relative error of Table 3",
                  [=](const Inputs& in) {
                    double smallest = HUGE_VAL;
                    for (const Quantity& value : in.printed(table))
                      smallest = std::min(smallest, value.error().mean() / value.value());
                    return smallest;
                  });
}

}  // namespace

void eta(Analysis& analysis) {
  analysis.define("eta.cleo_plus", "(3/4) B1 / B2", from_ratio("puzzle.plus_ratio"));
  analysis.define("eta.cleo_plus_repeated", "(3/4) Eq. (6) / Eq. (7), as printed",
                  from_printed("b1", "b2"));
  analysis.define("eta.cleo_minus", "(3/4) B3 / B4", from_ratio("puzzle.minus_ratio"));
  analysis.define("eta.besiii", "(3/4) B5 / B6", from_printed("b5", "b6"));
  analysis.define("eta.reanalysis", "(3/4) B1 / B2 of the later analysis",
                  from_printed("reanalysis.b1", "reanalysis.b2"));
  analysis.define("eta.accmor", "B(K* pi) / B(K rho) of Eq. (18)", [](const Inputs& in) {
    return in.printed("k1_1270.to_kstar") / in.printed("k1_1270.to_rho");
  });
  analysis.define("eta.lhcb", "(3/4) |sqrt(f_S) exp(i phi_S) + sqrt(f_D) exp(i phi_D)|^2 / f_rho",
                  lhcb_coherent);
  analysis.define("eta.lhcb_incoherent", "(3/4) (f_S + f_D) / f_rho",
                  [](const Inputs& in) { return lhcb_incoherent(in).labelled(total_label); });
  define_claims(analysis);

  analysis
      .evidence("eta3_error", "the errors of B5 and B6 added linearly",
                [](const Inputs& in) {
                  const auto relative = [&](const char* name) {
                    return in.printed_error(name, total_label) / in.printed_value(name);
                  };
                  return in.recomputed_value("eta.besiii") * (relative("b5") + relative("b6"));
                })
      .matches("eta.besiii:total");
  const auto independent_error = [](const Recipe& recipe) {
    return [=](const Inputs& in) { return recipe(in).error().mean(); };
  };
  analysis
      .evidence("eta3_error", "the same in quadrature", independent_error(from_printed("b5", "b6")))
      .misses("eta.besiii:total");
  analysis
      .evidence("eta3_prime_error", "the error with all inputs independent",
                independent_error(lhcb_coherent))
      .misses("eta.lhcb:total");
  analysis
      .evidence("eta3_prime_adds_amplitudes", "with the waves added as amplitudes", lhcb_coherent)
      .matches("eta.lhcb");
  analysis
      .evidence("eta3_prime_adds_amplitudes", "with the waves added as fractions", lhcb_incoherent)
      .misses("eta.lhcb");
}

}  // namespace recharm::k1_in_d_decays
