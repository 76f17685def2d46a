/// \file
/// Results as functions of one input.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/base/io/progress.h"
#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

struct ScannedResult {
  const Entry* entry = nullptr;
  /// One for each step; none where it cannot be computed.
  std::vector<std::optional<Quantity>> values;
};

/// It points into its ledger, and must not outlive it.
struct Scan {
  const Entry* entry = nullptr;  ///< Of the input.
  Field input;
  std::vector<double> steps;  ///< The values that the input takes.
  std::vector<ScannedResult> results;
  std::vector<const Convention*> conventions;  ///< Those that concern a result.
  std::set<std::string> failures;              ///< Why a value is missing.
};

/// Recomputes those of `wanted` that depend on `input`, at `count` even steps from one end of
/// `range` to the other. A closure is left out.
///
/// Each step gives what Ledger::set() would.
/// \throws InputError if `input` has no printed value
Scan scan(const Ledger& ledger, const Field& input, const Interval& range, std::size_t count,
          const std::vector<const Entry*>& wanted, const Progress& progress = {});

}  // namespace recharm
