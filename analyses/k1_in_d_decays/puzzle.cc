// Eqs. (10), (11) and (20): the two ratios that should be equal, and the rates that this predicts.
#include <string>

#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

namespace {

Recipe ratio(const char* numerator, const char* denominator) {
  return [=](const Inputs& in) { return in.recomputed(numerator) / in.recomputed(denominator); };
}

Recipe orders(const char* numerator, const char* denominator) {
  return [=](const Inputs& in) {
    return log10(in.recomputed(numerator) / in.recomputed(denominator));
  };
}

Recipe tension_of(const char* a, const char* b) {
  return [=](const Inputs& in) { return tension(in.recomputed(a), in.recomputed(b)); };
}

Quantity ratio_of_rounded(const Inputs& in) { return in.printed("b1") / in.printed("b2"); }

}  // namespace

void puzzle(Analysis& analysis) {
  analysis.define("puzzle.plus_ratio", "B1 / B2", ratio("b1", "b2"));
  analysis.define("puzzle.minus_ratio", "B3 / B4", ratio("b3", "b4"));
  analysis.define("puzzle.plus_ratio_repeated", "Eq. (6) over Eq. (7), as printed",
                  ratio_of_rounded);
  analysis.define("puzzle.factor", "(B1 / B2) / (B3 / B4)",
                  ratio("puzzle.plus_ratio", "puzzle.minus_ratio"));
  for (const char* claim : {"puzzle.tension", "puzzle.tension_repeated"}) {
    analysis.define(claim, "the tension between B1 / B2 and B3 / B4",
                    tension_of("puzzle.plus_ratio", "puzzle.minus_ratio"));
  }

  analysis.define("b1_predicted", "B2 B3 / B4", [](const Inputs& in) {
    return in.recomputed("b2") * in.recomputed("puzzle.minus_ratio");
  });
  analysis.define("b2_predicted", "B1 B4 / B3", ratio("b1", "puzzle.minus_ratio"));
  analysis.define("puzzle.b1_tension", "the tension between B1 and its prediction",
                  tension_of("b1", "b1_predicted"));
  analysis.define("puzzle.b2_tension", "the tension between B2 and its prediction",
                  tension_of("b2", "b2_predicted"));
  analysis.define("puzzle.b1_orders", "log10(B1 / B1')", orders("b1", "b1_predicted"));
  analysis.define("puzzle.b2_orders", "log10(B2' / B2)", orders("b2_predicted", "b2"));
  analysis.define("puzzle.b2_precision", "the error of B2 over B2", [](const Inputs& in) {
    const Quantity b2 = in.recomputed("b2");
    return b2.error().mean() / b2.value();
  });
  analysis.define("reanalysis.b1_orders", "log10(the later B1 / B1')", [](const Inputs& in) {
    return log10(in.printed("reanalysis.b1") / in.recomputed("b1_predicted"));
  });

  // Each value is held to its own last digit. The rounding of the inputs would cover both.
  const auto distance = [](const Recipe& recipe, const char* name) {
    return [=](const Inputs& in) { return abs(recipe(in) - in.printed(name)) / in.rounding(name); };
  };
  const std::string finding = "two_values_of_one_ratio";
  analysis
      .evidence(finding, "Table 1's ratio from Eq. (11), in half units of the last digit",
                distance(ratio("b1", "b2"), "puzzle.plus_ratio"))
      .lies_between(0, 1);
  analysis
      .evidence(finding, "Table 1's ratio from the conclusions",
                distance(ratio("b1", "b2"), "puzzle.plus_ratio_repeated"))
      .lies_between(1, 10);
  analysis
      .evidence(finding, "Eq. (6) over Eq. (7) from the conclusions",
                distance(ratio_of_rounded, "puzzle.plus_ratio_repeated"))
      .lies_between(0, 1);
}

}  // namespace recharm::k1_in_d_decays
