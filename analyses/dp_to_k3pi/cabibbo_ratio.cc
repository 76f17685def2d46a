// The introduction: the ratio of doubly suppressed to favoured decays that the Cabibbo angle gives.
#include <string>

#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

namespace {

Recipe tan_to_the_fourth(const std::string& edition) {
  return [=](const Inputs& in) {
    const Quantity sine_squared = pow(in.printed("cabibbo_sine." + edition), 2);
    return pow(sine_squared / (1 - sine_squared), 2);
  };
}

}  // namespace

void cabibbo_ratio(Analysis& analysis) {
  analysis.define("cabibbo_ratio", "sin^4 / (1 - sin^2)^2", tan_to_the_fourth("pdg2024"))
      .alternative("PDG 2022", tan_to_the_fourth("pdg2022"))
      .alternative("PDG 2020", tan_to_the_fourth("pdg2020"))
      .alternative("PDG 2018", tan_to_the_fourth("pdg2018"));
}

}  // namespace recharm::dp_to_k3pi
