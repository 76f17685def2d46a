/// \file
/// Reads the sections of a model file that only a semileptonic decay has.
#pragma once

#include <optional>

#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/semileptonic/settings.h"

namespace recharm {

/// The sections `form_factors` and `absolute`; nothing for a model that needs neither.
/// \throws InputError with file, line and cause
std::optional<SemileptonicSettings> read_semileptonic(const YamlNode& root,
                                                      const HadronicDefinition& definition,
                                                      const NumberReader& numbers);

}  // namespace recharm
