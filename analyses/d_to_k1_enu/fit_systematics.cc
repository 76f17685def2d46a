// Table 5: its last column, and the systematic errors of Table 2.
#include <string>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

void fit_systematics(Analysis& analysis) {
  for (const std::string parameter :
       {"r_a", "r_v", "dp_rho", "dp_kstar", "d0_rho", "d0_kstar", "mass", "width"}) {
    const std::string total = "fit_systematics.total." + parameter;
    analysis.define_quadrature_total(total, "fit_systematics.*." + parameter);
    analysis.define("fit." + parameter + ":syst", "the total of Table 5",
                    [=](const Inputs& in) { return in.printed(total); });
  }
}

}  // namespace recharm::d_to_k1_enu
