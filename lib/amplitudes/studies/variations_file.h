/// \file
/// Files that change a model. The manual's page on studies has their keys.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/files/catalogue.h"
#include "lib/amplitudes/studies/systematics.h"

namespace recharm {

/// Files that a variation names are found beside `path`, and are read when it is made.
/// \throws InputError with file, line and cause
std::vector<Variation> read_variations(const std::string& path, const Catalogue& catalogue);

/// `file` with the particles, amplitudes and groups of the file `path`.
/// \throws InputError as with_additions() does
ModelFile with_additions_from(const std::string& path, ModelFile file, const Catalogue& catalogue);

}  // namespace recharm
