// After Table 2: the F_L of the angular fit, against the one that Eq. (13) gives with r_A and r_V.
#include <string>
#include <vector>

#include "analyses/d_to_k1_enu/simulated_samples.h"
#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {
namespace {

Estimate fraction_at(const SemileptonicModel& model, const WindowRates& integrals,
                     const Inputs& in) {
  const Couplings couplings = solution(in);
  return integrals.estimate(
      [&](const Rates& rates) { return helicity_fraction(0, model, couplings, rates); });
}

// F_L for any r_A and r_V.
Estimate fraction_with(const PaperModel& dp, const Inputs& in, const std::vector<double>& ratios) {
  SemileptonicModel model = dp.semileptonic(in);
  model.model.parameters["r_a"].value = ratios[0];
  model.model.parameters["r_v"].value = ratios[1];
  return fraction_at(model, dp.rates(in, window_of(in)).with_form_factors_of(model), in);
}

// The two samples of Eq. (4), made with r_V times `sign`.
Closure::Samples samples_with(const PaperModel& dp, const PaperModel& d0, const Inputs& in,
                              double sign) {
  Closure::Samples samples = simulated_samples(dp, d0, in, solution(in));
  for (ClosureSample& sample : samples) {
    SemileptonicSettings settings = sample.file.semileptonic.value_or(SemileptonicSettings());
    settings.form_factors.numbers.at("r_v").value *= sign;
    sample.file.semileptonic = settings;
  }
  return samples;
}

}  // namespace

void longitudinal_fraction(Analysis& analysis) {
  const PaperModel dp(analysis.model("dp"));
  const PaperModel d0(analysis.model("d0"));
  const std::string formula = "the share of helicity 0 in the mass window, by Eq. (13) for the D+";
  analysis
      .define("longitudinal_fraction", formula,
              [=](const Inputs& in) {
                return fraction_at(dp.semileptonic(in), dp.rates(in, window_of(in)), in);
              })
      .from_model();
  analysis
      .define("implied.longitudinal_fraction", formula,
              [=](const Inputs& in) {
                return propagate([&](const auto& ratios) { return fraction_with(dp, in, ratios); },
                                 {in.printed("fit.r_a"), in.printed("fit.r_v")});
              })
      .from_model();

  const auto evidence = [&](const std::string& what, const Recipe& recipe) -> Evidence& {
    return analysis.evidence("longitudinal_fraction_does_not_follow", what, recipe);
  };
  evidence("the tension, with all errors of r_A and r_V", [](const Inputs& in) {
    return tension(in.recomputed("implied.longitudinal_fraction"),
                   in.printed("longitudinal_fraction"));
  }).lies_between(2.5, 3.5, "sigma");
  evidence("the same with the statistical errors alone", [](const Inputs& in) {
    return tension(in.recomputed("implied.longitudinal_fraction").without("syst"),
                   in.printed("longitudinal_fraction"));
  }).lies_between(3, 4, "sigma");
  const auto reversed = [=](const Inputs& in) {
    return fraction_with(dp, in, {in.printed_value("fit.r_a"), -in.printed_value("fit.r_v")});
  };
  evidence("F_L with the sign of r_V reversed", reversed).lies_between(0.45, 0.55);
  evidence("its tension with the printed one", [=](const Inputs& in) {
    return tension(reversed(in), in.printed("longitudinal_fraction"));
  }).lies_between(0, 1, "sigma");
  const Closure closure(closure_points);
  const auto error_ratio = [=](double sign) {
    return [=](const Inputs& in) {
      return closure.error(samples_with(dp, d0, in, sign), "r_v") /
             in.printed_error("fit.r_v", "stat");
    };
  };
  evidence("the expected error of r_V over the printed one", error_ratio(1)).lies_between(0.9, 1.1);
  evidence("the same with the sign reversed", error_ratio(-1)).lies_between(0, 0.85);
}

}  // namespace recharm::d_to_k1_enu
