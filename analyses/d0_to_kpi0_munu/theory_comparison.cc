// Table 4: what the summary concludes from it, and the range of rates in the introduction.
#include <algorithm>
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

namespace {

// Every predicted rate of Table 4, at both ends of its error.
std::vector<double> ends_of_predictions(const Inputs& in, const std::vector<std::string>& rates) {
  std::vector<double> ends;
  for (const Quantity& rate : in.printed(rates)) {
    ends.push_back(rate.value() - rate.error().minus);
    ends.push_back(rate.value() + rate.error().plus);
  }
  return ends;
}

}  // namespace

void theory_comparison(Analysis& analysis) {
  const std::vector<std::string> rates = analysis.names("theory.*.branching_fraction");
  analysis.define(
      "predicted.lowest_rate", "the lowest end of a prediction of Table 4",
      [=](const Inputs& in) { return std::ranges::min(ends_of_predictions(in, rates)); });
  analysis.define(
      "predicted.highest_rate", "the highest end of a prediction of Table 4",
      [=](const Inputs& in) { return std::ranges::max(ends_of_predictions(in, rates)); });

  for (const std::string model : {"lcsr", "chiral_unitary", "ccqm", "cqm"}) {
    analysis.define("rate_against." + model,
                    "the tension between the measured and the predicted rate",
                    [=](const Inputs& in) {
                      return tension(in.printed("kstar_branching_fraction"),
                                     in.printed("theory." + model + ".branching_fraction"));
                    });
  }

  for (const std::string model : {"lcsr", "ccqm", "cqm", "lfqm", "hmcht"}) {
    analysis.define("form_factors_against." + model, "the larger of the tensions in r_V and in r_2",
                    [=](const Inputs& in) {
                      return std::max(
                          tension(in.printed("fit.r_v"), in.printed("theory." + model + ".r_v")),
                          tension(in.printed("fit.r_2"), in.printed("theory." + model + ".r_2")));
                    });
  }
}

}  // namespace recharm::d0_to_kpi0_munu
