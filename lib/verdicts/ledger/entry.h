/// \file
/// One number of a paper, and how it is named.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/io/error.h"
#include "lib/base/numbers/printed_number.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// The central value of an entry, or one of its errors. Each gets a verdict of its own.
struct Field {
  std::string entry;
  /// Empty for the central value. The sides of an asymmetric error are `stat+` and `stat-`.
  std::string label;

  auto operator<=>(const Field&) const = default;
};

/// `ID` for a central value and `ID:label` for an error.
std::string to_string(const Field& field);
Field parse_field(std::string_view text);

/// The ID of `name` within `paper`. A name that is already an ID stays as it is.
std::string qualify(std::string_view paper, std::string_view name);
/// The part of an ID before its slash.
std::string paper_of(std::string_view id);
/// The part of an ID behind its paper.
std::string name_of(std::string_view id);

enum class EntryKind : std::uint8_t {
  value,
  limit,
  claim,    ///< Words, with our reading of them as an interval.
  derived,  ///< Ours; no paper prints it.
};

/// How a user's file says that one field follows from others.
struct FormulaText {
  std::string text;  ///< Empty for an error that is not to be checked.
  Location location;
};

/// The place of an entry in its table. All three are empty outside one.
struct TableCell {
  std::string table;
  std::string row;
  std::string column;
};

/// One number of the ledger.
struct Entry {
  std::string id;
  Location location;
  EntryKind kind = EntryKind::value;
  std::string what;
  std::string where;    ///< Its place in the paper, or the source of an outside input.
  std::string printed;  ///< The number or the claim, as text.
  /// For a claim and for a derived entry, this holds only the scale to show them in.
  PrintedNumber number;
  std::optional<Interval> reading;  ///< Of a claim.
  bool exact = false;               ///< No digits hide behind the last one.
  bool is_bound = false;            ///< A limit with no confidence level that stands for its bound.
  bool is_coefficient = false;      ///< Of a correlation that its file declares.
  bool outside = false;             ///< The paper needs it but does not print it.
  bool confirmed = true;            ///< False for an outside input that could not be confirmed.
  std::string taken;                ///< Why nothing predicts the fields that are not recomputed.
  std::vector<std::string> decays;  ///< The decay chains that it is about.
  std::string sample;  ///< The events behind it. Entries with one sample may share events.
  TableCell cell;
  /// Why its number could not be read. It is then held as a claim, whose words are its text.
  std::string unreadable;
  std::map<std::string, FormulaText> formulas;  ///< By the label of their field.

  /// The labels of its fields: "" for the central value, then those of the printed errors.
  std::vector<std::string> field_labels() const;
  /// The digits of one field.
  /// \throws InputError if there is no such field
  const Digits& digits(std::string_view label) const;

  /// Those digits with their power of ten and their unit.
  std::string text_of(std::string_view label) const {
    return number.scale.attach_to(digits(label).text);
  }
  /// Its `where`, and whether it could not be confirmed there.
  std::string place() const { return where + (confirmed ? "" : " (not confirmed)"); }

  bool has_number() const { return kind == EntryKind::value || kind == EntryKind::limit; }
  /// Whether the central value is only bounded: a claim, or a limit that is no bound.
  bool is_inequality() const;
  /// The numbers that could have been printed as this field is.
  Interval accepted(std::string_view label) const;
  /// Half a unit of the last digit of a whole number with no error, if the zeros at its end only
  /// fill. Two digits always count. Nothing if it has no such zeros.
  std::optional<double> half_unit_before_zeros(std::string_view label) const;

  /// The value of a number that is to take the place of a field. With no unit it is in base units.
  /// \throws InputError for a limit, a number with errors, or a unit that does not suit
  double replacement(const PrintedNumber& given) const;
  /// Replaces one field and keeps its number of digits. A claim's reading is moved so that its
  /// middle, or its only bound, is `value`.
  void set(std::string_view label, double value);
};

std::string_view to_string(EntryKind kind);

/// Makes `entry` one whose number could not be read from `text`.
void mark_unreadable(Entry& entry, const std::string& text, const std::string& cause);

}  // namespace recharm
