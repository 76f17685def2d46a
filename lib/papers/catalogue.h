/// \file
/// The papers' models and printed numbers, for whatever takes a model by its name.
#pragma once

#include <string>

#include "lib/amplitudes/files/catalogue.h"
#include "lib/amplitudes/files/model_file.h"
#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// Entries have their printed values, and a derived one is computed. `ledger` must outlive it.
Catalogue catalogue_of(const Ledger& ledger);

/// The model of a paper in `ledger`, such as `dp_to_k3pi`, or else the file of that name.
/// \throws InputError with file, line and cause
ModelFile open_model_file(const std::string& name, const Ledger& ledger);

}  // namespace recharm
