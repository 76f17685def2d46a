/// \file
/// From a name or a text to a model that is ready to use.
///
///     const Model model = load_model(open_model_file("my_decay.yaml", ledger));
///     const Fractions fractions = fit_fractions(model, Integrals(model));
#pragma once

#include <string>
#include <string_view>

#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/model/model.h"
#include "lib/amplitudes/semileptonic/semileptonic_model.h"

namespace recharm {

/// The model of this name in `catalogue`, or else the file of that name. One that ends in
/// `.opt` is an option file of AmpGen.
/// \throws InputError with file, line and cause
ModelFile open_model_file(const std::string& name, const Catalogue& catalogue = {});

/// A model file that names no entry.
/// \param file the name that errors give
/// \throws InputError with file, line and cause
ModelFile parse_model_file(std::string_view text, const std::string& file);

/// \throws InputError for a model that has a decay and no amplitude
void require_amplitudes(const ModelFile& file);
/// \throws InputError if a fit wrote the file, and left no values that could be used
void refuse_failed_fit(const ModelFile& file);

/// The model with its warnings and its rules for a fit. Fit fractions are not yet turned into
/// magnitudes, which fit_fractions() does not need.
/// \throws InputError with the place and the cause, for a model or a rule that is not valid
Model build_model(const ModelFile& file);

/// The same with the magnitudes set. Those of a model that is given by fit fractions come from the
/// default integration, and so are the same in every run.
/// \throws InputError as build_model() does
/// \throws NumericalError as Integrals does, for a model that is given by fit fractions
Model load_model(const ModelFile& file);

/// The file with those magnitudes, if it has fit fractions.
ModelFile with_magnitudes(ModelFile file);

/// The model with what only a semileptonic model has.
/// \throws InputError if it is not one, and otherwise what load_model() throws
SemileptonicModel load_semileptonic_model(const ModelFile& file);

}  // namespace recharm
