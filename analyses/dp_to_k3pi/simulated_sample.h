/// \file
/// What the results that fit simulated events share.
#pragma once

#include <string>

#include "recharm/paper_model.h"

namespace recharm::dp_to_k3pi {

/// It also follows `kstar0_rho.longitudinal_fraction` and that of the other mode.
Closure closure_with_polarisations();

/// The sample of Eq. (3), with the couplings of Table I and the three vetoes on masses.
ClosureSample simulated_sample(const PaperModel& model, const Inputs& in);

/// The entry that has the value of a row of Table II.
std::string fitted_entry(const std::string& quantity);

}  // namespace recharm::dp_to_k3pi
