#include "lib/verdicts/formulas/bare_numbers.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm::manuscript {
namespace {

// The name in a term such as `a`, `-a` or `a^2`, or nullptr.
const Syntax* name_in(const Syntax& term) {
  if (term.kind == Syntax::Kind::name) return &term;
  const bool is_square =
      term.text == "^" && term.arguments.size() == 2 && term.arguments[1].text == "2";
  return term.kind == Syntax::Kind::call && (is_square || term.text == "-")
             ? name_in(term.arguments[0])
             : nullptr;
}

// The entries that a call adds up.
std::vector<const Entry*> terms_of(const Syntax& call, const Entry& user, const Scope& scope) {
  if (!adds_its_terms(call)) return {};
  if (call.text == "sqrt") return terms_of(call.arguments.front(), user, scope);
  std::vector<const Entry*> terms;
  for (const Syntax& argument : call.arguments) {
    const Syntax* name = name_in(argument);
    if (name != nullptr && !is_constant(*name, user, scope))
      std::ranges::copy(scope.resolve(name->text, user).entries, std::back_inserter(terms));
  }
  return terms;
}

bool is_one_column(const Entry* a, const Entry* b) {
  return !a->cell.table.empty() && a->cell.table == b->cell.table &&
         a->cell.column == b->cell.column;
}

bool shows_unit(const Entry* entry) { return !entry->number.scale.unit.symbol.empty(); }

bool is_bare(const Entry* entry) {
  const PrintedNumber& number = entry->number;
  // A closed form has no last digit.
  return !shows_unit(entry) && number.scale.exponent == 0 &&
         (number.central.half_unit > 0 || number.fixed);
}

bool is_plain_zero(const Entry* entry) {
  return entry->number.central.value == 0 && entry->number.errors.empty();
}

bool is_whole(const Entry* entry) {
  return entry->number.central.text.find_first_of("./e(") == std::string::npos;
}

double size_of(const Entry* entry) { return std::abs(entry->number.central.value); }

void give_unit(Entry& entry, const Unit& unit) {
  entry.number = parse_printed_number(entry.printed, {{0, unit}});
  entry.printed = to_string(entry.number);
}

enum class Likeness : std::uint8_t {
  column,  ///< They are one quantity.
  likely,  ///< They may be, if most have the unit and all are of one size.
  terms,   ///< They have one dimension.
};

void settle_units(const std::vector<Entry*>& cells, Likeness likeness) {
  std::vector<const Entry*> others;
  std::ranges::copy_if(cells, std::back_inserter(others), shows_unit);
  if (others.empty()) return;
  const Unit unit = others.front()->number.scale.unit;
  const bool have_one_unit = std::ranges::all_of(
      others, [&](const Entry* other) { return other->number.scale.unit.symbol == unit.symbol; });
  const auto [least, most] = std::ranges::minmax(others, {}, size_of);
  const double coarsest = std::ranges::max(others, {}, [](const Entry* other) {
                            return other->number.central.half_unit;
                          })->number.central.half_unit;
  for (Entry* cell : cells) {
    if (!is_bare(cell)) continue;
    const double size = size_of(cell) * Scale{0, unit}.size();
    const bool fits_in = have_one_unit && 2 * others.size() > cells.size() &&
                         (size == 0 || (size >= size_of(least) / 10 && size <= 10 * size_of(most)));
    if (likeness == Likeness::likely
            ? !fits_in
            : !is_plain_zero(cell) && (likeness == Likeness::terms || !have_one_unit)) {
      continue;
    }
    const bool may_be_a_fraction = unit.symbol == "%" && size > 0 && size_of(cell) < 1 &&
                                   cell->number.central.half_unit <= coarsest * (1 + 1e-9);
    if (!may_be_a_fraction) {
      give_unit(*cell, unit);
    } else if (likeness == Likeness::column) {
      const std::string text = cell->printed;
      mark_unreadable(
          *cell, text,
          fmt::format("cannot read the number '{}': in a column of percentages it could "
                      "be {} % or {:g} %; write its unit",
                      text, cell->number.central.text, 100 * cell->number.central.value));
    }
  }
}

// A whole number among more decimals has lost its zeros, but has no more digits than any of them.
void settle_precision(const std::vector<Entry*>& cells, Likeness likeness) {
  struct Precision {
    double half_unit = 0;
    int digits = 0;
    int lead = 0;  // Of the decimals over the whole numbers.
  };
  std::map<std::string, Precision> by_unit;
  for (const Entry* cell : cells) {
    if (!cell->has_number()) continue;
    Precision& known = by_unit[cell->number.scale.unit.symbol];
    if (is_whole(cell) && cell->number.scale.exponent == 0) {
      known.lead -= is_plain_zero(cell) ? 0 : 1;
      continue;
    }
    known = {std::max(known.half_unit, cell->number.central.half_unit),
             std::max(known.digits, significant_digits(*cell)), known.lead + 1};
  }
  for (Entry* cell : cells) {
    const auto known = by_unit.find(cell->number.scale.unit.symbol);
    if (known == by_unit.end() || known->second.half_unit == 0 || cell->kind != EntryKind::value ||
        !is_whole(cell) || !cell->number.errors.empty() ||
        (!is_plain_zero(cell) && (likeness == Likeness::terms || known->second.lead <= 0))) {
      continue;
    }
    double finest = known->second.half_unit;
    if (!is_plain_zero(cell)) {
      finest = std::max(finest, cell->number.scale.size() / 2 *
                                    std::pow(10, significant_digits(*cell) - known->second.digits));
    }
    double& half_unit = cell->number.central.half_unit;
    half_unit = std::min(half_unit, finest);
  }
}

// A total is about as large as its largest term, which tells a percentage from a fraction.
void settle_total(Entry& total, const Entry& term) {
  if (!total.has_number() || !is_bare(&total) || !shows_unit(&term)) return;
  const Unit& unit = term.number.scale.unit;
  if (unit.symbol != "%" || size_of(&total) == 0 || size_of(&total) > 30 * size_of(&term))
    give_unit(total, unit);
}

}  // namespace

