/// \file
/// The JSON of the commands on a model. The manual's page on commands lists the keys.
#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/model/values.h"
#include "lib/amplitudes/semileptonic/observables.h"

namespace recharm {

void write_json(std::ostream& out, const Model& model);
void write_json(std::ostream& out, const Model& model, const ModelValues& values);
void write_json(std::ostream& out, const Model& model, const Fractions& fractions);
void write_json(std::ostream& out, const Model& model, const Observables& observables,
                const std::optional<Observables>& of_fit);
void write_json(std::ostream& out, const Model& model, const Spectrum& spectrum);
/// \param variables a column for each of the model's
void write_json(std::ostream& out, const Model& model, const Columns& variables);
void write_json(std::ostream& out, const Model& model, const GenerationOptions& options,
                const Generated& generated, const std::string& file);

}  // namespace recharm
