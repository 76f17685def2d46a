// Tables I and III: their sum, and what the summary says of the two K* rho modes.
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void fraction_sums(Analysis& analysis) {
  analysis.define("vv_share", "the sum of the fit fractions of K*0 rho+ and K*+ rho0",
                  [](const Inputs& in) {
                    return in.printed("amplitudes.kstar0_rho.fraction") +
                           in.printed("amplitudes.kstarp_rho.fraction");
                  });

  analysis.define("transverse", "the larger of the two longitudinal fractions",
                  [](const Inputs& in) {
                    return std::max(in.printed_value("kstar0_rho.longitudinal_fraction"),
                                    in.printed_value("kstarp_rho.longitudinal_fraction"));
                  });

  // The rows with a Roman numeral are the amplitudes; the other two are totals.
  std::vector<std::string> terms = analysis.names("amplitudes.[IVX]*.fraction");
  for (const std::string& term : analysis.names("interference.*")) terms.push_back(term);

  // The errors of the fractions are left out: they are correlated so as to cancel in the sum.
  analysis.define("fraction_sum", "the sum of the fit fractions of Table I and all of Table III",
                  [=](const Inputs& in) { return sum(in.printed(terms)).value(); });

  const std::string finding = "fractions_do_not_add_up";
  analysis
      .evidence(finding, "the sum", [](const Inputs& in) { return in.recomputed("fraction_sum"); })
      .lies_between(0, 99, "%");
  analysis
      .evidence(finding, "what it lacks, over the r.m.s. of independent rounding errors",
                [=](const Inputs& in) {
                  double variance = 0;
                  for (const std::string& term : terms)
                    variance += std::pow(in.rounding(term), 2) / 3;
                  return (1 - in.recomputed("fraction_sum")) / std::sqrt(variance);
                })
      .lies_between(4.5, 5.5);
}

}  // namespace recharm::dp_to_k3pi
