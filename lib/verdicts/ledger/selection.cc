#include "lib/verdicts/ledger/selection.h"

#include <algorithm>
#include <set>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

bool selects(const std::string& name, const std::string& id) {
  return name == paper_of(id) || matches(name, id) || id.starts_with(name + ".");
}

// The IDs of the entries and findings that one name stands for.
std::set<std::string> ids_for(const Ledger& ledger, const std::string& name) {
  std::set<std::string> ids;
  // An entry's own ID means that entry alone, even if a table has the same name. So does ID:LABEL,
  // which is how reports name one of its errors.
  if (const Field field = parse_field(name); const Entry* entry = ledger.find(field.entry)) {
    if (field.label != total_label) entry->digits(field.label);  // Refuses an unknown label.
    return {entry->id};
  }
  if (const Finding* finding = ledger.find_finding(name)) ids = finding->entries;
  for (const auto& [field, definition] : ledger.definitions().fields) {
    if (definition.calculation.target == name) ids.insert(field.entry);
  }
  // A result that is evidence alone shows the entries that it is about.
  const bool has_own_entries = !ids.empty();
  for (const auto& [finding, evidence] : ledger.definitions().evidence) {
    if (evidence.calculation.target != name) continue;
    ids.insert(finding);
    if (has_own_entries) continue;
    const std::set<std::string>& concerned = ledger.find_finding(finding)->entries;
    ids.insert(concerned.begin(), concerned.end());
  }
  for (const ReferenceFile& file : ledger.files()) {
    for (const Entry& entry : file.entries) {
      if (selects(name, entry.id)) ids.insert(entry.id);
    }
    for (const Finding& finding : file.findings) {
      if (selects(name, finding.id)) ids.insert(finding.id);
    }
  }
  return ids;
}

[[noreturn]] void refuse(const Ledger& ledger, const std::string& name) {
  if (name.starts_with("//")) throw InputError(unknown("result", name, ledger.targets()));
  std::vector<std::string> known;
  std::set<std::string> tables;
  for (const ReferenceFile& file : ledger.files()) {
    known.push_back(file.paper);
    for (const Entry& entry : file.entries) {
      known.push_back(entry.id);
      const std::string table = entry.id.substr(0, entry.id.find('.', file.paper.size()));
      if (table != entry.id && tables.insert(table).second) known.push_back(table);
    }
    for (const Finding& finding : file.findings) known.push_back(finding.id);
  }
  throw InputError(unknown("paper or ID", name, known));
}

}  // namespace

Selection select(const Ledger& ledger, const std::vector<std::string>& names) {
  std::set<std::string> ids;
  for (const std::string& name : names) {
    std::set<std::string> more = ids_for(ledger, name);
    if (more.empty()) refuse(ledger, name);
    ids.merge(more);
  }
  const auto chosen = [&](const std::string& id) { return names.empty() || ids.contains(id); };

  Selection selection;
  for (const ReferenceFile& file : ledger.files()) {
    for (const Entry& entry : file.entries) {
      if (chosen(entry.id)) selection.entries.push_back(&entry);
    }
    for (const Finding& finding : file.findings) {
      if (chosen(finding.id) || std::ranges::any_of(finding.entries, chosen)) {
        selection.findings.push_back(&finding);
      }
    }
  }
  return selection;
}

}  // namespace recharm
