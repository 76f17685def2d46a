#include "recharm/analysis.h"

namespace recharm::my_paper {

void produced(Analysis& analysis) {
  analysis.define("produced", "N / eff",
                  [](const Inputs& in) { return in.printed("signal") / in.printed("efficiency"); });
}

}  // namespace recharm::my_paper
