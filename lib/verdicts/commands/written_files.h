/// \file
/// The commands that write files: `export` and `new`. Neither replaces one.
#pragma once

#include "lib/base/document/document.h"
#include "lib/verdicts/commands/selected.h"

namespace recharm {

struct ExportOptions {
  std::vector<std::string> selection;
  std::string hepdata;  ///< A new or empty folder.
};

struct NewOptions {
  std::string file;  ///< Its name gives that of the paper.
};

struct WrittenFiles : Selected {
  std::vector<std::string> files;
  std::string summary;
};

/// Writes printed and recomputed numbers as a submission to HEPData.
///
/// There is a table for each table of a paper and each unit in it. Printed values keep their digits
/// and their separate errors. Limits, claims and recomputed values have columns of their own, so
/// that none can pass for a measurement. All columns of a table have the same qualifiers.
WrittenFiles export_hepdata(const Ledger& papers, const ExportOptions& options);
/// Writes starter_manuscript().
WrittenFiles new_manuscript(const Ledger& papers, const NewOptions& options);

Document report(const WrittenFiles& written);
std::string to_json(const WrittenFiles& written);

}  // namespace recharm
