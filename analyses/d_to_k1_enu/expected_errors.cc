// Table 2: the statistical errors that the likelihood of Eq. (4) allows.
#include <string>

#include "analyses/d_to_k1_enu/simulated_samples.h"
#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

void expected_errors(Analysis& analysis) {
  const PaperModel dp(analysis.model("dp"));
  const PaperModel d0(analysis.model("d0"));
  const Closure closure(closure_points);
  for (const FittedRow& row : fitted_rows) {
    analysis
        .define(
            std::string("fit.") + row.name + ":stat",
            "Fisher's information of Eq. (4), for two samples of the printed sizes and purities",
            [=](const Inputs& in) {
              return closure.error(simulated_samples(dp, d0, in, solution(in)), row.quantity);
            })
        .from_simulation();
  }
}

}  // namespace recharm::d_to_k1_enu
