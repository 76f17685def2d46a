#include "recharm/analysis.h"

namespace recharm::sample {

void model_size(Analysis& analysis) {
  const auto bytes = static_cast<double>(analysis.model().text.size());
  analysis.define("model_size", "its length", [=](const Inputs&) { return bytes; });
}

}  // namespace recharm::sample
