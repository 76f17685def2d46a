#include "lib/verdicts/formulas/scope.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm::manuscript {
namespace {

// Looking for the nearest name takes a pass over all of them.
constexpr int most_suggestions = 50;

std::string last_part(const std::string& row) { return lower_case(row.substr(row.rfind('.') + 1)); }

bool is_named_as_subtotal(const Match& match) {
  const std::string name = replaced(last_part(match.row), "_", "");
  return name.starts_with("subtotal") || (match.is_total && name.starts_with("sub"));
}

bool is_named_as_whole(const Match& match) {
  const std::string name = lower_case(match.row);
  return name == "total" || name == "all" || name == "sum" || name == "overall" ||
         name == "grand_total";
}

// Such as `t.a + t.b`, `sqrt(t.a^2 + t.b^2)` or `quadrature(t.tracking.*)`.
bool adds_matches(const std::string& formula, const Entry& entry, const std::string& pattern) {
  std::string words = formula;
  for (const char* sign : {"quadrature(", "sum(", "sqrt(", "^2", "**2", "(", ")", "+", ","})
    words = replaced(words, sign, " ");
  int terms = 0;
  for (const std::string_view word : split(words, ' ')) {
    if (word.empty()) continue;
    const bool is_plain = std::ranges::all_of(replaced(word, ".*", ""), [](char c) {
      return is_letter(c) || is_digit(c) || c == '_' || c == '.';
    });
    if (!is_plain || !matches(pattern, qualify(paper_of(entry.id), word))) return false;
    terms += word.find('*') == std::string_view::npos ? 1 : 2;
  }
  return terms >= 2;
}

using Place = std::vector<const Match*>::const_iterator;

std::vector<const Match*> terms_in(Place first, Place last) {
  std::vector<const Match*> terms;
  std::copy_if(first, last, std::back_inserter(terms), std::not_fn(&Match::is_total));
  return terms;
}

// In the order of the table, `own` is a total.
std::vector<const Match*> terms_of_total(const std::vector<const Match*>& rows, Place own) {
  const auto next = std::find_if(own + 1, rows.end(), std::mem_fn(&Match::is_total));
  std::vector<const Match*> above = terms_in(rows.begin(), own);
  if (above.empty() || (rows.front()->is_total && !rows.back()->is_total)) {
    const bool takes_all = next == own + 1 || is_named_as_whole(**own) || rows.back()->is_total;
    return takes_all ? terms_in(rows.begin(), rows.end()) : terms_in(own, next);
  }

  auto start = own;
  while (start != rows.begin() && !start[-1]->is_total) --start;
  std::vector<const Match*> block = terms_in(start, own);
  if (block.empty() || block.size() == above.size() || is_named_as_whole(**own)) return above;
  if (is_named_as_subtotal(**own)) return block;
  if (is_named_as_subtotal(*start[-1])) return above;
  if (own + 1 != rows.end()) return block;
  throw InputError(fmt::format(
      "it could take all rows above it, or those below '{}'; name its row 'total' for all, or "
      "start its name with 'subtotal'",
      start[-1]->row));
}

bool is_total(const Entry& entry, const std::string& row, const std::string& pattern) {
  if (last_part(row) == "total" || is_named_as_subtotal({&entry, row})) return true;
  const auto formula = entry.formulas.find("");
  if (formula == entry.formulas.end()) return false;
  const std::string text = filled_in(formula->second, entry);
  return text.find(name_of(pattern)) != std::string::npos || adds_matches(text, entry, pattern);
}

bool speaks_of_a_total(const std::string& row) {
  const std::string name = last_part(row);
  return std::ranges::any_of(split(name, '_'), [](std::string_view word) {
    return word == "total" || word == "sum" || word == "overall" || word == "combined";
  });
}

// Marks each match that is named as a total or a subtotal, is computed from `pattern`, or adds up
// other matches. A name such as `Total number of tags` counts only if its number could be a total.
void mark_totals(std::vector<Match>& matches, const std::string& pattern) {
  std::vector<Match*> rows = transformed(matches, [](Match& match) { return &match; });
  std::ranges::sort(rows, {}, &Match::entry);
  double linear = 0;
  double in_quadrature = 0;
  double largest = 0;
  int terms = 0;
  for (Match* row : rows) {
    const Digits& printed = row->entry->number.central;
    const auto is_about = [&](double total) {
      return std::abs(printed.value - total) <= 0.03 * std::abs(total) + printed.half_unit;
    };
    const bool could_be_one = terms > 1 && (is_about(linear) || is_about(in_quadrature) ||
                                            (row == rows.back() && printed.value >= largest));
    row->is_total =
        is_total(*row->entry, row->row, pattern) || (could_be_one && speaks_of_a_total(row->row));
    if (row->is_total) continue;
    linear += printed.value;
    in_quadrature = std::hypot(in_quadrature, printed.value);
    largest = std::max(largest, printed.value);
    ++terms;
  }
}

// The matches that a formula of `user` takes, which are no totals. A total in a table takes the rows
// above it, and a subtotal those since the last one. Where they head their rows, it is the rows below.
std::vector<const Match*> terms_for(const std::vector<Match>& matches, const Entry& user) {
  std::vector<const Match*> rows = transformed(matches, [](const Match& match) { return &match; });
  // A total's other cells, such as a mean efficiency, take the same rows as it does.
  const auto is_own = [&](const Match* match) {
    const TableCell& cell = match->entry->cell;
    return match->is_total &&
           (match->entry == &user || (cell.row == user.cell.row && match->row == cell.row));
  };
  const auto is_in_own_table = [&](const Match* match) {
    return match->entry->cell.table == user.cell.table &&
           paper_of(match->entry->id) == paper_of(user.id);
  };
  if (user.cell.table.empty() || std::ranges::none_of(rows, is_own) ||
      !std::ranges::all_of(rows, is_in_own_table)) {
    return terms_in(rows.begin(), rows.end());
  }
  // The entries of a file lie in one array, in its order.
  std::ranges::sort(rows, {}, &Match::entry);
  std::vector<const Match*> terms = terms_of_total(rows, std::ranges::find_if(rows, is_own));
  std::ranges::sort(terms);
  return terms;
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
