/// \file
/// The result of a fit in a model file: how it gets there, and how it is used again.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/likelihood/likelihood.h"
#include "lib/model/integrals.h"
#include "lib/model_file/model_file.h"

namespace recharm {

/// The file of a sample's model, with the values, the errors and the covariance of the fit.
/// \pre The file has magnitudes.
ModelFile fitted_file(const ModelFile& file, const Likelihood& likelihood, std::size_t sample,
                      const Minimum& minimum);

/// The statistical error of each of shares_of(), from the covariance that a fit left in the file.
/// None if it has none. None and a warning in the model, if the fit had failed or the file has
/// changed since.
std::vector<double> statistical_errors(const ModelFile& file, Model& model,
                                       const IntegrationOptions& options);

}  // namespace recharm
