/// \file
/// Reads the section `correlations`. parse_reference_file() is the way in.
#pragma once

#include "lib/verdicts/ledger/entry_lookup.h"

namespace recharm {

/// Declares each correlation in `file`, and adds an entry for its coefficient.
void read_correlations(const YamlNode& root, ReferenceFile& file, EntryLookup& lookup);

}  // namespace recharm
