// The paragraph on systematics between Eqs. (2) and (3): the total for the branching fraction.
#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

void systematics(Analysis& analysis) {
  analysis.define_quadrature_total("systematics.total", "systematics.*");
}

}  // namespace recharm::d0_to_kpi0_munu
