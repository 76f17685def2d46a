// Table II: its totals, and from those the systematic errors of Table I and of both F_L.
#include <string>

#include "analyses/dp_to_k3pi/simulated_sample.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void fit_systematics(Analysis& analysis) {
  const std::string table = "fit_systematics.";
  for (const std::string& row : analysis.rows(table + "*.total")) {
    analysis.define_quadrature_total(row + ".total", row + ".*");

    // Table II gives each systematic error in units of the statistical one.
    const std::string fitted = fitted_entry(row.substr(table.size()));
    analysis.define(fitted + ":syst", "the statistical error times the total of Table II",
                    [=](const Inputs& in) {
                      return in.printed_error(fitted, "stat") * in.printed_value(row + ".total");
                    });
  }
}

}  // namespace recharm::dp_to_k3pi
