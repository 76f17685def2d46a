#include "lib/verdicts/formulas/totals.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/verdicts/formulas/scope.h"

namespace recharm::manuscript {
namespace {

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

}  // namespace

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

}  // namespace recharm::manuscript
