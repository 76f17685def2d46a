// Table IV and the text after Table I: the two errors of the total branching fraction.
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void branching_fraction(Analysis& analysis) {
  analysis.define_quadrature_total("systematics.total", "systematics.*");

  analysis.define("branching_fraction:syst",
                  "the branching fraction times the total relative error", [](const Inputs& in) {
                    return in.printed_value("branching_fraction") *
                           in.recomputed_value("systematics.total");
                  });
  analysis.define("branching_fraction:stat",
                  "the branching fraction times the relative error of the yield",
                  [](const Inputs& in) {
                    return in.printed_value("branching_fraction") *
                           in.printed_error("dt_yield", "stat") / in.printed_value("dt_yield");
                  });
}

}  // namespace recharm::dp_to_k3pi
