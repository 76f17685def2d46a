#include "lib/base/document/document.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include "lib/base/document/layout.h"

namespace recharm {

const std::vector<std::string>& format_names() {
  static const std::vector<std::string> names{"text", "json",   "markdown", "latex",
                                              "csv",  "bibtex", "html"};
  return names;
}

Span Span::fixed(double value, int decimals) {
  const bool is_zero = std::abs(value) < std::pow(10.0, -decimals) / 2;
  return number(fmt::format("{:.{}f}", is_zero ? 0.0 : value, decimals));
}

Span Span::significant(double value, int digits) {
  return number(fmt::format("{:.{}g}", value, digits));
}

Span Span::rounded(double value, double error) {
  // Less than this is the rounding of a number that has no error.
  if (!(error > 1e-12 * std::abs(value) && error > 1e-100) || std::isinf(error))
    return significant(value, 7);
  const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(error))));
  return number(fmt::format("{:.{}f}", value, decimals));
}

Span Span::measured(double value, double error) {
  return number(rounded(value, error).text + " +- " + rounded(error, error).text);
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
  if (format == Format::html) return write_html(out, blocks_);
  write_plain(out, blocks_);
}

std::string Document::str(Format format) const {
  std::ostringstream out;
  write(out, format);
  return out.str();
}

}  // namespace recharm
