/// \file
/// Between the parameters of a model and the places in its file that they come from.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/files/load.h"

namespace recharm {

/// The parameter of this name; else the same one of the antiparticle, which shares its settings;
/// else all that match it as a shell pattern. There may be none.
std::vector<std::string> parameters_named(const Model& model, const std::string& name);

/// The unit that parse_number_in() is to expect of it.
std::string_view unit_of(const Parameter& parameter);

/// Applies the file's rules for a fit. A parameter that is freed by the name of its antiparticle
/// takes that name.
/// \throws InputError with the place of a rule that names no parameter, or has a bad number
void apply_fit_rules(const ModelFile& file, Model& model);

/// Sets the number behind a parameter of the file's model.
/// \pre The file has magnitudes.
void set_parameter(ModelFile& file, const Parameter& parameter, const Setting& number);

/// The file with the rules and the free parameters that `model`, which was built from it, now has.
/// \pre The file has magnitudes.
ModelFile with_parameters_of(const Model& model, ModelFile file);

}  // namespace recharm
