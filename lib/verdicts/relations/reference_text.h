/// \file
/// A paper's numbers and the relations that were found among them, as a reference file.
#pragma once

#include <string>

#include "lib/verdicts/relations/found.h"

namespace recharm::relations {

/// Each run of digits is an entry, with its place and any formula.
/// \param paper the stem of its IDs
/// \param is_whole false leaves out the numbers that no formula touches, which change no verdict
std::string reference_text(const Found& found, const std::string& paper, bool is_whole);

}  // namespace recharm::relations
