#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

void systematics(Analysis& analysis) {
  analysis.define_quadrature_total("systematics.total", "systematics.*");
}

}  // namespace recharm::d0_to_kpi0_munu
