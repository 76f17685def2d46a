/// \file
/// A report that is put together once, and written as plain text, Markdown, LaTeX, HTML or CSV.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/columns/csv_output.h"

namespace recharm {

enum class Format : std::uint8_t { text, json, markdown, latex, csv, bibtex, html };

const std::vector<std::string>& format_names();

/// A piece of text with one look. Whatever it holds, no format reads it as markup.
struct Span {
  enum class Style : std::uint8_t {
    words,
    strong,
    with_math,   ///< Words, in which LaTeX typesets a harmless formula between two `$`.
    code,        ///< An ID or a formula.
    number,      ///< In the plain spelling of a PrintedNumber, which is typeset.
    recomputed,  ///< The same in italics, so that it cannot pass for a printed one.
  };

  Span(std::string content = "", Style look = Style::words)
      : text(std::move(content)), style(look) {}
  Span(const char* content) : text(content) {}

  static Span strong(std::string text) { return {std::move(text), Style::strong}; }
  static Span with_math(std::string text) { return {std::move(text), Style::with_math}; }
  static Span code(std::string text) { return {std::move(text), Style::code}; }
  static Span number(std::string text) { return {std::move(text), Style::number}; }
  static Span recomputed(std::string text) { return {std::move(text), Style::recomputed}; }

  static Span count(std::size_t count) { return number(std::to_string(count)); }
  /// With that many decimals, and never as -0.00.
  static Span fixed(double value, int decimals);
  static Span significant(double value, int digits);
  /// Down to the place at which `error` has three digits.
  static Span rounded(double value, double error);
  /// As `1.234 +- 0.567`, both rounded().
  static Span measured(double value, double error);

  bool is_number() const { return style == Style::number || style == Style::recomputed; }

  std::string text;
  Style style = Style::words;
};

/// The pieces of a sentence, or the cells of a row.
using Spans = std::vector<Span>;

/// `text` with Unicode's signs for `+-`, `->`, `sigma`, `deg` and powers: `(4.2 ± 0.3)×10⁻⁴ GeV⁻¹`.
std::string typeset(std::string_view text);

struct Block {
  enum class Kind : std::uint8_t { heading, paragraph, list, table };

  Kind kind = Kind::paragraph;
  /// One for a heading or a paragraph, the items of a list, or the heads and the rows of a table.
  std::vector<Spans> lines;
};

/// In plain text, paragraphs and fields are broken into lines, and numbers align by their signs.
class Document {
 public:
  void heading(std::string text) { blocks_.push_back({Block::Kind::heading, {{std::move(text)}}}); }
  void paragraph(Spans sentences) {
    blocks_.push_back({Block::Kind::paragraph, {std::move(sentences)}});
  }
  /// An empty list is left out.
  void list(std::vector<Spans> items);
  /// A table with no rows is left out, and so is a column with no cells. A row may be short.
  void table(Spans heads, std::vector<Spans> rows);
  /// Rows of a name and what is said of it: a table with no heads.
  void fields(std::vector<Spans> rows) { table({"", ""}, std::move(rows)); }
  /// Adds a row to the report's CSV, which has exact numbers in base units. The first names the columns.
  void record(std::vector<CsvCell> cells) { records_.push_back(std::move(cells)); }
  void append(const Document& more) {
    blocks_.insert(blocks_.end(), more.blocks_.begin(), more.blocks_.end());
  }

  /// Changes the words of each paragraph and list.
  void reword(const std::function<std::string(const std::string&)>& change);

  /// The LaTeX compiles alone, and can be input into a document that loads booktabs.
  /// \param format text, markdown, latex, csv, or html for a piece of a page
  void write(std::ostream& out, Format format) const;
  /// What write() writes.
  std::string str(Format format = Format::text) const;

 private:
  std::vector<Block> blocks_;
  std::vector<std::vector<CsvCell>> records_;
};

}  // namespace recharm
