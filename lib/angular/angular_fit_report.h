/// \file
/// What `recharm angular-fit` prints. The manual's page on that command lists the keys of the JSON.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "lib/angular/angular_fit.h"
#include "lib/base/numbers/quantity.h"

namespace recharm {

struct AngularFitReport {
  std::vector<AngularMode> modes;
  AngularFit fit;
  /// \f$\mathcal A_{ud}\f$. With it, the report goes on to the photon's polarisation.
  std::optional<Quantity> radiative_asymmetry;
};

void write_angular_fit(std::ostream& out, const AngularFitReport& report);
void write_json(std::ostream& out, const AngularFitReport& report);

/// One line each, on empty bins, bins left out, bias, and an unphysical result.
std::vector<std::string> warnings_of(const AngularFitReport& report);

}  // namespace recharm
