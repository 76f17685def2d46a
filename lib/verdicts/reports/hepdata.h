/// \file
/// Printed and recomputed numbers as a submission to HEPData, in its schema 1.1.1.
#pragma once

#include <map>
#include <string>

#include "lib/verdicts/ledger/reproduction.h"

namespace recharm {

/// The text of `submission.yaml` and of each data file, by name.
///
/// There is a table for each table of a paper and each unit in it. Printed values keep their digits
/// and their separate errors. Limits, claims and recomputed values have columns of their own, so
/// that none can pass for a measurement. All columns of a table have the same qualifiers.
std::map<std::string, std::string> hepdata_files(const Ledger& ledger,
                                                 const Reproduction& reproduction);

}  // namespace recharm
