/// \file
/// The papers' models and printed numbers, for whatever takes a model by its name.
#pragma once

#include <string>

#include "lib/amplitudes/files/model_file.h"
#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// Entries have their printed values, and a derived one is computed.
/// \param set for a what-if, each as `ID=VALUE`
/// \throws InputError as Ledger::set() does
Catalogue catalogue_of(Ledger ledger, const std::vector<std::string>& set = {});
/// The same, but the papers are read only once an entry is needed.
Catalogue catalogue_of(const std::vector<Paper>& papers, const std::vector<std::string>& set = {});

/// The model of a paper in `ledger`, such as `dp_to_k3pi`, or else the file of that name.
/// \throws InputError with file, line and cause
ModelFile open_model_file(const std::string& name, const Ledger& ledger);

}  // namespace recharm
