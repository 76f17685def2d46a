#include "lib/ledger/reference_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/io/text.h"
#include "lib/io/yaml.h"
#include "lib/ledger/entry_reader.h"

namespace recharm {
namespace {

std::vector<const Entry*> entries_named(const YamlNode& list, const ReferenceFile& file) {
  std::vector<const Entry*> entries;
  for (const std::string& pattern : list.texts()) {
    const auto matched = at(list.location(), [&] { return file.matching(pattern); });
    entries.insert(entries.end(), matched.begin(), matched.end());
  }
  return entries;
}

std::set<std::string> ids_named(const YamlNode& list, const ReferenceFile& file) {
  std::set<std::string> ids;
  for (const Entry* entry : entries_named(list, file)) ids.insert(entry->id);
  return ids;
}

FindingKind read_kind(const YamlNode& node) {
  const std::vector<std::string>& names = finding_kind_names();
  const auto found = std::ranges::find(names, node.text());
  if (found == names.end()) node.fail(unknown("kind of finding", node.text(), names));
  return static_cast<FindingKind>(found - names.begin());
}

Finding read_finding(const YamlNode& node, const ReferenceFile& file) {
  node.allow_only({"kind", "title", "where", "printed", "follows", "changes", "consequence",
                   "certainty", "explains", "concerns"});
  Finding finding{.id = qualify(file.paper, checked_name(node)),
                  .location = node.location(),
                  .kind = read_kind(node.required("kind")),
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
  }
  if (std::ranges::count(file.entries, finding.id, &Entry::id) > 0) {
    node.fail(fmt::format("an entry already has the ID '{}'", finding.id));
  }
  if (const YamlNode* concerns = node.find("concerns"))
    finding.entries = ids_named(*concerns, file);
  if (const YamlNode* explains = node.find("explains")) {
    at(explains->location(), [&] {
      for (const std::string& text : explains->texts()) {
        const Field field = parse_field(text);
        for (const Entry* entry : file.matching(field.entry)) {
          entry->digits(field.label);  // Refuses an unknown label.
          finding.explains.push_back({entry->id, field.label});
          finding.entries.insert(entry->id);
        }
      }
    });
  }
  return finding;
}

Convention read_convention(const YamlNode& node, const ReferenceFile& file) {
  node.allow_only({"choice", "chosen_by_result", "concerns"});
  return {.id = qualify(file.paper, checked_name(node)),
          .choice = node.required("choice").text(),
          .chosen_by_result = node.required("chosen_by_result").flag(),
          .entries = ids_named(node.required("concerns"), file)};
}

Allowance read_allowance(const YamlNode& node, const ReferenceFile& file) {
  node.allow_only({"reason", "set_after_result", "size", "concerns"});
  Allowance allowance{.id = qualify(file.paper, checked_name(node)),
                      .location = node.location(),
                      .reason = node.required("reason").text(),
                      .set_after_result = node.required("set_after_result").flag(),
                      .entries = ids_named(node.required("concerns"), file)};
  for (const Allowance& earlier : file.allowances) {
    for (const std::string& id : allowance.entries) {
      if (earlier.entries.contains(id)) node.fail(fmt::format("{} already has an allowance", id));
    }
  }
  const YamlNode* size = node.find("size");
  if (size == nullptr) return allowance;

  const auto number = at(size->location(), [&] { return parse_printed_number(size->text()); });
  for (const Entry* entry : entries_named(node.required("concerns"), file)) {
    if (entry->number.scale.unit.dimension != number.scale.unit.dimension) {
      size->fail(fmt::format("the size has another dimension than {}", entry->id));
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

ReferenceFile parse_reference_file(std::string_view text, const std::string& file) {
  const YamlNode root = YamlNode::parse(text, file);
  root.expect_format("1");
  root.allow_only({"format", "paper", "title", "version", "sample", "values", "tables", "outside",
                   "derived", "conventions", "allowances", "findings"});

  const YamlNode& paper = root.required("paper");
  check_name(paper, paper.text());
  ReferenceFile read{.paper = paper.text(),
                     .location = paper.location(),
                     .title = root.optional_text("title"),
                     .version = root.optional_text("version"),
                     .entries = read_entries(root, paper.text())};
  for (const YamlNode& node : root.section("findings")) {
    read.findings.push_back(read_finding(node, read));
  }
  for (const YamlNode& node : root.section("conventions")) {
    read.conventions.push_back(read_convention(node, read));
  }
  for (const YamlNode& node : root.section("allowances")) {
    read.allowances.push_back(read_allowance(node, read));
  }
  return read;
}

}  // namespace recharm
