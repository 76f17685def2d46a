// LaTeX that pdflatex compiles with booktabs alone.
#include <algorithm>

#include <fmt/core.h>

#include "lib/base/document/latex_text.h"
#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// LaTeX empties \@nodocument when a document begins.
constexpr std::string_view opening =
    R"(% This compiles alone, and can be input into a document that loads booktabs.
\expandafter\ifx\csname @nodocument\endcsname\relax \def\recharmend{}\else
  \documentclass{article}\usepackage{booktabs}\usepackage[margin=18mm]{geometry}
  \def\recharmend{\end{document}}\begin{document}
\fi
)";

// A tabular cannot break across pages, so a long table goes on in another.
constexpr double lines_on_a_page = 50;
// In characters of the tables' small type, for a line of 18 cm.
constexpr double line_length = 125;

std::string latex_span(const Span& span) {
  if (span.text.empty()) return "";
  switch (span.style) {
    case Span::Style::strong:
      return fmt::format("\\textbf{{{}}}", latex_words(span.text));
    case Span::Style::with_math:
      return latex_words_with_math(span.text);
    case Span::Style::code:
      return fmt::format(
          "\\texttt{{{}}}",
          replaced(replaced(replaced(latex_words(span.text), "\\_", "\\char95\\allowbreak{}"), "/",
                            "/\\allowbreak{}"),
                   ".", ".\\allowbreak{}"));
    case Span::Style::number:
      return fmt::format("${}$", latex_number(span.text));
    case Span::Style::recomputed:
      return fmt::format("$\\mathit{{{}}}$", latex_number(span.text));
    default:
      return latex_words(span.text);
  }
}

std::string latex_sentence(const Spans& spans) {
  std::string line;
  for (const Span& span : spans) {
    const std::string next = latex_span(span);
    line += line.ends_with('$') && next.starts_with('$') ? "{}" + next : next;
  }
  return line;
}

struct Column {
  double length = 0;
  bool wraps = true;  // A number does not.
  double width = 0;   // In characters.
};

// Numbers get the room that they need, and words share the rest.
std::vector<Column> columns_of(const std::vector<Spans>& rows) {
  std::vector<Column> columns(rows.front().size());
  for (const Spans& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Span::Style style = row[i].style;
      const double stretch = style == Span::Style::code ? 1.15 : 1;
      columns[i].length =
          std::max(columns[i].length, stretch * static_cast<double>(row[i].text.size()));
      if (row[i].is_number()) columns[i].wraps = false;
    }
  }
  double room = line_length;
  double wanted = 0;
  for (Column& column : columns) {
    column.wraps = column.wraps && column.length > 14;
    room -= column.wraps ? 3 : column.length + 3;
    if (column.wraps) wanted += std::min(column.length, 60.0);
  }
  for (Column& column : columns) {
    const double share =
        std::max(12.0, room * std::min(column.length, 60.0) / std::max(wanted, 1.0));
    column.width = column.wraps ? std::min(column.length, share) : column.length;
    column.wraps = column.width < column.length;
  }
  return columns;
}

void write_row(std::ostream& out, const Spans& row, const std::vector<Column>& columns) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    out << (i == 0 ? "" : " & ") << (columns[i].wraps ? "\\raggedright " : "")
        << latex_span(row[i]);
  }
  out << (columns.back().wraps ? " \\tabularnewline\n" : " \\\\\n");
}

void write_latex_table(std::ostream& out, const std::vector<Spans>& rows) {
  const std::vector<Column> columns = columns_of(rows);
  std::string layout;
  for (const Column& column : columns) {
    layout +=
        column.wraps ? fmt::format("p{{{:.2f}\\linewidth}}", column.width / line_length) : "l";
  }
  for (std::size_t next = 1; next < rows.size();) {
    out << "\\begin{center}\\footnotesize\n\\begin{tabular}{@{}" << layout << "@{}}\n\\toprule\n";
    if (!std::ranges::all_of(rows.front(), &std::string::empty, &Span::text)) {
      write_row(out, rows.front(), columns);
      out << "\\midrule\n";
    }
    for (double lines = 0; next < rows.size() && lines < lines_on_a_page; ++next) {
      write_row(out, rows[next], columns);
      double height = 1;
      for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].wraps)
          height = std::max(
              height, 0.5 + static_cast<double>(rows[next][i].text.size()) / columns[i].width);
      }
      lines += height;
    }
    out << "\\bottomrule\n\\end{tabular}\n\\end{center}\n";
  }
}

}  // namespace

void write_latex(std::ostream& out, const std::vector<Block>& blocks) {
  out << opening;
  for (const auto& [kind, lines] : blocks) {
    out << '\n';
    if (kind == Block::Kind::heading)
      out << "\\subsection*{" << latex_sentence(lines.front()) << "}\n";
    if (kind == Block::Kind::paragraph)
      out << "\\noindent " << latex_sentence(lines.front()) << '\n';
    if (kind == Block::Kind::table) write_latex_table(out, lines);
    if (kind != Block::Kind::list) continue;
    out << "\\begin{itemize}\\raggedright\n";
    for (const Spans& item : lines) out << "\\item " << latex_sentence(item) << '\n';
    out << "\\end{itemize}\n";
  }
  out << "\n\\recharmend\n";
}

}  // namespace recharm
