#pragma once

#include <ostream>

#include "lib/hadronic/definition.h"

namespace recharm {

/// A model file that reads back as the same definition, to the last bit. It names no ledger entry.
void write_model_file(std::ostream& out, const HadronicDefinition& definition);

}  // namespace recharm
