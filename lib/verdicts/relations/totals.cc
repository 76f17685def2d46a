// Chooses the reading of each total that its cells support best.
#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/verdicts/relations/misses.h"

namespace recharm::relations {
namespace {

using Slots = std::vector<Slot>;

// A total that follows, as a witness for the other totals of its column.
struct Peer {
  std::size_t line = 0;
  int error = Slot::value;
  Operation operation = Operation::sum;
};
using Peers = std::map<const Cross*, std::vector<Peer>>;

void add_slots(Slots& slots, const Cross& cross, const Printed& cell, const latex::Sides& sides,
               int error) {
  if (sides.up == sides.down) return slots.push_back({sides.up, &cross, error, 0, cell.exponent});
  slots.insert(slots.end(), {{sides.up, &cross, error, 1, cell.exponent},
                             {sides.down, &cross, error, -1, cell.exponent}});
}

class TotalSearch {
 public:
  TotalSearch(Found& found, const View& view, std::size_t line, std::vector<Reading> readings,
              Peers& peers)
      : found_(found),
        view_(view),
        line_(line),
        role_(role_of(view.lines[line].label)),
        readings_(std::move(readings)),
        peers_(peers) {}

  // Its parts, if it is a total.
  std::vector<std::size_t> run() {
    Slots open = values();
    const Support main = best_for(open);
    const bool is_named = role_ == Role::total || role_ == Role::average;
    const bool is_known = main.reading != nullptr &&
                          (is_named || (main.surplus() > (role_ == Role::part ? 6 : 3) &&
                                        main.held >= (role_ == Role::part ? 3 : 2) * main.missed));
    if (!is_known && role_ == Role::part) return {};
    std::map<const Cross*, const Reading*> used;
    Slots doubtful;
    // Beside cells that agree on one reading, another needs evidence of its own.
    const double least = !is_known || !main.is_witnessed() ? -HUGE_VAL : main.held >= 2 ? 3.5 : 2;
    for (Support next = is_known ? main : Support(); next.reading != nullptr;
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
    // Means beside the sums say nothing against those.
    const auto is_mean = [&](const Slot& slot) {
      return is_known && main.reading->operation == Operation::sum &&
             may_be_mean(parts_of(found_, *main.reading, slot, false), found_.numeral(slot.id));
    };
    const auto means = static_cast<std::size_t>(std::ranges::count_if(open, is_mean));
    std::set<const Cross*> slipped;
    for (const Slot& slot : open) {
      Support support = is_known ? main : lone_support(slot, open.size());
      if (!is_mean(slot)) support.missed -= std::min(support.missed, means);
      if (!judge_miss(support, slot)) continue;
      used[slot.cross] = support.reading;
      slipped.insert(slot.cross);
    }
    check_errors(used, slipped);
    return is_known ? main.reading->lines : std::vector<std::size_t>();
  }

  bool has_left_one() const { return has_left_one_; }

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

  // Uncertainties add in quadrature, but a number that has an error of its own is none.
  Operation expected_for(const Slot& slot) const {
    const Printed& cell = *slot.cross->at(line_);
    const bool is_uncertainty = (!cell.value || cell.errors.empty()) && is_about_errors_;
    return is_uncertainty ? Operation::quadrature : Operation::sum;
  }

  Support best_for(const Slots& slots, double least = -HUGE_VAL) const {
    Support best;
    double highest = -HUGE_VAL;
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
                           (reading.operation == expected_for(slots.front()) ? 0.2 : 0);
      if (score > highest) std::tie(best, highest) = std::pair(support, score);
    }
    return best;
  }

  // With no witness, the plain reading that a slip of one digit would best explain, or else the one
  // that the caption states.
  Support lone_support(const Slot& slot, std::size_t misses) const {
    const Numeral& printed = found_.numeral(slot.id);
    Support best{.missed = misses};
    double highest = -HUGE_VAL;
    const auto is_innocent = [&](const Reading& reading) {
      return reading.penalty <= 1.5 && reading.operation == expected_for(slot) &&
             holds_under(reading, slot);
    };
    if (std::ranges::any_of(readings_, is_innocent)) return best;
    for (const Reading& reading : readings_) {
      const bool is_expected =
          role_ == Role::average
              ? reading.operation == Operation::weighted_mean
              : reading.operation == expected_for(slot) || has_peer(reading, slot);
      const std::optional<Term> term = is_expected && reading.penalty <= 1
                                           ? total_of(found_, reading, slot, false)
                                           : std::nullopt;
      if (!term) continue;
      const bool is_typo =
          is_telling_typo(reading, *term, printed) || has_held_error(reading, slot);
      const bool is_stated =
          reading.lines.size() == line_ && says_quadrature(found_, view_, line_, slot);
      const double score = is_typo ? typo_evidence(*term, printed) - reading.penalty : -2;
      if ((is_typo || is_stated) && score > highest)
        std::tie(best.reading, highest) = std::pair(&reading, score);
    }
    return best;
  }

  bool has_peer(const Reading& reading, const Slot& slot) const {
    return std::ranges::any_of(peers_[slot.cross], [&](const Peer& peer) {
      return peer.line != line_ && peer.error == slot.error && peer.operation == reading.operation;
    });
  }

  Slots errors_of(const Cross& cross) const {
    const Printed& cell = *cross.at(line_);
    Slots slots;
    for (std::size_t k = 0; k < cell.errors.size() && cell.value; ++k)
      add_slots(slots, cross, cell, cell.errors[k], static_cast<int>(k));
    if (cell.aside) slots.push_back({*cell.aside, &cross, Slot::aside, 0, cell.exponent});
    return slots;
  }

