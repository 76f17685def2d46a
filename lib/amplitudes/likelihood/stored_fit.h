/// \file
/// The result of a fit in a model file: how it gets there, and how it is used again.
#pragma once

#include <cstddef>
#include <optional>

#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/semileptonic/observables.h"

namespace recharm {

/// An event of no special symmetry that depends on the masses alone. Fit files store the intensity
/// there, so it must never change, and it owes nothing to a generator.
Events probe_event(const Decay& decay);

/// The file of a sample's model, with the values, the errors and the covariance of the fit, and with
/// what it keeps of the sample. write_model_file() writes it.
ModelFile fitted_file(const FitResult& fit, std::size_t sample = 0);

/// From the covariance that a fit left in the file. Nothing if it has none or the fit had failed.
/// Nothing and a warning in the model, if the file has changed since.
std::optional<FractionErrors> statistical_errors(const ModelFile& file, Model& model,
                                                 const IntegrationOptions& options);

/// The same for the model's observables: `values`, with those errors in place of the integration's.
std::optional<Observables> with_statistical_errors(const ModelFile& file, SemileptonicModel& model,
                                                   Observables values,
                                                   const IntegrationOptions& options);

// What a stored fit remembers of its sample: a later fit or study uses it, or demands it.

inline bool has_events(const TableInput& table) { return !table.empty() && table.path() != "none"; }

StoredSample stored_form_of(const Source& source);

/// Before the events are read: takes the stored vetoes, purity and column of weights, where the
/// inputs give none.
/// \throws InputError if the stored fit had a background subtracted, and the input is silent on it
void take_stored_sample(const FitInputs& inputs, const SampleInput& input, Source& source);

/// After they are read.
/// \throws InputError if the stored purity would go to other data, or the same data have lost their
///   Monte Carlo events
void check_stored_sample(const SampleInput& input, Source& source);

}  // namespace recharm
