// Table I and the text after Eq. (4): the statistical errors that the density of Eq. (3) allows.
#include <string>

#include "analyses/dp_to_k3pi/simulated_sample.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {

void expected_errors(Analysis& analysis) {
  const PaperModel model(analysis.model());
  const Closure closure = closure_with_polarisations();
  // Table II has a row for each number that the fit gives.
  for (const std::string& row : analysis.rows("fit_systematics.*.total")) {
    const std::string quantity = row.substr(row.find('.') + 1);
    analysis
        .define(fitted_entry(quantity) + ":stat",
                "Fisher's information of Eq. (3), for a sample of the printed size and purity",
                [=](const Inputs& in) {
                  return closure.error({simulated_sample(model, in)}, quantity);
                })
        .from_simulation();
  }
}

}  // namespace recharm::dp_to_k3pi
