#include "lib/verdicts/ledger/reference_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/yaml.h"
#include "lib/verdicts/ledger/correlation_reader.h"
#include "lib/verdicts/ledger/entry_lookup.h"
#include "lib/verdicts/ledger/entry_reader.h"

namespace recharm {
namespace {

Finding read_finding(const YamlNode& node, const ReferenceFile& file, EntryLookup& lookup) {
  node.allow_only({"kind", "title", "where", "printed", "follows", "changes", "consequence",
                   "certainty", "explains", "concerns"});
  Finding finding{
      .id = qualify(file.paper, checked_name(node)),
      .location = node.location(),
      .kind = static_cast<FindingKind>(node.required("kind").choice(finding_kind_names())),
      .title = node.required("title").text(),
      .where = node.required("where").text(),
      .printed = node.required("printed").text(),
      .follows = node.required("follows").text(),
      .changes = node.optional_text("changes")};
  if (const YamlNode* given = node.find("consequence")) {
    finding.consequence = static_cast<Consequence>(given->choice(consequence_names()));
  }
  if (const YamlNode* given = node.find("certainty")) {
    finding.certainty = static_cast<Certainty>(given->choice(certainty_names()));
    finding.is_declared_open = finding.certainty == Certainty::open;
  }
  if (std::ranges::count(file.entries, finding.id, &Entry::id) > 0) {
    node.fail(fmt::format("an entry already has the ID '{}'", finding.id));
  }
  if (const YamlNode* concerns = node.find("concerns")) finding.entries = lookup.ids(*concerns);
  if (const YamlNode* explains = node.find("explains")) {
    at(explains->location(), [&] {
      for (const std::string& text : explains->texts()) {
        const Field field = parse_field(text);
        for (const Entry* entry : lookup.matching(field.entry)) {
          entry->digits(field.label);  // Refuses an unknown label.
          finding.explains.push_back({entry->id, field.label});
          finding.entries.insert(entry->id);
        }
      }
    });
  }
  return finding;
}

Convention read_convention(const YamlNode& node, const ReferenceFile& file, EntryLookup& lookup) {
  node.allow_only({"choice", "chosen_by_result", "concerns"});
  return {.id = qualify(file.paper, checked_name(node)),
          .choice = node.required("choice").text(),
          .chosen_by_result = node.required("chosen_by_result").flag(),
          .entries = lookup.ids(node.required("concerns"))};
}

Allowance read_allowance(const YamlNode& node, const ReferenceFile& file, EntryLookup& lookup) {
  node.allow_only({"reason", "set_after_result", "size", "concerns"});
  Allowance allowance{.id = qualify(file.paper, checked_name(node)),
                      .location = node.location(),
                      .reason = node.required("reason").text(),
                      .set_after_result = node.required("set_after_result").flag(),
                      .entries = lookup.ids(node.required("concerns"))};
  for (const Allowance& earlier : file.allowances) {
    for (const std::string& id : allowance.entries) {
      if (earlier.entries.contains(id)) node.fail(fmt::format("{} already has an allowance", id));
    }
  }
  const YamlNode* size = node.find("size");
  if (size == nullptr) return allowance;

  const auto number = at(size->location(), [&] { return parse_printed_number(size->text()); });
  for (const Entry& entry : file.entries) {
    if (entry.number.scale.unit.dimension != number.scale.unit.dimension &&
        allowance.entries.contains(entry.id)) {
      size->fail(fmt::format("the size has another dimension than {}", entry.id));
    }
  }
  allowance.size = number.central.value;
  return allowance;
}

}  // namespace

std::vector<const Entry*> ReferenceFile::matching(std::string_view pattern) const {
  const std::string full = qualify(paper, pattern);
  std::vector<const Entry*> matched;
  for (const Entry& entry : entries) {
    if (matches(full, entry.id)) matched.push_back(&entry);
  }
  if (!matched.empty()) return matched;

  std::vector<std::string> ids;
  ids.reserve(entries.size());
  for (const Entry& entry : entries) ids.push_back(entry.id);
  throw InputError(unknown("ID", full, ids));
}

ReferenceFile parse_reference_file(std::string_view text, const std::string& file,
                                   BadNumbers bad_numbers) {
  const YamlNode root = YamlNode::parse(text, file);
  root.expect_file({"paper", "title", "version", "sample", "values", "tables", "outside", "derived",
                    "conventions", "allowances", "findings", "correlations", "headlines"});

  const YamlNode& paper = root.required("paper");
  check_name(paper, paper.text());
  ReferenceFile read{.paper = paper.text(),
                     .location = paper.location(),
                     .title = root.optional_text("title"),
                     .version = root.optional_text("version"),
                     .entries = read_entries(root, paper.text())};
  for (const Entry& entry : read.entries) {
    if (bad_numbers == BadNumbers::refused && !entry.unreadable.empty())
      throw InputError(entry.location, entry.unreadable);
  }
  EntryLookup lookup(read);
  read_correlations(root, read, lookup);
  if (const YamlNode* headlines = root.find("headlines")) {
    for (const std::string& name : headlines->texts()) {
      for (const Entry* entry : at(headlines->location(), [&] { return lookup.matching(name); }))
        read.headlines.push_back(entry->id);
    }
  }
  for (const YamlNode& node : remarks_under(root, "findings")) {
    read.findings.push_back(read_finding(node, read, lookup));
  }
  for (const YamlNode& node : remarks_under(root, "conventions")) {
    read.conventions.push_back(read_convention(node, read, lookup));
  }
  for (const YamlNode& node : remarks_under(root, "allowances")) {
    read.allowances.push_back(read_allowance(node, read, lookup));
  }
  return read;
}

}  // namespace recharm
