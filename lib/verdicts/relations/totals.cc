// Chooses the reading of each total that its cells support best, and says which misses are slips.
#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/verdicts/relations/readings.h"

namespace recharm::relations {
namespace {

using Slots = std::vector<Slot>;

// What the cells of a total say for one reading.
struct Support {
  const Reading* reading = nullptr;
  double evidence = 0;
  std::size_t held = 0;
  std::size_t missed = 0;

  double surplus() const { return evidence - reading->penalty; }
  bool is_witnessed() const { return surplus() >= 2 && held >= missed; }
  // So many digits agree that the rule is certain, however many cells miss.
  bool is_certain() const { return surplus() >= 12; }
  bool is_all_but_unanimous() const { return is_witnessed() && held >= 3 * missed; }
};

double miss_of(const Term& term, const Numeral& printed) {
  return std::abs(printed.value - term.value) /
         std::max(std::abs(printed.value), std::abs(term.value));
}

// A number of two digits is one digit off from much, so it points only to the plainest reading.
bool is_telling_typo(const Reading& reading, const Term& term, const Numeral& printed) {
  return is_one_digit_off(term, printed) &&
         (reading.penalty <= 0.01 || evidence(term, printed) > reading.penalty + 4);
}

void add_slots(Slots& slots, const Cross& cross, const Printed& cell, const latex::Sides& sides,
               int error) {
  if (sides.up == sides.down) return slots.push_back({sides.up, &cross, error, 0, cell.exponent});
  slots.insert(slots.end(), {{sides.up, &cross, error, 1, cell.exponent},
                             {sides.down, &cross, error, -1, cell.exponent}});
}

class TotalSearch {
 public:
  TotalSearch(Found& found, const View& view, std::size_t line, std::vector<Reading> readings)
      : found_(found),
        view_(view),
        line_(line),
        role_(role_of(view.lines[line].label)),
        readings_(std::move(readings)) {}

  // Its parts, if it is a total.
  std::vector<std::size_t> run() {
    Slots open = values();
    const Support main = best_for(open);
    const bool is_named = role_ == Role::total || role_ == Role::average;
    const bool is_known = main.reading != nullptr &&
                          (is_named || (main.surplus() > (role_ == Role::part ? 6 : 3) &&
                                        main.held >= (role_ == Role::part ? 3 : 2) * main.missed));
    if (!is_known && !is_named) return {};
    std::map<const Cross*, const Reading*> used;
    Slots doubtful;
    // Beside cells that agree on one reading, another needs evidence of its own.
    const double least = !is_known || !main.is_witnessed() ? -HUGE_VAL : main.held >= 2 ? 3.5 : 2;
    for (Support next = main; next.reading != nullptr;
         next = is_named ? best_for(open, least) : Support()) {
      std::erase_if(open, [&](const Slot& slot) {
        if (!holds_under(*next.reading, slot)) return false;
        // One of many readings is a less likely cause than a slip of one digit.
        const std::optional<Term> usual = total_of(found_, *main.reading, slot, false);
        if (next.reading != main.reading && main.held >= 2 && next.reading->penalty > 1 && usual &&
            is_one_digit_off(*usual, found_.numeral(slot.id))) {
          doubtful.push_back(slot);
          return true;
        }
        keep(*next.reading, slot);
        used[slot.cross] = next.reading;
        return true;
      });
    }
    open.insert(open.end(), doubtful.begin(), doubtful.end());
    std::set<const Cross*> slipped;
    for (const Slot& slot : open) {
      const Support support = is_known ? main : lone_support(slot, open.size());
      if (!judge_miss(support, slot)) continue;
      used[slot.cross] = support.reading;
      slipped.insert(slot.cross);
    }
    check_errors(used, slipped);
    return is_known ? main.reading->lines : std::vector<std::size_t>();
  }

 private:
  Slots values() const {
    Slots slots;
    for (const Cross& cross : view_.crosses) {
      const Printed* cell = cross.at(line_);
      if (cell == nullptr || cross.cells[line_]->is_continued ||
          (view_.lines_are_rows && cross.index == 0))
        continue;
      if (!cell->value) {
        add_slots(slots, cross, *cell, cell->errors.front(), Slot::value);
      } else if (!found_.numeral(*cell->value).is_bound) {
        slots.push_back({*cell->value, &cross, Slot::value, 0, cell->exponent});
      }
    }
    return slots;
  }