  bool has_held_error(const Reading& reading, const Slot& slot) const {
    return std::ranges::any_of(errors_of(*slot.cross), [&](const Slot& error) {
      return error.error >= 0 && error.error != slot.error && found_.numeral(error.id).value != 0 &&
             holds_under(reading, error) && parts_of(found_, reading, error, false).size() >= 2;
    });
  }

  void keep(const Reading& reading, const Slot& slot) {
    const std::optional<Term> term = total_of(found_, reading, slot, true);
    const bool is_error = slot.error >= 0;
    const bool adds_squares = is_error && reading.operation == Operation::sum;
    const std::string words = (adds_squares                ? "the error, in quadrature, of "
                               : is_error                  ? "the error of "
                               : slot.error == Slot::aside ? "for the second numbers of the cells, "
                                                           : "") +
                              reading.words(view_);
    if (!term) return;
    const Numeral& printed = found_.numeral(slot.id);
    const bool is_new =
        found_.add(slot.id, {adds_squares ? Kind::quadrature : reading.kind(), *term, words,
                             fmt::format("totals of table {}", slot.cross->table)});
    if (is_new && holds(*term, printed) && evidence(*term, printed) >= 2 + reading.penalty)
      peers_[slot.cross].push_back({line_, slot.error, reading.operation});
  }

  // Whether it is a slip. It is then kept, and otherwise left with the reason.
  bool judge_miss(const Support& support, const Slot& slot, bool is_beside_slip = false) {
    const Reading* reading = support.reading;
    const std::string reason = excuse_for(
        found_, view_,
        {line_, slot, support, is_beside_slip, reading != nullptr && has_held_error(*reading, slot),
         reading != nullptr && has_peer(*reading, slot)});
    if (reason.empty() && reading != nullptr) {
      keep(*reading, slot);
      return true;
    }
    has_left_one_ = true;
    if (role_ == Role::total || support.held > 0 ||
        mentions(view_.lines[line_].label, {"weighted"}))
      found_.leave(slot.id, reason);
    return false;
  }

  // The values have shown which lines the parts are, so each reading here is a plain one.
  using ErrorSlots = std::vector<std::pair<Slot, Reading>>;

  static Reading linear(Reading reading) {
    if (reading.operation == Operation::sum) reading.operation = Operation::sum_of_sizes;
    return reading;
  }

  void check_errors(const std::map<const Cross*, const Reading*>& used,
                    const std::set<const Cross*>& slipped) {
    std::map<int, ErrorSlots> by_error;
    for (const auto& [cross, reading] : used) {
      for (const Slot& slot : errors_of(*cross))
        by_error[slot.error].emplace_back(slot, *reading).second.penalty = 0;
    }
    for (const auto& [error, slots] : by_error) check_like_errors(slots, slipped);
  }

  void check_like_errors(const ErrorSlots& slots, const std::set<const Cross*>& slipped) {
    const Reading plain;
    Support of_all{&plain};
    Support of_linear{&plain};
    std::map<std::size_t, Support> by_table;
    for (const auto& [slot, reading] : slots) {
      count(of_all, reading, slot);
      count(of_linear, linear(reading), slot);
      count(by_table.emplace(slot.cross->table, Support{&plain}).first->second, reading, slot);
    }
    const bool is_linear = of_linear.held > of_all.held + 1;
    for (const auto& [slot, in_quadrature] : slots) {
      const Reading reading = is_linear ? linear(in_quadrature) : in_quadrature;
      const Reading other = is_linear ? in_quadrature : linear(in_quadrature);
      const Support& of_table = by_table.at(slot.cross->table);
      Support support = is_linear ? of_linear : of_table.is_witnessed() ? of_table : of_all;
      support.reading = &reading;
      // A bracket is more often a share than a second total.
      if (slot.error == Slot::aside && support.evidence < 1) continue;
      if (holds_under(reading, slot)) {
        keep(reading, slot);
      } else if (!support.is_witnessed() && holds_under(other, slot)) {
        keep(other, slot);
      } else {
        judge_miss(support, slot, slipped.contains(slot.cross));
      }
    }
  }

  Found& found_;
  const View& view_;
  std::size_t line_;
  Role role_;
  std::vector<Reading> readings_;
  Peers& peers_;
  bool is_about_errors_ =
      mentions(view_.context + view_.lines[line_].label, {"uncert", "syst", "error", "quadrat"});
  bool has_left_one_ = false;
};

}  // namespace

void find_totals(Found& found) {
  constexpr std::size_t most_lines = 500;
  constexpr std::size_t most_totals = 40;
  for (const View& view : views_of(found.paper(), true)) {
    const std::size_t count = view.lines.size();
    std::map<std::size_t, std::vector<std::size_t>> earlier;
    Peers peers;
    std::vector<std::size_t> unfinished;
    std::size_t tried = 0;
    for (std::size_t line = 0; line < count && count >= 3 && count <= most_lines; ++line) {
      const Role role = role_of(view.lines[line].label);
      if (role == Role::part && line + 1 < count) continue;
      if (++tried > (role == Role::perhaps_total ? 6 : most_totals)) continue;
      TotalSearch search(found, view, line, readings_of(view, line, earlier), peers);
      std::vector<std::size_t> parts = search.run();
      if (!parts.empty()) earlier[line] = std::move(parts);
      if (search.has_left_one()) unfinished.push_back(line);
    }
    // A total further on may be the witness that was wanted.
    for (const std::size_t line : unfinished) {
      const bool has_later = earlier.upper_bound(line) != earlier.end();
      const std::map before(earlier.begin(), earlier.lower_bound(line));
      if (has_later) TotalSearch(found, view, line, readings_of(view, line, before), peers).run();
    }
  }
}

}  // namespace recharm::relations
