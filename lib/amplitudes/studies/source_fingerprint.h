/// \file
/// What models and samples mean, whatever their files are called and however they are written.
#pragma once

#include <vector>

#include "lib/amplitudes/likelihood/fit_inputs.h"
#include "lib/base/io/fingerprint.h"

namespace recharm {

/// The traits `model`, `rules`, `mc`, `purity` and `vetoes`, and `data` and `background` if there
/// are any. Each has a word for each source.
Fingerprint fingerprint_of(const std::vector<Source>& sources);

}  // namespace recharm