bool adds_its_terms(const Syntax& call) {
  if (call.kind != Syntax::Kind::call) return false;
  if (call.text == "sqrt")
    return call.arguments.size() == 1 && adds_its_terms(call.arguments.front());
  return call.text == "+" || call.text == "sum" || call.text == "quadrature" ||
         call.text == "weighted_mean" || call.text == "min" || call.text == "max";
}

int significant_digits(const Entry& entry) {
  const std::string& text = entry.number.central.text;
  const std::size_t first = std::min(text.find_first_of("123456789"), text.size());
  return static_cast<int>(std::ranges::count_if(std::string_view(text).substr(first), is_digit));
}

void BareNumbers::note(const Syntax& formula, const Location& location, const Entry& user,
                       const Scope& scope) {
  note_part(formula, location.line, user, scope);
  if (!user.cell.column.empty())
    by_rows_[{location.line, user.cell.table, user.cell.column}].push_back(&user);
  for (const Entry* term : terms_of(formula, user, scope)) {
    if (term->cell.table != user.cell.table) continue;
    // The rows that one formula adds up are one block.
    if (!term->cell.column.empty() && term->cell.row == user.cell.row)
      by_rows_[{location.line, user.cell.table, ""}].push_back(term);
    if (!is_one_column(term, &user) || !shows_unit(term)) continue;
    const Entry*& largest = totals_[&user];
    if (largest == nullptr || size_of(term) > size_of(largest)) largest = term;
  }
}

void BareNumbers::note_part(const Syntax& part, int line, const Entry& user, const Scope& scope) {
  for (const Syntax& argument : part.arguments) note_part(argument, line, user, scope);
  const Cells terms = terms_of(part, user, scope);
  if (terms.size() > 1) {
    const auto is_with_first = [&](const Entry* term) {
      return is_one_column(term, terms.front());
    };
    (std::ranges::all_of(terms, is_with_first) ? columns_ : sums_).insert(terms);
  }
  if (part.kind != Syntax::Kind::name || is_constant(part, user, scope)) return;
  const Named named = scope.resolve(part.text, user);
  const TableCell& cell = named.entries.front()->cell;
  if (!named.rows.empty()) {
    // The cells of a row are one quantity in some tables, and not in others.
    const bool is_column = std::ranges::all_of(
        named.entries, [&](const Entry* entry) { return entry->cell.column == cell.column; });
    (is_column ? columns_ : rows_).insert(named.entries);
  } else if (!cell.column.empty() && cell.table == user.cell.table && cell.row == user.cell.row) {
    by_rows_[{line, cell.table, cell.column}].push_back(named.entries.front());
  }
}

void BareNumbers::settle(ReferenceFile& file) const {
  std::map<const Entry*, Entry*> own;
  for (Entry& entry : file.entries) own[&entry] = &entry;
  const auto settle_as = [&](const Cells& named, Likeness likeness) {
    std::vector<Entry*> cells;
    for (const Entry* entry : named) {
      if (own.contains(entry) && entry->has_number()) cells.push_back(own.at(entry));
    }
    settle_units(cells, likeness);
    settle_precision(cells, likeness);
  };
  for (const Cells& column : columns_) settle_as(column, Likeness::column);
  for (const auto& [total, term] : totals_) settle_total(*own.at(total), *term);
  for (const auto& [place, column] : by_rows_) settle_as(column, Likeness::likely);
  for (const Cells& row : rows_) settle_as(row, Likeness::likely);
  for (const Cells& terms : sums_) settle_as(terms, Likeness::terms);
}

}  // namespace recharm::manuscript
