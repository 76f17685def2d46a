#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "analyses/d_to_k1_enu/couplings.h"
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
  return fraction_at(model, WindowRates(model, window_of(in)), in);
}

// The derivative of the logarithm of the intensity by a ratio of form factors.
Real score(const Model& model, const std::string& ratio) {
  Model derivative = model;
  for (Amplitude& amplitude : derivative.amplitudes) {
    std::erase_if(amplitude.terms, [&](const Term& term) {
      const std::set<std::size_t> used = parameters_of(term.ratio);
      return used.empty() || model.parameters.all()[*used.begin()].name != ratio;
    });
    for (Term& term : amplitude.terms) term.ratio = 1;
  }
  Real sum = 0;
  for (std::size_t helicity = 0; helicity < model.helicities.size(); ++helicity) {
    sum += 2 * (model.total(helicity) * conj(derivative.total(helicity))).re;
  }
  return sum / model.intensity();
}

// The error of r_V from the Fisher information on it and r_A, in the paper's two samples.
double expected_error(const std::array<PaperModel, 2>& modes, const Inputs& in, double sign) {
  double aa = 0;
  double av = 0;
  double vv = 0;
  for (const std::size_t i : {0, 1}) {
    Model model = with_solution(modes.at(i), in);
    model.parameters["r_v"].value *= sign;
    const Real a = score(model, "r_a");
    const Real v = score(model, "r_v");
    const std::vector<Estimate> mean =
        averages(model, {a, v, a * a, a * v, v * v}, {}, {1U << 17U});
    // A background that is shaped like the signal dilutes each score by the purity.
    const std::string mode = i == 0 ? "dp" : "d0";
    const double events = in.printed_value(mode + ".sample_size") *
                          std::pow(1 - in.printed_value(mode + ".background_fraction"), 2);
    aa += events * (mean[2].value - mean[0].value * mean[0].value);
    av += events * (mean[3].value - mean[0].value * mean[1].value);
    vv += events * (mean[4].value - mean[1].value * mean[1].value);
  }
  return std::sqrt(aa / (aa * vv - av * av));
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
  const auto error_ratio = [=](double sign) {
    return [=](const Inputs& in) {
      return expected_error({dp, d0}, in, sign) / in.printed_error("fit.r_v", "stat");
    };
  };
  evidence("the expected error of r_V over the printed one", error_ratio(1)).lies_between(0.9, 1.1);
  evidence("the same with the sign reversed", error_ratio(-1)).lies_between(0, 0.85);
}

}  // namespace recharm::d_to_k1_enu
