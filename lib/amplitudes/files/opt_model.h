/// \file
/// Reads a model from one of AmpGen's option files.
#pragma once

#include <string>
#include <string_view>

#include "lib/amplitudes/files/model_file.h"

namespace recharm {

/// Whether the name ends in `.opt` or `.opt.gz`.
bool is_opt_file(std::string_view path);

/// The same model, with AmpGen's particles and conventions as its settings. Each amplitude and each
/// decay has the name that the file spells. A warning names the lines that have no effect on it.
/// \throws InputError with file, line and cause, also for a keyword or a tag that Recharm lacks
ModelFile read_opt_file(const std::string& path);

}  // namespace recharm
