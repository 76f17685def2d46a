/// \file
/// The relations among a paper's numbers, as the searches find them.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "lib/verdicts/latex/paper_source.h"
#include "lib/verdicts/relations/term.h"

namespace recharm::relations {

enum class Kind : std::uint8_t { quadrature, sum, column, repeat, ratio, average, significance };

constexpr std::string_view to_string(Kind kind) {
  return std::array{"quadrature", "sum", "column", "repeat", "ratio", "average", "significance"}.at(
      static_cast<std::size_t>(kind));
}

/// How one printed number follows from others.
struct Relation {
  Kind kind = Kind::sum;
  Term term;            ///< With its formula.
  std::string reading;  ///< In words, as "the rows above, in quadrature".
  std::string cause;    ///< Slips with the same text here are one finding.
};

/// A relation that does not hold is kept only where something shows that the authors meant it.
class Found {
 public:
  explicit Found(const latex::PaperSource& paper) : paper_(&paper) {}

  const latex::PaperSource& paper() const { return *paper_; }
  const Numeral& numeral(NumeralId id) const { return paper_->numerals[id]; }
  Term term(NumeralId id, bool is_spelled = true) const { return {numeral(id), id, is_spelled}; }

  /// A number keeps its first relation, and none may follow from itself.
  /// \return whether it is kept
  bool add(NumeralId result, Relation relation);
  /// For a number that looks like a result, and is not checked.
  void leave(NumeralId result, const std::string& reason);
  void withdraw(NumeralId result, const std::string& reason);

  const std::map<NumeralId, Relation>& relations() const { return relations_; }
  const std::map<NumeralId, std::string>& left() const { return left_; }

 private:
  const latex::PaperSource* paper_;
  std::map<NumeralId, Relation> relations_;
  std::map<NumeralId, std::vector<NumeralId>> inputs_;
  std::map<NumeralId, std::string> left_;
};

/// Totals, subtotals and averages in the rows and the columns of tables.
void find_totals(Found& found);
/// Rules that all the rows of a table obey, or all its columns.
void find_column_rules(Found& found);
/// Columns that are a quotient of others, times a factor that the table does not print.
void find_scaled_columns(Found& found);
/// Ratios of printed symbols, and totals, averages and significances in sentences.
void find_in_prose(Found& found);
/// Numbers that are printed twice.
void find_repeats(Found& found);

/// All of those.
Found find_relations(const latex::PaperSource& paper);

/// Whether `text`, in lower case, holds one of the `parts`.
bool mentions(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace recharm::relations
