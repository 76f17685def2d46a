#include "lib/verdicts/commands/listing.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/particles/particle.h"

namespace recharm {
namespace {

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

std::vector<Spans> result_rows(const Ledger& ledger, const Selection& selection) {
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
  std::vector<Spans> rows;
  for (const std::string& target : ledger.targets()) {
    if (targets.contains(target)) rows.push_back({Span::code(target)});
  }
  return rows;
}

Spans particle_row(const std::string& name) {
  const auto sign = [](int number) { return number == 0 ? "" : number > 0 ? "+" : "-"; };
  const auto in_gev = [](double value) { return value > 0 ? fmt::format("{} GeV", value) : ""; };
  const Particle& one = particle(name);
  return {name, one.antiparticle,
          fmt::format("{}{}{}", one.twice_spin / 2.0, sign(one.parity), sign(one.c_parity)),
          in_gev(one.mass), in_gev(one.width)};
}

Spans finding_row(const Finding* finding) {
  return {Span::code(finding->id), to_string(finding->kind), finding->title};
}

Spans entry_row(const Entry* entry) {
  return {Span::code(entry->id),
          entry->has_number() ? Span::number(entry->printed) : entry->printed, entry->what,
          entry->place(), entry->sample};
}

}  // namespace

Listing list(const Ledger& papers, const ListOptions& options) {
  const Selected all(papers, options.selection);
  const Selection found = containing(*all.ledger, select(*all.ledger, all.names), options.find);
  if (options.particles) {
    return {all,
            {},
            "particles",
            {"name", "antiparticle", "spin_parity", "mass", "width"},
            transformed(particle_names(), particle_row)};
  }
  if (options.results) return {all, found, "results", {"target"}, result_rows(*all.ledger, found)};
  if (options.findings)
    return {
        all, found, "findings", {"id", "kind", "title"}, transformed(found.findings, finding_row)};
  return {all,
          found,
          "entries",
          {"id", "printed", "what", "where", "sample"},
          transformed(found.entries, entry_row)};
}

Document report(const Listing& listing) {
  Document document;
  if (listing.rows.empty()) document.paragraph({"The selection has no " + listing.subject + "."});
  document.table(listing.columns, listing.rows);
  const auto cell = [](const Span& span) { return CsvCell(span.text); };
  document.record(transformed(listing.columns, cell));
  for (const Spans& row : listing.rows) document.record(transformed(row, cell));
  return document;
}

}  // namespace recharm
