// The summary: the branching fraction without K+ omega, and its agreement with earlier results.
#include <string>

#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {
namespace {

Quantity less_k_omega(const Inputs& in, const char* k_omega) {
  return in.printed("branching_fraction") -
         in.printed(k_omega) * in.printed_value("omega_to_pions");
}

}  // namespace

void without_omega(Analysis& analysis) {
  analysis.define(
      "without_omega",
      "B(D+ -> K+ pi+ pi- pi0) less the earlier B(D+ -> K+ omega) B(omega -> pi+ pi- pi0)",
      [](const Inputs& in) { return less_k_omega(in, "k_omega.earlier").value(); });

  analysis.define("without_omega_agrees", "the tension with the average of the two earlier results",
                  [earlier = analysis.names("earlier.*")](const Inputs& in) {
                    return tension(in.printed("without_omega"), average(in.printed(earlier)).mean);
                  });

  const auto evidence = [&](const std::string& what, const Recipe& recipe) -> Evidence& {
    return analysis.evidence("without_omega_does_not_follow", what, recipe);
  };
  evidence("with the earlier K+ omega removed", [](const Inputs& in) {
    return less_k_omega(in, "k_omega.earlier");
  }).matches("without_omega");
  evidence("with this paper's K+ omega removed", [](const Inputs& in) {
    return less_k_omega(in, "k_omega.branching_fraction");
  }).misses("without_omega");
  const auto error_with = [](const char* k_omega) {
    return [=](const Inputs& in) { return less_k_omega(in, k_omega).error("stat").mean(); };
  };
  evidence("the statistical error with that of this paper's K+ omega added",
           error_with("k_omega.branching_fraction"))
      .matches("without_omega:stat");
  evidence("the same with that of the earlier one", error_with("k_omega.earlier"))
      .misses("without_omega:stat");
}

}  // namespace recharm::dp_to_k3pi
