/// \file
/// What the commands on a model print for a reader.
#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/model/values.h"
#include "lib/amplitudes/semileptonic/observables.h"

namespace recharm {

void write_model(std::ostream& out, const Model& model);
void write_values(std::ostream& out, const Model& model, const Events& events,
                  const ModelValues& values);
void write_fractions(std::ostream& out, const Model& model, const Fractions& fractions);
/// \param of_fit the same with the errors of a fit, for a model that one has left
void write_observables(std::ostream& out, const Model& model, const Observables& observables,
                       const std::optional<Observables>& of_fit);
void write_spectrum(std::ostream& out, const Model& model, const Spectrum& spectrum);
/// As CSV, with the events' weights if they have any.
void write_variables(std::ostream& out, const Model& model, const Events& events,
                     const Columns& values);
void write_generation(std::ostream& out, const GenerationOptions& options,
                      const Generated& generated, const std::string& file);

}  // namespace recharm
