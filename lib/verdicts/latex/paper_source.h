/// \file
/// What a paper's LaTeX prints: its tables, and the numbers of its text.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "lib/verdicts/latex/printed.h"
#include "lib/verdicts/latex/source_files.h"

namespace recharm::latex {

struct Cell {
  std::string text;
  std::optional<Printed> number;
  bool is_continued = false;  ///< A copy of the cell to its left, which spans both columns.
  std::optional<Printed> from_above = {};  ///< The number of a cell above that spans this row too.
};

struct Row {
  std::vector<Cell> cells;
  bool follows_rule = false;
  /// The first number in each cell of the rows that are commented out above it.
  std::vector<std::vector<double>> commented;
  bool is_indented = false;
};

struct Table {
  Place place;
  std::string caption;
  std::string surroundings;  ///< The paragraphs before and after it.
  std::vector<Row> rows;     ///< All have the same number of cells.
  std::size_t head_rows = 0;

  std::size_t width() const { return rows.front().cells.size(); }
  /// Its cells up to the first number, or else its first cell.
  std::string row_label(std::size_t row) const;
  std::string column_label(std::size_t column) const;
};

struct Paragraph {
  std::string text;
  std::vector<Printed> numbers;
  bool is_summary = false;  ///< Whether it is part of the abstract or of the conclusions.
};

struct PaperSource {
  std::string folder;  ///< As SourceFiles::folder() gives it.
  std::vector<std::string> files;
  std::set<std::string> missing;
  std::set<Place> ignored;
  std::string title;
  std::vector<Numeral> numerals;
  std::vector<Table> tables;          ///< Those that hold a number.
  std::vector<Paragraph> paragraphs;  ///< Likewise.
};

/// What it does not understand, it passes over.
/// \throws InputError as expand() does, and past the limit on numbers
PaperSource read_source(const SourceFiles& files);

/// The symbol that a number of the text is given to, as `Γ_{ee}` in `Γ_{ee} = 1.354`; or else empty.
std::string symbol_of(const Paragraph& paragraph, const Printed& number);

}  // namespace recharm::latex
