// Table 3: its totals, its column for the K* fraction, and the systematic errors of Table 2.
#include <cmath>
#include <string>

#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

namespace {

// f_K* + f_S = 1, so any variation moves the two by the same absolute amount.
Quantity kstar_shift(const Inputs& in, const std::string& row) {
  const double f_s = in.printed_value("fit.f_s");
  return in.printed(row + ".f_s") * f_s / (1 - f_s);
}

}  // namespace

void fit_systematics(Analysis& analysis) {
  for (const std::string parameter :
       {"r_v", "r_2", "r_s", "mass", "width", "a_s", "f_kstar", "f_s"}) {
    const std::string total = "fit_systematics.total." + parameter;
    const std::string fitted = "fit." + parameter;
    analysis.define_quadrature_total(total, "fit_systematics.*." + parameter);
    analysis.define(fitted + ":syst", "the fitted value times the total of Table 3",
                    [=](const Inputs& in) {
                      return std::abs(in.printed_value(fitted)) * in.printed_value(total);
                    });
  }

  for (const std::string& row : analysis.rows("fit_systematics.*.f_kstar")) {
    if (row == "fit_systematics.total") continue;
    analysis.define(row + ".f_kstar", "the relative shift of f_S, times f_S / (1 - f_S)",
                    [=](const Inputs& in) { return kstar_shift(in, row); });
  }
}

}  // namespace recharm::d0_to_kpi0_munu
