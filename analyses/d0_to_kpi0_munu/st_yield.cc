// Table 1: the total of the single-tag yields, which is printed before it.
#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

void st_yield(Analysis& analysis) {
  analysis.define("st_yield", "the sum of the single-tag yields of Table 1",
                  [yields = analysis.names("tags.*.yield")](const Inputs& in) {
                    return sum(in.printed(yields));
                  });
}

}  // namespace recharm::d0_to_kpi0_munu
