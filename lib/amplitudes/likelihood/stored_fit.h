/// \file
/// The result of a fit in a model file: how it gets there, and how it is used again.
#pragma once

#include <cstddef>
#include <optional>

#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/semileptonic/observables.h"

namespace recharm {

/// The file of a sample's model, with the values, the errors and the covariance of the fit, and with
/// what it keeps of the sample. The columns of the weights are for the caller to add.
/// \pre The file has magnitudes.
ModelFile fitted_file(const ModelFile& file, const Likelihood& likelihood, std::size_t sample,
                      const Minimum& minimum);

/// Whether these are the events that the stored fit was made on.
bool is_data_of(const StoredSample& stored, const Events& data);

/// From the covariance that a fit left in the file. Nothing if it has none or the fit had failed.
/// Nothing and a warning in the model, if the file has changed since.
std::optional<FractionErrors> statistical_errors(const ModelFile& file, Model& model,
                                                 const IntegrationOptions& options);

/// The same for the model's observables: `values`, with those errors in place of the integration's.
std::optional<Observables> with_statistical_errors(const ModelFile& file, SemileptonicModel& model,
                                                   Observables values,
                                                   const IntegrationOptions& options);

}  // namespace recharm
