#include <string>

#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

namespace {

// The statistical error that the double-tag yield alone gives to a branching fraction.
Recipe error_from_yield(const std::string& name) {
  return [=](const Inputs& in) {
    return in.printed_value(name) * in.printed_error("dt_yield", "stat") /
           in.printed_value("dt_yield");
  };
}

}  // namespace

void branching_fraction(Analysis& analysis) {
  analysis.define_quadrature_total("systematics.total", "systematics.*");

  analysis.define("branching_fraction:syst",
                  "the branching fraction times the total relative error", [](const Inputs& in) {
                    return in.printed_value("branching_fraction") *
                           in.recomputed_value("systematics.total");
                  });
  analysis.define("branching_fraction:stat",
                  "the branching fraction times the relative error of the yield",
                  error_from_yield("branching_fraction"));

  const std::string finding = "statistical_error_below_yield";
  analysis
      .evidence(finding, "the error that the yield gives with K+ omega",
                error_from_yield("branching_fraction"))
      .matches("without_omega:stat");
  analysis
      .evidence(finding, "the error that the yield gives without K+ omega",
                error_from_yield("without_omega"))
      .matches("branching_fraction:stat");
}

}  // namespace recharm::dp_to_k3pi
