#include "lib/verdicts/formulas/scope.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm::manuscript {
namespace {

// Looking for the nearest name takes a pass over all of them.
constexpr int most_suggestions = 50;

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
    return is_pattern ? !matching(qualify(paper_, word)).empty() : has(word, user);
  };
  return {is_paper, is_name};
}

const std::vector<Match>& Scope::matching(const std::string& pattern) const {
  const auto [known, is_new] = patterns_.try_emplace(pattern);
  std::vector<Match>& found = known->second;
  if (!is_new) return found;
  const std::string start = pattern.substr(0, pattern.find('*'));
  const std::size_t tail = pattern.size() - pattern.rfind('*') - 1;
  for (auto next = entries_.lower_bound(start);
       next != entries_.end() && next->first.starts_with(start); ++next) {
    const auto& [id, entry] = *next;
    if (!matches(pattern, id)) continue;
    const std::string row = id.substr(start.size(), id.size() - start.size() - tail);
    found.push_back({entry, row});
  }
  mark_totals(found, pattern);
  return found;
}

Named Scope::resolve(std::string_view name, const Entry& user) const {
  const Field field = parse_field(name);
  Named named;
  if (field.entry.find('*') != std::string::npos) {
    for (const Match* match : terms_for(matching(qualify(paper_, field.entry)), user)) {
      named.entries.push_back(match->entry);
      named.rows.push_back(match->row);
    }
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
  for (const Entry* entry : named.entries) {
    if (!entry->unreadable.empty())
      throw InputError(fmt::format("it needs {}, whose number cannot be read", name_of(entry->id)));
    entry->digits(named.label);  // Refuses an unknown label.
  }
  return named;
}

void Scope::refuse(const std::string& name, const Entry& user) const {
  if (++refusals_ > most_suggestions) throw InputError(unknown("name", name, {}));
  const std::size_t dot = std::min(name.find('.'), name.size());
  for (const std::string& pattern : {name + ".*", name.substr(0, dot) + ".*" + name.substr(dot)}) {
    if (matching(qualify(paper_, pattern)).empty()) continue;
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

bool is_constant(const Syntax& name, const Entry& user, const Scope& scope) {
  // A single letter is more likely a slip than the second.
  const bool is_known =
      name.text == "pi" || (name.text.size() > 1 && name.text != "sigma" && is_unit(name.text));
  return is_known && !scope.has(name.text, user);
}

std::string filled_in(const FormulaText& formula, const Entry& entry) {
  std::string text = formula.text;
  if (!entry.cell.row.empty()) text = replaced(text, "$row", entry.cell.row);
  if (!entry.cell.column.empty()) text = replaced(text, "$column", entry.cell.column);
  return text;
}

}  // namespace recharm::manuscript
