// Table II: column iv, for the radii of the barriers.
#include <string>

#include "analyses/dp_to_k3pi/simulated_sample.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void radii(Analysis& analysis) {
  const PaperModel model(analysis.model());
  const Closure closure = closure_with_polarisations();
  for (const std::string& row : analysis.rows("fit_systematics.*.radii")) {
    const std::string quantity = row.substr(row.find('.') + 1);
    const auto shift = [=](const Inputs& in) {
      const double radius = in.printed_value("radius");
      const double step = in.printed_value("radius_variation");
      return closure.shift({simulated_sample(model, in)}, quantity, "radius",
                           {radius - step, radius + step}) /
             in.printed_error(fitted_entry(quantity), "stat");
    };
    analysis
        .define(row + ".radii",
                "the larger shift of a fit with the radius moved up or down, over the printed "
                "statistical error",
                shift)
        .from_simulation();
  }
}

}  // namespace recharm::dp_to_k3pi
