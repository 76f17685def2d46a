/// \file
/// The file that holds the printed numbers of a paper, and what it says about them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lib/verdicts/ledger/correlations.h"
#include "lib/verdicts/ledger/entry.h"

namespace recharm {

enum class FindingKind : std::uint8_t {
  number,      ///< A printed number does not follow.
  equation,    ///< The number follows once an equation is mended or an input supplied.
  statement,   ///< A sentence or a label is wrong, and a computation shows it.
  typography,  ///< A slip of wording or typesetting, which no computation can show.
};

/// What a finding would change, if it is right. The weightiest comes first.
enum class Consequence : std::uint8_t {
  result,  ///< A result or a conclusion.
  error,   ///< The error of a result.
  detail,  ///< An intermediate number, or a last digit.
  none,    ///< No number.
};

/// How sure we are of a finding.
enum class Certainty : std::uint8_t {
  certain,  ///< It follows from the paper's own numbers and words.
  likely,   ///< It also needs a reading or an assumption of ours.
  open,     ///< The disagreement is real, but its cause may lie with us.
};

inline const std::vector<std::string> finding_kind_names{"number", "equation", "statement",
                                                         "typography"};
inline const std::vector<std::string> consequence_names{"result", "error", "detail", "none"};
inline const std::vector<std::string> certainty_names{"certain", "likely", "open"};

inline const std::string& to_string(FindingKind kind) {
  return finding_kind_names.at(static_cast<std::size_t>(kind));
}
inline const std::string& to_string(Consequence consequence) {
  return consequence_names.at(static_cast<std::size_t>(consequence));
}
inline const std::string& to_string(Certainty certainty) {
  return certainty_names.at(static_cast<std::size_t>(certainty));
}

/// As a sentence for a reader.
inline std::string_view in_words(Certainty certainty) {
  constexpr std::array sentences{"Certain: it follows from the paper's own numbers and words.",
                                 "Likely: it also needs a reading or an assumption of ours.",
                                 "Open: the disagreement is there, but its cause may lie with us."};
  return sentences.at(static_cast<std::size_t>(certainty));
}

/// A disagreement with a paper. Its evidence is computed by an analysis.
struct Finding {
  std::string id;
  Location location;
  FindingKind kind = FindingKind::number;
  std::string title;
  std::string where;
  std::string printed;  ///< What the paper has, in our words.
  std::string follows;  ///< What follows instead.
  std::string changes;  ///< What that changes.
  Consequence consequence = Consequence::result;
  Certainty certainty = Certainty::open;
  /// Its file says `certainty: open`, so what it explains is `taken` in place of `differs`.
  bool is_declared_open = false;
  /// The fields whose disagreement it accounts for. It covers no others.
  std::vector<Field> explains;
  /// The entries that it is shown with, those of `explains` included.
  std::set<std::string> entries;

  bool accounts_for(const Field& field) const { return std::ranges::count(explains, field) > 0; }
};

/// A choice that a paper leaves open.
struct Convention {
  std::string id;
  std::string choice;
  bool chosen_by_result = false;  ///< It was settled by looking at the printed result.
  std::set<std::string> entries;

  /// The choice as every report gives it, with how it was made.
  std::string statement() const {
    return choice + (chosen_by_result ? " Chosen by looking at the result." : "");
  }
};

/// Why a number outside its tolerance may still be `approximate`.
struct Allowance {
  std::string id;
  Location location;
  std::string reason;
  bool set_after_result = false;
  /// The distance allowed. Without one, it is the span of the analysis's named alternatives.
  std::optional<double> size;
  std::set<std::string> entries;

  /// The reason as every report gives it, with how it was set.
  std::string statement() const {
    return reason + (set_after_result ? " Set after seeing the result." : "");
  }
};

/// The contents of one file of `reference_values/`. The manual's page on reference files has
/// the format.
struct ReferenceFile {
  std::string paper;  ///< The stem that starts each of its IDs.
  Location location;  ///< Of the key `paper`.
  std::string title;
  std::string version;  ///< Which version of the paper was read.
  std::vector<Entry> entries;
  std::vector<Finding> findings;
  std::vector<Convention> conventions;
  std::vector<Allowance> allowances;
  Correlations correlations;
  std::vector<std::string> headlines;  ///< The IDs of its main results.

  /// The entries whose name or ID matches a shell pattern, in the order of the file.
  /// \throws InputError if there is none, naming the nearest
  std::vector<const Entry*> matching(std::string_view pattern) const;
};

/// What becomes of a number that cannot be read.
enum class BadNumbers : std::uint8_t {
  refused,
  kept,  ///< As an entry that is Entry::unreadable.
};

/// \param file the name that errors give
/// \throws InputError with file, line and cause
ReferenceFile parse_reference_file(std::string_view text, const std::string& file,
                                   BadNumbers bad_numbers = BadNumbers::refused);

}  // namespace recharm
