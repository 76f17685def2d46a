#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void without_omega(Analysis& analysis) {
  analysis.define("without_omega", "B(D+ -> K+ pi+ pi- pi0) (1 - f(K+ omega))",
                  [](const Inputs& in) {
                    return in.printed_value("branching_fraction") *
                           (1 - in.printed_value("amplitudes.XII.fraction"));
                  });

  analysis.define("without_omega_agrees", "the tension with the average of the two earlier results",
                  [earlier = analysis.names("earlier.*")](const Inputs& in) {
                    return tension(in.printed("without_omega"), average(in.printed(earlier)).mean);
                  });

  std::vector<std::string> omega_terms = analysis.names("interference.*.XII");
  for (const std::string& term : analysis.names("interference.XII.*")) omega_terms.push_back(term);
  omega_terms.emplace_back("amplitudes.XII.fraction");

  const std::string finding = "without_omega_does_not_follow";
  analysis
      .evidence(finding, "with the interference of K+ omega removed too",
                [=](const Inputs& in) {
                  return in.printed("branching_fraction") * (1 - sum(in.printed(omega_terms)));
                })
      .misses("without_omega");
  analysis
      .evidence(finding, "with B(D+ -> K+ omega) subtracted",
                [](const Inputs& in) {
                  return in.printed("branching_fraction") -
                         in.printed("k_omega.branching_fraction");
                })
      .misses("without_omega");
}

}  // namespace recharm::dp_to_k3pi
