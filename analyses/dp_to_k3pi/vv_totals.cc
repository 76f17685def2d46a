// Table I: the total fit fraction of each K* rho mode.
#include <string>

#include "analyses/dp_to_k3pi/predictions.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void vv_totals(Analysis& analysis) {
  for (const Mode& mode : vv_modes()) {
    analysis.define("amplitudes." + mode.name + ".fraction",
                    "the fit fractions of the three waves, plus their predicted interference",
                    [waves = mode.waves](const Inputs& in) {
                      Quantity total;
                      for (auto wave = waves.begin(); wave != waves.end(); ++wave) {
                        total = total + in.printed_value("amplitudes." + *wave + ".fraction");
                        for (auto other = wave + 1; other != waves.end(); ++other) {
                          total = total + in.recomputed("interference." + *wave + "." + *other);
                        }
                      }
                      return total;
                    });
  }
}

}  // namespace recharm::dp_to_k3pi
