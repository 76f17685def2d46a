/// \file
/// Several tables as one.
#pragma once

#include "lib/base/columns/named_columns.h"

namespace recharm {

/// It has the names of the first part. The others are opened as they are reached.
/// \throws InputError if a file is there twice
std::unique_ptr<NamedColumns> open_chain(std::vector<TableInput> parts, const HeaderClue& clue);

}  // namespace recharm
