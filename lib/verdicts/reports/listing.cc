#include "lib/verdicts/reports/listing.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

#include <fmt/core.h>

#include "lib/base/columns/csv_output.h"
#include "lib/base/io/text.h"

namespace recharm {

Listing list_entries(const Selection& selection) {
  Listing listing{"entries", {"id", "printed", "what", "where", "sample"}};
  for (const Entry* entry : selection.entries) {
    listing.rows.push_back(
        {Span::code(entry->id),
         entry->kind == EntryKind::claim ? entry->printed : Span::number(entry->printed),
         entry->what, entry->where + (entry->confirmed ? "" : " (not confirmed)"), entry->sample});
  }
  return listing;
}

Listing list_findings(const Selection& selection) {
  Listing listing{"findings", {"id", "kind", "title"}};
  for (const Finding* finding : selection.findings) {
    listing.rows.push_back(
        {Span::code(finding->id), std::string(to_string(finding->kind)), finding->title});
  }
  return listing;
}

Listing list_results(const Ledger& ledger, const Selection& selection) {
  std::set<std::string> ids;
  for (const Entry* entry : selection.entries) ids.insert(entry->id);
  for (const Finding* finding : selection.findings) ids.insert(finding->id);
  std::set<std::string> targets;
  for (const auto& [field, definition] : ledger.definitions().fields) {
    if (ids.contains(field.entry)) targets.insert(definition.calculation.target);
  }
  for (const auto& [finding, evidence] : ledger.definitions().evidence) {
    if (ids.contains(finding)) targets.insert(evidence.calculation.target);
  }
  Listing listing{"results", {"target"}};
  for (const std::string& target : ledger.targets()) {
    if (targets.contains(target)) listing.rows.push_back({Span::code(target)});
  }
  return listing;
}

std::string spin_parity_text(const Particle& one) {
  const auto sign = [](int number) { return number == 0 ? "" : number > 0 ? "+" : "-"; };
  return fmt::format("{}{}{}", one.twice_spin / 2.0, sign(one.parity), sign(one.c_parity));
}

Listing list_particles() {
  Listing listing{"particles", {"name", "antiparticle", "spin_parity", "mass", "width"}};
  const auto in_gev = [](double value) { return value > 0 ? fmt::format("{} GeV", value) : ""; };
  for (const std::string& name : particle_names()) {
    const Particle& one = particle(name);
    listing.rows.push_back(
        {name, one.antiparticle, spin_parity_text(one), in_gev(one.mass), in_gev(one.width)});
  }
  return listing;
}

Selection containing(const Ledger& ledger, Selection selection, const std::string& words) {
  // A particle finds its antiparticle too.
  const auto plain = [](const std::string& text) {
    return replaced(lower_case(text), "bar(", "(");
  };
  std::istringstream stream(replaced(plain(words), "->", " "));
  const std::vector<std::string> wanted{std::istream_iterator<std::string>(stream), {}};
  const auto lacks_one = [&](const std::vector<std::string>& parts) {
    const std::string text = plain(join(parts, " "));
    return std::ranges::any_of(
        wanted, [&](const std::string& word) { return text.find(word) == std::string::npos; });
  };
  std::erase_if(selection.entries, [&](const Entry* entry) {
    return lacks_one({entry->id, entry->what, entry->sample, ledger.file_of(*entry).title});
  });
  std::erase_if(selection.findings,
                [&](const Finding* finding) { return lacks_one({finding->id, finding->title}); });
  return selection;
}

void write_listing(std::ostream& out, const Listing& listing, Format format) {
  if (format == Format::csv) {
    write_csv_row(out, {listing.columns.begin(), listing.columns.end()});
    for (const Spans& row : listing.rows) {
      std::vector<CsvCell> cells;
      cells.reserve(row.size());
      for (const Span& span : row) cells.emplace_back(span.text);
      write_csv_row(out, cells);
    }
    return;
  }
  Document document;
  if (listing.rows.empty()) document.paragraph({"The selection has no " + listing.subject + "."});
  document.table({listing.columns.begin(), listing.columns.end()}, listing.rows);
  document.write(out, format);
}

}  // namespace recharm
