// Table 5: the column for the radius of the barriers in Eq. (15).
#include <string>

#include "analyses/d_to_k1_enu/simulated_samples.h"
#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

void radius(Analysis& analysis) {
  const PaperModel dp(analysis.model("dp"));
  const PaperModel d0(analysis.model("d0"));
  const Closure closure(closure_points);
  const auto shift = [=](const Inputs& in, const char* quantity, const Couplings& couplings) {
    return closure.shift(
        simulated_samples(dp, d0, in, couplings), quantity, "radius",
        {in.printed_value("fixed.radius_low"), in.printed_value("fixed.radius_high")});
  };
  for (const FittedRow& row : fitted_rows) {
    analysis
        .define(std::string("fit_systematics.radius.") + row.name,
                "the larger shift of a fit with the smaller or the larger radius",
                [=](const Inputs& in) { return shift(in, row.quantity, solution(in)); })
        .from_simulation();
  }

  const auto with_little_d_wave = [=](const Inputs& in) {
    const std::optional<Couplings> couplings =
        solve_couplings(dp.rates(in).rates().all, in.printed_value("fit.dp_rho"),
                        in.printed_value("fit.dp_kstar"), {.d_wave_share = 0.1});
    if (!couplings) throw NumericalError("no couplings with this little D wave give the fractions");
    return shift(in, "kstar.fraction@1", *couplings).value() /
           in.printed_value("fit_systematics.radius.dp_kstar");
  };
  analysis
      .evidence(
          "radius_moves_kstar_fractions_more",
          "the shift for the D+ over the printed one, with a tenth of D wave in place of half",
          with_little_d_wave)
      .lies_between(0.5, 2);
}

}  // namespace recharm::d_to_k1_enu
