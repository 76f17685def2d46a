#include "lib/base/document/document.h"

#include <algorithm>

#include "lib/base/document/latex.h"
#include "lib/base/document/layout.h"
#include "lib/base/document/markdown.h"

namespace recharm {
namespace {

std::vector<std::string> texts_of(const Spans& spans) {
  std::vector<std::string> texts;
  texts.reserve(spans.size());
  for (const Span& span : spans) texts.push_back(span.text);
  return texts;
}

void write_plain(std::ostream& out, const Block& block) {
  if (block.kind == Block::Kind::table) {
    Table table(texts_of(block.lines.front()));
    for (std::size_t i = 1; i < block.lines.size(); ++i) table.add(texts_of(block.lines[i]));
    return table.write(out);
  }
  for (const Spans& line : block.lines) {
    std::string text;
    for (const Span& span : line) text += span.text;
    write_paragraph(out, block.kind == Block::Kind::list ? "  - " : "", text);
  }
}

}  // namespace

const std::vector<std::string>& format_names() {
  static const std::vector<std::string> names{"text", "json", "markdown", "latex", "csv", "bibtex"};
  return names;
}

void Document::list(std::vector<Spans> items) {
  if (!items.empty()) blocks_.push_back({Block::Kind::list, std::move(items)});
}

void Document::table(Spans heads, std::vector<Spans> rows) {
  if (rows.empty()) return;
  for (Spans& row : rows) row.resize(heads.size());
  for (std::size_t column = heads.size(); column-- > 0;) {
    if (std::ranges::any_of(rows, [&](const Spans& row) { return !row[column].text.empty(); }))
      continue;
    const auto offset = static_cast<std::ptrdiff_t>(column);
    heads.erase(heads.begin() + offset);
    for (Spans& row : rows) row.erase(row.begin() + offset);
  }
  rows.insert(rows.begin(), std::move(heads));
  blocks_.push_back({Block::Kind::table, std::move(rows)});
}

void Document::reword(const std::function<std::string(const std::string&)>& change) {
  for (Block& block : blocks_) {
    if (block.kind == Block::Kind::table) continue;
    for (Spans& line : block.lines) {
      for (Span& span : line) span.text = change(span.text);
    }
  }
}

void Document::write(std::ostream& out, Format format) const {
  if (format == Format::csv) {
    for (const std::vector<CsvCell>& cells : records_) write_csv_row(out, cells);
    return;
  }
  if (format == Format::markdown) return write_markdown(out, blocks_);
  if (format == Format::latex) return write_latex(out, blocks_);
  const char* gap = "";
  for (const Block& block : blocks_) {
    write_plain(out << gap, block);
    gap = block.kind == Block::Kind::heading ? "" : "\n";
  }
}

}  // namespace recharm
