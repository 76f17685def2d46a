/// \file
/// The assertions of a validation test. Each pins a verdict that the ledger computes.
///
/// A field is `name` for a value and `name:label` for an error, within the paper of the test. The
/// name may be a shell pattern. Each assertion goes into BOOST_TEST, and its message names every
/// field that fails it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lib/testing/checks.h"

namespace recharm::validation {

using testing::Outcome;

/// Each field that matches is `reproduced`, but for the entries named in `except`.
Outcome reproduced(std::string_view fields, const std::vector<std::string>& except = {});
/// The same for the value and every printed error of each entry that matches.
Outcome reproduced_with_errors(std::string_view entries,
                               const std::vector<std::string>& except = {});

/// Each field that matches is `approximate`, and recomputed over printed is `ratio`, to 0.1 %.
/// Pinning the ratio keeps both numbers from drifting while the verdict stays.
Outcome approximate(std::string_view fields, double ratio);
/// Each field that matches is a closure and `approximate`, but for the entries named in `except`.
/// Recomputed over printed runs from `low` to `high` among them, each to 0.5 %.
Outcome closes(std::string_view fields, double low, double high,
               const std::vector<std::string>& except = {});
/// Each field that matches `differs` by `ratio`, to 0.1 %. A claim's ratio is to its reading's
/// nearer end.
Outcome differs(std::string_view fields, double ratio);

/// Each field that matches misses by `ratio` in the same way, but is `taken`, as the cause may lie
/// with us: it is a closure, or its finding is open.
Outcome unconfirmed(std::string_view fields, double ratio);
/// Each field that matches agrees, but is `taken`, as nearly any number would. Entries named in
/// `except` are left out.
Outcome too_loose(std::string_view fields, const std::vector<std::string>& except = {});

/// The field and its alternatives run from `low` to `high`, each within `error`.
Outcome spans(std::string_view field, double low, double high, double error);

/// The field is `derived`, and within 0.01 % of `expected`.
Outcome derived(std::string_view field, double expected);
/// The field's recomputed value is within 0.01 % of one that the test calculates without the library.
/// `error` adds to that what the integrations of the two leave open.
Outcome agrees_with_independent(std::string_view field, double expected, double error = 0);
/// The same for a value that was only recorded. That shows a change, and confirms nothing.
Outcome matches_snapshot(std::string_view field, double recorded, double error = 0);

/// The finding is still true: what it explains disagrees, and its evidence is as it expects.
Outcome holds(std::string_view finding);

}  // namespace recharm::validation