  bool holds_under(const Reading& reading, const Slot& slot) const {
    const std::optional<Term> term = total_of(found_, reading, slot, false);
    return term && holds(*term, found_.numeral(slot.id));
  }

  void count(Support& support, const Reading& reading, const Slot& slot) const {
    const std::optional<Term> term = total_of(found_, reading, slot, false);
    if (!term) return;
    const Numeral& printed = found_.numeral(slot.id);
    if (!holds(*term, printed)) {
      ++support.missed;
      return;
    }
    ++support.held;
    // A total that only repeats one part shows no rule.
    const Terms parts = parts_of(found_, reading, slot, false);
    const auto is_it = [&](const Term& part) {
      return holds(slot.side < 0 ? -part : part, printed);
    };
    support.evidence += evidence(*term, printed) /
                        (std::ranges::any_of(parts, is_it) && role_ != Role::total ? 10 : 1);
  }

  bool is_about_errors() const {
    return mentions(view_.context + view_.lines[line_].label,
                    {"uncert", "syst", "error", "quadrat"});
  }

  Support best_for(const Slots& slots, double least = -HUGE_VAL) const {
    Support best;
    double highest = -HUGE_VAL;
    const Operation expected = is_about_errors() ? Operation::quadrature : Operation::sum;
    for (const Reading& reading : readings_) {
      Support support{&reading};
      for (const Slot& slot : slots) {
        count(support, reading, slot);
        if (support.held == 0 && support.missed > 8 && reading.penalty > 0) break;
      }
      const bool is_plain = reading.penalty <= (role_ == Role::average ? 0.5 : 0.3);
      if (support.held == 0 || support.surplus() < std::max(least, is_plain ? -HUGE_VAL : 1))
        continue;
      const double score = support.evidence / 3 - reading.penalty +
                           static_cast<double>(support.held) +
                           (reading.operation == expected ? 0.2 : 0);
      if (score > highest) std::tie(best, highest) = std::pair(support, score);
    }
    return best;
  }

  // With no witness, the plain reading that a slip of one digit would explain.
  Support lone_support(const Slot& slot, std::size_t misses) const {
    const Operation expected = is_about_errors() ? Operation::quadrature : Operation::sum;
    for (const Reading& reading : readings_) {
      if (reading.penalty > 1 || reading.operation != expected || misses > 1 ||
          !view_.lines_are_rows || role_ != Role::total)
        continue;
      const std::optional<Term> term = total_of(found_, reading, slot, false);
      if (term && parts_of(found_, reading, slot, false).size() >= 3 &&
          is_telling_typo(reading, *term, found_.numeral(slot.id)))
        return {&reading, 0, 0, 1};
    }
    return {};
  }

  void keep(const Reading& reading, const Slot& slot) {
    const std::optional<Term> term = total_of(found_, reading, slot, true);
    const bool is_error = slot.error != Slot::value;
    const bool adds_squares = is_error && reading.operation == Operation::sum;
    const std::string words = (adds_squares ? "the error, in quadrature, of "
                               : is_error   ? "the error of "
                                            : "") +
                              reading.words(view_);
    if (term)
      found_.add(slot.id, {adds_squares ? Kind::quadrature : reading.kind(), *term, words,
                           fmt::format("totals of table {}", slot.cross->table)});
  }

  bool needs_commented_row(const Reading& reading, const Slot& slot, const Term& term) const {
    const latex::Table& table = found_.paper().tables[slot.cross->table];
    const std::size_t last =
        std::min(view_.lines[std::max(line_, reading.lines.back())].index, table.rows.size() - 1);
    Terms more{term};
    for (std::size_t row = view_.lines[reading.lines.front()].index;
         view_.lines_are_rows && row <= last; ++row) {
      for (const std::vector<double>& values : table.rows[row].commented) {
        if (slot.cross->index >= values.size() || slot.error != Slot::value) continue;
        const Term hidden(values[slot.cross->index], false);
        const auto holds_with = [&](const Terms& parts) {
          return holds(reading.operation == Operation::sum ? sum(parts) : quadrature(parts),
                       found_.numeral(slot.id));
        };
        more.push_back(hidden);
        if (holds_with({term, hidden}) || holds_with(more)) return true;
      }
    }
    return false;
  }

