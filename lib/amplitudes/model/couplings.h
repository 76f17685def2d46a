/// \file
/// The couplings of a model whose file gives fit fractions, or errors.
#pragma once

#include <complex>
#include <vector>

#include "lib/amplitudes/model/integrals.h"

namespace recharm {

/// Sets each parameter `NAME.magnitude` of a model that is given by fit fractions, such that the
/// mean of \f$|c A|^2\f$ over phase space is the fraction f: \f$|c_j|^2 = f_j \int d\Phi/I_{jj}\f$.
void set_magnitudes(Model& model, const Overlaps& overlaps);

/// The errors of the real and imaginary parts of Model::couplings(), from those of the parameters:
/// to first order, and with no correlation.
std::vector<std::complex<double>> coupling_errors(Model model);

}  // namespace recharm
