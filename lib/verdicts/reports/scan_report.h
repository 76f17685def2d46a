/// \file
/// What `recharm scan` shows.
#pragma once

#include <ostream>
#include <string>

#include "lib/base/document/document.h"
#include "lib/verdicts/ledger/scan.h"

namespace recharm {

/// The most results that one plot shows.
inline constexpr std::size_t most_scan_panels = 12;

/// A row for each step: the input, then each result and its total error if it has one. The numbers
/// are in the units of the JSON.
void write_scan_csv(std::ostream& out, const Scan& scan);

/// The same in the printed units, rounded by pdg_rounded(), with the conventions.
Document scan_document(const Scan& scan);

/// A panel for each of the first results, with the band of its error and its printed value.
/// \throws InputError as write_figure() does
void write_scan_plot(const std::string& path, const Scan& scan);

}  // namespace recharm
