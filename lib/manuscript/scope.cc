#include "lib/manuscript/scope.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/io/text.h"

namespace recharm::manuscript {
namespace {

// Looking for the nearest name takes a pass over all of them.
constexpr int most_suggestions = 50;

bool is_total_of(const Entry& entry, const std::string& pattern) {
  const auto formula = entry.formulas.find("");
  if (formula == entry.formulas.end()) return false;
  const std::string text = filled_in(formula->second, entry);
  const std::string name = pattern.substr(pattern.find('/') + 1);
  return text.find(name) != std::string::npos;
}

}  // namespace

Scope::Scope(const ReferenceFile& file, const Ledger& ledger) : paper_(file.paper) {
  for (const Entry& entry : file.entries) entries_[entry.id] = &entry;
  for (const ReferenceFile& other : ledger.files()) {
    if (other.paper == paper_) continue;
    for (const Entry& entry : other.entries) entries_[entry.id] = &entry;
  }
}

const Entry* Scope::find(std::string_view id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : found->second;
}

const Entry* Scope::in_row(std::string_view column, const Entry& user) const {
  if (user.cell.column.empty()) return nullptr;
  return find(fmt::format("{}/{}.{}.{}", paper_, user.cell.table, user.cell.row, column));
}

bool Scope::has(std::string_view name, const Entry& user) const {
  const Field field = parse_field(name);
  const Entry* entry = find(qualify(paper_, field.entry));
  if (entry == nullptr) entry = in_row(field.entry, user);
  return entry != nullptr && std::ranges::count(entry->field_labels(), field.label) > 0;
}

Vocabulary Scope::vocabulary(const Entry& user) const {
  const auto is_paper = [this, &user](std::string_view word) {
    const std::string start = fmt::format("{}/", word);
    const auto first = entries_.lower_bound(start);
    return first != entries_.end() && first->first.starts_with(start) && !has(word, user);
  };
  const auto is_name = [this, &user](std::string_view word) {
    const bool is_pattern = word.find('*') != std::string_view::npos;
    return is_pattern ? !matching(qualify(paper_, word)).entries.empty() : has(word, user);
  };
  return {is_paper, is_name};
}

Named Scope::matching(const std::string& pattern) const {
  const auto [known, is_new] = patterns_.try_emplace(pattern);
  Named& named = known->second;
  if (!is_new) return named;
  const std::string start = pattern.substr(0, pattern.find('*'));
  const std::size_t tail = pattern.size() - pattern.rfind('*') - 1;
  for (auto next = entries_.lower_bound(start);
       next != entries_.end() && next->first.starts_with(start); ++next) {
    const auto& [id, entry] = *next;
    if (!matches(pattern, id) || is_total_of(*entry, pattern)) continue;
    std::string row = id.substr(start.size(), id.size() - start.size() - tail);
    if (lower_case(row) == "total") continue;
    named.entries.push_back(entry);
    named.rows.push_back(std::move(row));
  }
  return named;
}

Named Scope::resolve(std::string_view name, const Entry& user) const {
  const Field field = parse_field(name);
  Named named;
  if (field.entry.find('*') != std::string::npos) {
    named = matching(qualify(paper_, field.entry));
  } else {
    const Entry* alone = find(qualify(paper_, field.entry));
    const Entry* cell = in_row(field.entry, user);
    if (alone != nullptr && cell != nullptr && cell != &user) {
      throw InputError(
          fmt::format("'{0}' is both an entry and a column; write {1}/{0} or {2}.$row.{0}",
                      field.entry, paper_, user.cell.table));
    }
    if (alone != nullptr || cell != nullptr) named.entries = {alone != nullptr ? alone : cell};
  }
  if (named.entries.empty()) refuse(field.entry, user);
  named.label = field.label;
  for (const Entry* entry : named.entries) entry->digits(named.label);  // Refuses an unknown label.
  return named;
}

void Scope::refuse(const std::string& name, const Entry& user) const {
  if (++refusals_ > most_suggestions) throw InputError(unknown("name", name, {}));
  const std::size_t dot = std::min(name.find('.'), name.size());
  for (const std::string& pattern : {name + ".*", name.substr(0, dot) + ".*" + name.substr(dot)}) {
    if (matching(qualify(paper_, pattern)).entries.empty()) continue;
    throw InputError(fmt::format("unknown name '{}'; all its cells are {}", name, pattern));
  }
  std::vector<std::string> names;
  const bool is_id = name.find('/') != std::string::npos;
  for (const auto& [id, entry] : entries_) {
    if (is_id) {
      names.push_back(id);
    } else if (paper_of(id) == paper_) {
      names.push_back(id.substr(paper_.size() + 1));
      if (in_row(entry->cell.column, user) == entry) names.push_back(entry->cell.column);
    } else if (names.empty() || names.back() != paper_of(id)) {
      names.push_back(paper_of(id));
    }
  }
  throw InputError(unknown("name", name, names));
}

std::string filled_in(const FormulaText& formula, const Entry& entry) {
  std::string text = formula.text;
  if (!entry.cell.row.empty()) text = replaced(text, "$row", entry.cell.row);
  if (!entry.cell.column.empty()) text = replaced(text, "$column", entry.cell.column);
  return text;
}

}  // namespace recharm::manuscript
