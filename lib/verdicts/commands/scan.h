/// \file
/// The command `scan`: results as functions of one input.
#pragma once

#include "lib/base/document/document.h"
#include "lib/base/document/figure.h"
#include "lib/base/io/progress.h"
#include "lib/verdicts/commands/selected.h"

namespace recharm {

struct ScanOptions {
  std::string input;  ///< `ID`, or `ID:LABEL` for an error.
  /// `LOW:HIGH`. A unit at either end holds for both. With none, it is in the units of the JSON.
  std::string range;
  std::vector<std::string> selection;  ///< With none, it is the paper of the input.
  std::size_t steps = 21;
  Progress progress;
};

struct ScannedResult {
  const Entry* entry = nullptr;
  /// One for each step; none where it cannot be computed.
  std::vector<std::optional<Quantity>> values;
};

struct Scan : Selected {
  Field input;
  std::vector<double> steps;  ///< The values that the input takes.
  std::vector<ScannedResult> results;
  std::vector<const Convention*> conventions;  ///< Those that concern a result.
  std::set<std::string> failures;              ///< Why a value is missing.
};

/// Recomputes the selected results that depend on the input, at even steps. Each gives what
/// what_if() would. A closure is left out.
/// \throws InputError if the input has no printed value, or no result depends on it
Scan scan(const Ledger& papers, const ScanOptions& options);

/// In the printed units. Its CSV has the input, then each result and its total error if it has one.
Document report(const Scan& scan);
std::string to_json(const Scan& scan);

/// One result with the band of its error, in the printed units.
struct ScanPanel {
  std::string title;
  std::string x_axis;
  std::string y_axis;
  std::vector<double> steps;
  std::vector<std::optional<Bar>> values;
  bool has_errors = false;
  std::optional<Bar> printed;
  double printed_at = 0;  ///< The printed value of the input.
};

inline constexpr std::size_t most_scan_panels = 12;
/// A panel for each of the first results.
/// \throws InputError if none could be computed
std::vector<ScanPanel> scan_figure(const Scan& scan);
/// \throws InputError as write_figure() does
void write_plot(const std::string& path, const Scan& scan);

}  // namespace recharm