  // Why a miss may be no slip, whatever the other cells show. It is empty if nothing says so.
  std::string excuse(const Support& support, const Slot& slot, const Term& term) const {
    const Reading& reading = *support.reading;
    const Numeral& printed = found_.numeral(slot.id);
    const bool is_plain_sum = reading.operation == Operation::sum && slot.error == Slot::value;
    // Correlations that the other cells do not show cannot be large in this one.
    const bool is_blatant =
        (is_plain_sum ? support.held >= 2 && (support.is_witnessed() || support.is_certain())
                      : support.is_all_but_unanimous() && miss_of(term, printed) > 0.25) &&
        is_one_digit_off(term, printed);
    const std::string& caption = found_.paper().tables[slot.cross->table].caption;
    if (mentions(caption,
                 {"not necessarily", "not add", "not sum", "not equal", "not simply", "not the sum",
                  "not the quadrat", "differ from the", "not shown", "not listed", "only the",
                  "dominant", "separate fit", "simultaneous", "combined fit", "independent fit",
                  "interference", "overlap", "more than one"}) &&
        !mentions(caption, {"rounding"}) && !is_blatant)
      return "the caption says that the parts need not add up to it";
    const auto is_unread = [&](std::size_t line) {
      const latex::Cell& cell = *slot.cross->cells[line];
      return !cell.number && std::ranges::any_of(cell.text, is_digit);
    };
    if (std::ranges::any_of(reading.lines, is_unread)) return "one of its parts could not be read";
    if (needs_commented_row(reading, slot, term))
      return "it follows only with a row that is commented out";
    return "";
  }

  // Whether it is a slip. It is then kept, and otherwise left with the reason.
  bool judge_miss(const Support& support, const Slot& slot, bool is_beside_slip = false) {
    const std::optional<Term> term =
        support.reading != nullptr ? total_of(found_, *support.reading, slot, false) : std::nullopt;
    std::string reason =
        term ? excuse(support, slot, *term)
             : "no reading of the table gives it, and nothing shows what the authors did";
    if (term && reason.empty()) reason = doubt(support, slot, *term, is_beside_slip);
    if (reason.empty()) keep(*support.reading, slot);
    const bool is_result = role_ == Role::total || support.held > 0 ||
                           mentions(view_.lines[line_].label, {"weighted"});
    if (!reason.empty() && is_result) found_.leave(slot.id, reason);
    return reason.empty();
  }

