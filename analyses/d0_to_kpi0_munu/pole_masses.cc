// Table 3: the rows for the pole masses m_V and m_A.
#include <cmath>
#include <string>

#include "analyses/d0_to_kpi0_munu/simulated_sample.h"
#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {

void pole_masses(Analysis& analysis) {
  const PaperModel model(analysis.model());
  const Closure closure(closure_points);
  for (const std::string pole : {"vector_pole", "axial_pole"}) {
    for (const FittedRow& row : fitted_rows) {
      const auto relative_shift = [=](const Inputs& in) {
        const double mass = in.printed_value("fixed." + pole);
        const double step = in.printed_value("fixed.pole_variation");
        return closure.shift({simulated_sample(model, in)}, row.quantity, pole,
                             {mass - step, mass + step}) /
               std::abs(in.printed_value(std::string("fit.") + row.name));
      };
      analysis
          .define("fit_systematics." + pole + "." + row.name,
                  "the larger relative shift of a fit with the pole mass moved up or down",
                  relative_shift)
          .from_simulation();
    }
  }
}

}  // namespace recharm::d0_to_kpi0_munu
