// Table I: the column of branching fractions.
#include <string>

#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void component_branching_fractions(Analysis& analysis) {
  for (const std::string& row : analysis.rows("amplitudes.*.branching_fraction")) {
    analysis.define(row + ".branching_fraction", "the fit fraction times B(D+ -> K+ pi+ pi- pi0)",
                    [=](const Inputs& in) {
                      return in.printed(row + ".fraction") * in.printed("branching_fraction");
                    });
  }
}

}  // namespace recharm::dp_to_k3pi
