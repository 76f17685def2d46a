// Ours: Eq. (23) of k1_in_d_decays for D+ -> K1+ pi0, against Table I of dp_to_k3pi.
#include <cmath>
#include <numbers>
#include <string>

#include "recharm/analysis.h"

namespace recharm::combined {
namespace {

double theory(const Inputs& in, const std::string& name) {
  return in.printed_value("k1_in_d_decays/" + name);
}

// Eq. (23) for D+ -> K1+ pi0, squared. `folded` takes the mean over the K1's line shape.
Quantity predicted(const Inputs& in, const std::string& k1, bool folded) {
  const double dp = theory(in, "mass.dp");
  const double pi0 = theory(in, "mass.pi0");
  const PoleFormFactor f1{in.printed_value("pion_form_factor.at_zero"), dp,
                          in.printed_value("pion_form_factor.a"),
                          in.printed_value("pion_form_factor.b")};
  const auto production = [&](double s) {
    return f1(s) * f1(s) * std::pow(two_body_momentum(dp, std::sqrt(s), pi0), 3);
  };

  const TwoBodyResonance shape{theory(in, k1 + ".mass"),
                               theory(in, k1 + ".width"),
                               theory(in, "mass.kstar0"),
                               theory(in, "mass.pip"),
                               1,
                               theory(in, "fixed.radius")};
  const double pole = shape.mass * shape.mass;
  const Quantity mean =
      folded ? integrate([&](double s) { return production(s) * shape.spectral_density(s); },
                         std::pow(shape.threshold(), 2), std::pow(dp - pi0, 2),
                         {.peaks = {{pole, shape.mass * shape.width}}})
             : Quantity(production(pole));

  const Quantity amplitude =
      theory(in, "fermi_constant") * in.printed_value("vcd") * theory(in, "vus") *
      theory(in, "fixed.a1") *
      in.printed("k1_in_d_decays/" + k1 + ".decay_constant").symmetrised_to_larger() /
      std::numbers::sqrt2;
  return pow(amplitude, 2) * mean / (4 * std::numbers::pi) * in.printed_value("dp_lifetime") /
         theory(in, "hbar");
}

// A row of Table I of dp_to_k3pi, without the decays of its K1.
Quantity measured(const Inputs& in, const std::string& row, const Quantity& k1_decay,
                  const char* chain) {
  return (in.printed("dp_to_k3pi/amplitudes." + row + ".branching_fraction") /
          (k1_decay * isospin_share(chain)))
      .labelled(total_label);
}

constexpr const char* through_rho = "K(1)(1270)+{rho(770)0{pi+,pi-},K+}";

}  // namespace

void k1_pi0(Analysis& analysis) {
  analysis.define("k1_pi0.k1_1270.measured", "row IX over (1/3) (1 - B(K omega)) / (1 + eta)",
                  [](const Inputs& in) {
                    return measured(in, "IX",
                                    (1 - in.printed("d_to_k1_enu/k1_to_k_omega")) /
                                        (1 + in.recomputed("eta.semileptonic")),
                                    through_rho);
                  });
  analysis.define(
      "k1_pi0.k1_1270.measured_accmor", "row IX over (1/3) B(K rho)", [](const Inputs& in) {
        return measured(in, "IX", in.printed("k1_in_d_decays/k1_1270.to_rho"), through_rho);
      });
  analysis.define("k1_pi0.k1_1400.measured", "row XI over (4/9) B(K* pi)", [](const Inputs& in) {
    return measured(in, "XI", in.printed("k1_in_d_decays/k1_1400.to_kstar"),
                    "K(1)(1400)+{K*(892)0{K+,pi-},pi+}");
  });

  for (const std::string k1 : {"k1_1270", "k1_1400"}) {
    const std::string row = "k1_pi0." + k1;
    analysis.define(row + ".narrow", "(G_F Vcd Vus a1 f F1)^2 p^3 tau / (8 pi hbar)",
                    [=](const Inputs& in) { return predicted(in, k1, false); });
    analysis
        .define(row + ".wide", "the same, integrated over the line shape",
                [=](const Inputs& in) { return predicted(in, k1, true); })
        .from_model();
    analysis.define(
        row + ".tension", "the difference of the two over its error", [=](const Inputs& in) {
          return tension(in.recomputed(row + ".measured"), in.recomputed(row + ".wide"));
        });
  }
}

}  // namespace recharm::combined
