/// \file
/// Compares the recomputed numbers of one entry with the printed ones.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/ledger/ledger.h"

namespace recharm {

/// The factor, either way, within which a closure makes a printed error `approximate`.
inline constexpr double closure_band = 1.5;

struct AlternativeValue {
  std::string name;
  double value = 0;
};

/// An allowance as it applies to one field.
struct AllowedSpan {
  const Allowance* allowance = nullptr;
  Interval span;  ///< The field is `approximate` if its printed digits overlap this.
  std::vector<AlternativeValue> alternatives;
};

/// The verdict on a central value or on one error, with all that led to it.
struct FieldAssessment {
  Field field;
  Verdict verdict = Verdict::taken;
  Basis basis = Basis::input;
  std::optional<double> printed;  ///< None for a claim, or for what only we derive.
  /// None if it is not recomputed. One that is, and is still `taken`, decides nothing.
  std::optional<double> value;
  std::optional<Tolerance> tolerance;
  std::optional<AllowedSpan> allowed;

  /// Whether the printed number lies outside all that is allowed. It then `differs`, unless the
  /// cause may lie with us.
  bool misses = false;

  /// For an error that propagates, that of the central value. nullptr if it is not recomputed.
  const Calculation* calculation = nullptr;
  bool propagated = false;
  /// The entries whose printed digits it depends on, at any depth.
  std::set<std::string> inputs;
  /// The entries that it uses as recomputed, at any depth.
  std::set<std::string> through;

  /// Why it is taken, why its calculation failed, or what its verdict rests on.
  std::string reason;

  bool is_undecided() const { return verdict == Verdict::taken && value.has_value(); }
  void leave_undecided(std::string_view why) {
    verdict = Verdict::taken;
    reason = why;
  }
};

/// The verdicts on one entry. It points into its ledger, and must not outlive it.
struct Assessment {
  const Entry* entry = nullptr;
  /// The central value, the printed errors, then any recomputed error that is not printed.
  std::vector<FieldAssessment> fields;
  /// The recomputed value with the sources of its errors.
  std::optional<Quantity> quantity;
  std::vector<const Finding*> findings;
  std::vector<const Convention*> conventions;
  /// The inputs of any field that could not be confirmed.
  std::vector<const Entry*> unconfirmed;

  const FieldAssessment& central() const { return fields.front(); }
  /// \throws InputError if there is no such field
  const FieldAssessment& field(std::string_view label) const;
  /// The Bazel label of the first field that is recomputed; empty if none is.
  std::string target() const;
  bool is_recomputed() const;
};

/// Recomputes an entry and judges each of its fields. A value that is not finite `differs`.
/// \throws InputError for a mistake in an analysis, such as a field that depends on its own digits
/// \throws NumericalError, naming the entry, if an integral or a fit fails
Assessment assess(const Ledger& ledger, const Entry& entry);

/// The same for a ledger with values set. Those can leave a formula's domain, as a resonance below
/// its threshold does. Each field of a calculation that fails then `differs`, with no finite value
/// and with the cause as its `reason`.
Assessment assess_what_if(const Ledger& ledger, const Entry& entry);

}  // namespace recharm
