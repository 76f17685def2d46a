/// \file
/// Writes a model file.
#pragma once

#include <ostream>

#include "lib/amplitudes/files/model_file.h"

namespace recharm {

/// A model file that reads back as the same model, to the last bit. It names no ledger entry.
void write_model_file(std::ostream& stream, const ModelFile& file);

}  // namespace recharm
