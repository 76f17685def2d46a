/// \file
/// The reports and the JSON of the commands on a model. The manual's page on commands has the keys.
#pragma once

#include <ostream>
#include <string>

#include "lib/amplitudes/commands/model_commands.h"
#include "lib/base/document/document.h"

namespace recharm {

Document report(const Model& model);
Document report(const ImportResult& result);
Document report(const EvaluateResult& result);
Document report(const VariablesResult& result);
Document report(const FractionsResult& result);
Document report(const ObservablesResult& result);
Document report(const SpectrumResult& result);
Document report(const GenerationResult& result);

std::string to_json(const Model& model);
std::string to_json(const ImportResult& result);
std::string to_json(const EvaluateResult& result);
std::string to_json(const VariablesResult& result);
std::string to_json(const FractionsResult& result);
std::string to_json(const ObservablesResult& result);
std::string to_json(const SpectrumResult& result);
std::string to_json(const GenerationResult& result);

// A Document of a million events would take gigabytes, so these two write event by event.

/// What its report writes. LaTeX alone is made whole first.
void write_values(std::ostream& out, const EvaluateResult& result, Format format = Format::text);
/// The CSV of its report.
void write_variables(std::ostream& out, const VariablesResult& result);

}  // namespace recharm