  // Why the other cells do not show that a miss is a slip; empty if they do.
  std::string doubt(const Support& support, const Slot& slot, const Term& term,
                    bool is_beside_slip) const {
    const Reading& reading = *support.reading;
    const Numeral& printed = found_.numeral(slot.id);
    const bool is_typo = is_one_digit_off(term, printed);
    const latex::Table& table = found_.paper().tables[slot.cross->table];
    const Terms parts = parts_of(found_, reading, slot, false);
    const bool is_witnessed = support.is_witnessed() || support.is_certain();
    const double miss = miss_of(term, printed);
    const char* const unknown = "it does not follow, and nothing shows how the authors made it";
    if (reading.kind() == Kind::average || reading.operation == Operation::product ||
        (role_ == Role::average && reading.operation == Operation::sum)) {
      return is_typo && support.is_certain() && support.held >= 4 * support.missed ? "" : unknown;
    }
    if (slot.error != Slot::value && reading.operation == Operation::sum && is_typo) {
      // No correlation makes an error larger than the linear sum of its parts.
      if (support.missed == 1 && std::abs(printed.value) > 1.5 * sum(parts).high) return "";
    }
    if (slot.error != Slot::value && !(is_witnessed && (is_beside_slip || is_typo)))
      return "it follows only if the errors of its parts are correlated";
    const bool adds_squares =
        reading.operation == Operation::quadrature || slot.error != Slot::value;
    const std::string caption = replaced(lower_case(view_.context), "uncorrelat", "");
    const double linear = sum(transformed(parts, [](const Term& part) { return abs(part); })).high;
    const bool is_raised = std::abs(printed.value) > std::abs(term.value) &&
                           std::abs(printed.value) - printed.half_unit <= linear;
    if (adds_squares && is_raised &&
        (mentions(caption, {"correlated", "linear"}) ||
         mentions(table.surroundings,
                  {"added linearly", "summed linearly", "linear sum", "fully correlated"})))
      return "the paper says that parts are correlated or added linearly, which could give it";
    if (slot.error != Slot::value && !is_beside_slip &&
        mentions(caption, {"post-fit", "postfit", "after the fit", "correlat"}))
      return "the errors of its parts come from one fit, and may be correlated";
    if (adds_squares && mentions(caption, {"correlat"}) && !(is_typo && is_witnessed))
      return "the caption speaks of correlations";
    if (!adds_squares &&
        mentions(slot.cross->label, {"effic", "ε", "purity", "ratio", "mean", "accept"}))
      return unknown;
    if (adds_squares && std::abs(printed.value) > std::abs(term.value) &&
        gap(term, printed) <= 0.5 && support.held < 3)
      return "it follows if it was rounded upwards";
    const auto exceeds_it = [&](const Term& part) {
      return std::abs(printed.value) + printed.half_unit < part.low;
    };
    const bool is_below_a_part = std::ranges::any_of(parts, exceeds_it);
    // Which rows count as alternatives is only inferred.
    if (reading.largest_from != SIZE_MAX && !is_below_a_part && (!is_typo || miss < 0.01))
      return unknown;
    if (!is_witnessed && !adds_squares && (is_below_a_part || mentions(caption, {"fit fraction"})))
      return unknown;
    if (!is_witnessed)
      return is_telling_typo(reading, term, printed) &&
                     support.missed <= std::max<std::size_t>(support.held, 1)
                 ? ""
                 : unknown;
    // A column of efficiencies may stand among those of counts, and has its mean in this row.
    if (!adds_squares && is_below_a_part)
      return is_typo && (support.is_all_but_unanimous() ||
                         (support.missed == 1 && printed.meaning.size() > 2))
                 ? ""
                 : unknown;
    const bool has_point_shifted = std::abs(printed.value / term.value / 10 - 1) < 0.005 ||
                                   std::abs(printed.value / term.value * 10 - 1) < 0.005;
    return is_typo || has_point_shifted || miss < 0.3 ||
                   (support.is_certain() && (adds_squares ? is_below_a_part : term.value == 0))
               ? ""
               : unknown;
  }

  void check_errors(const std::map<const Cross*, const Reading*>& used,
                    const std::set<const Cross*>& slipped) {
    std::vector<std::pair<Slot, const Reading*>> errors;
    for (const Cross& cross : view_.crosses) {
      const Printed* cell = cross.at(line_);
      if (!used.contains(&cross) || !cell->value) continue;
      Slots slots;
      for (std::size_t k = 0; k < cell->errors.size(); ++k)
        add_slots(slots, cross, *cell, cell->errors[k], static_cast<int>(k));
      for (const Slot& slot : slots) errors.emplace_back(slot, used.at(&cross));
    }
    for (int k = 0; k < 8; ++k) {
      Support support;
      for (const auto& [slot, reading] : errors) {
        if (slot.error == k) count(support, *reading, slot);
      }
      for (const auto& [slot, reading] : errors) {
        if (slot.error != k) continue;
        Reading linear = *reading;
        if (linear.operation == Operation::sum) linear.operation = Operation::sum_of_sizes;
        support.reading = reading;
        if (holds_under(*reading, slot)) {
          keep(*reading, slot);
        } else if (!support.is_witnessed() && holds_under(linear, slot)) {
          keep(linear, slot);
        } else {
          judge_miss(support, slot, slipped.contains(slot.cross));
        }
      }
    }
  }

  Found& found_;
  const View& view_;
  std::size_t line_;
  Role role_;
  std::vector<Reading> readings_;
};

}  // namespace

void find_totals(Found& found) {
  constexpr std::size_t most_lines = 500;
  constexpr std::size_t most_totals = 40;
  for (const View& view : views_of(found.paper(), true)) {
    const std::size_t count = view.lines.size();
    std::map<std::size_t, std::vector<std::size_t>> earlier;
    std::size_t tried = 0;
    for (std::size_t line = 0; line < count && count >= 3 && count <= most_lines; ++line) {
      const Role role = role_of(view.lines[line].label);
      if (role == Role::part && line + 1 < count) continue;
      if (++tried > (role == Role::perhaps_total ? 6 : most_totals)) continue;
      std::vector<std::size_t> parts =
          TotalSearch(found, view, line, readings_of(view, line, earlier)).run();
      if (!parts.empty()) earlier[line] = std::move(parts);
    }
  }
}

}  // namespace recharm::relations
