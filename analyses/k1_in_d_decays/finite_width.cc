// The end of section II: how much the width of the K1(1270) shifts the branching fractions.
#include <algorithm>
#include <cmath>
#include <string>

#include "analyses/k1_in_d_decays/factorisation.h"
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

void finite_width(Analysis& analysis) {
  const std::string formula =
      "the rate of Eqs. (26) to (29) over the same with a K1(1270) of no width";
  for (const Mode mode : {Mode::kstar, Mode::rho}) {
    const std::string name = mode == Mode::kstar ? "kstar" : "rho";
    analysis
        .define("finite_width.plus_" + name, formula,
                [=](const Inputs& in) { return plus_width_effect(in, {"k1_1270", mode}); })
        .from_model();
    analysis
        .define("finite_width.minus_" + name, formula,
                [=](const Inputs& in) { return minus_width_effect(in, {"k1_1270", mode}); })
        .from_model();
  }

  analysis.define("finite_width_shift", "the larger shift of B1 and B3", [](const Inputs& in) {
    return std::max(std::abs(1 - in.recomputed_value("finite_width.plus_kstar")),
                    std::abs(1 - in.recomputed_value("finite_width.minus_kstar")));
  });

  analysis.define("finite_width.double_ratio", "(B1 / B2) / (B3 / B4), each with its shift",
                  [](const Inputs& in) {
                    return in.recomputed("finite_width.plus_kstar") /
                           in.recomputed("finite_width.plus_rho") /
                           (in.recomputed("finite_width.minus_kstar") /
                            in.recomputed("finite_width.minus_rho"));
                  });

  analysis
      .evidence(
          "finite_width_not_small", "the shift of the double ratio",
          [](const Inputs& in) { return abs(1 - in.recomputed("finite_width.double_ratio")); })
      .matches("finite_width_shift");
  analysis
      .evidence("finite_width_not_small", "the larger shift of B1 and B3 with a constant width",
                [](const Inputs& in) {
                  const Cascade cascade{
                      .k1 = "k1_1270", .mode = Mode::kstar, .width = Width::constant};
                  return std::max(std::abs(1 - plus_width_effect(in, cascade).value()),
                                  std::abs(1 - minus_width_effect(in, cascade).value()));
                })
      .matches("finite_width_shift");
}

}  // namespace recharm::k1_in_d_decays
