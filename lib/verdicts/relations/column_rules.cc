// Tries small formulas between the lines of a table, and keeps one where chance cannot explain it.
#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/verdicts/relations/readings.h"
#include "lib/verdicts/relations/trial.h"

namespace recharm::relations {
namespace {

// A cell as the input of a formula.
struct Operand {
  Term value;
  Terms errors;   // Of an asymmetric one, its upper side.
  int count = 0;  // The value, if it is a small whole number.
};

using Operands = const std::vector<const Operand*>&;

Term deviation(Operands x, std::size_t most_errors) {
  Terms errors;
  for (const Operand* one : x)
    errors.insert(errors.end(), one->errors.begin(),
                  one->errors.begin() +
                      static_cast<std::ptrdiff_t>(std::min(most_errors, one->errors.size())));
  return errors.empty() ? Term(NAN, false) : (x[0]->value - x[1]->value) / quadrature(errors);
}

enum class Errors : std::uint8_t { none, absolute, relative };

struct Rule {
  const char* words;  // With a place for the label of each input.
  std::size_t inputs;
  Term (*formula)(Operands);
  Kind kind = Kind::column;
  Errors errors = Errors::none;
  bool has_scale = false;  // Whether units may bring in a power of ten.
};

// The simplest come first, and win a tie.
constexpr auto rules = std::to_array<Rule>({
    {"the root of twice '{}'", 1, [](Operands x) { return sqrt(2 * abs(x[0]->value)); },
     Kind::significance},
    {"the root of '{}'", 1, [](Operands x) { return sqrt(abs(x[0]->value)); }},
    {"the one-sided significance of '{}'", 1,
     [](Operands x) { return p_significance(x[0]->value); }, Kind::significance},
    {"the two-sided significance of '{}'", 1,
     [](Operands x) { return p_significance(0.5 * x[0]->value); }, Kind::significance},
    {"'{}' over its error", 1,
     [](Operands x) {
       return x[0]->errors.empty() ? Term(NAN, false) : abs(x[0]->value) / quadrature(x[0]->errors);
     },
     Kind::significance},
    {"the relative error of '{}'", 1,
     [](Operands x) {
       return x[0]->errors.empty() ? Term(NAN, false) : x[0]->errors[0] / abs(x[0]->value);
     },
     Kind::ratio, Errors::none, true},
    {"'{}' less '{}'", 2, [](Operands x) { return x[0]->value - x[1]->value; }, Kind::column,
     Errors::absolute},
    {"the distance of '{}' from '{}'", 2, [](Operands x) { return abs(x[0]->value - x[1]->value); },
     Kind::column, Errors::absolute},
    {"'{}' plus '{}'", 2, [](Operands x) { return x[0]->value + x[1]->value; }, Kind::sum,
     Errors::absolute},
    {"'{}' and '{}' in quadrature", 2,
     [](Operands x) { return quadrature({x[0]->value, x[1]->value}); }, Kind::quadrature},
    {"'{}' over '{}'", 2, [](Operands x) { return x[0]->value / x[1]->value; }, Kind::column,
     Errors::relative, true},
    {"'{}' times '{}'", 2, [](Operands x) { return x[0]->value * x[1]->value; }, Kind::column,
     Errors::relative, true},
    {"the share of '{}' beside '{}'", 2, [](Operands x) { return share(x[0]->value, x[1]->value); },
     Kind::ratio, Errors::none, true},
    {"the relative change of '{}' from '{}'", 2,
     [](Operands x) { return x[0]->value / x[1]->value - Term(1, true); }, Kind::column,
     Errors::none, true},
    {"the relative change to '{}' from '{}', with the other sign", 2,
     [](Operands x) { return Term(1, true) - x[0]->value / x[1]->value; }, Kind::column,
     Errors::none, true},
    {"the relative distance of '{}' from '{}'", 2,
     [](Operands x) { return abs(x[0]->value / x[1]->value - Term(1, true)); }, Kind::column,
     Errors::none, true},
    {"'{}' over the root of '{}'", 2, [](Operands x) { return x[0]->value / sqrt(x[1]->value); },
     Kind::significance},
    {"'{}' over the root of its sum with '{}'", 2,
     [](Operands x) { return x[0]->value / sqrt(x[0]->value + x[1]->value); }, Kind::significance},
    {"the pull of '{}' against '{}'", 2, [](Operands x) { return deviation(x, 8); },
     Kind::significance},
    {"the tension of '{}' with '{}'", 2, [](Operands x) { return abs(deviation(x, 8)); },
     Kind::significance},
    {"the tension of '{}' with '{}' by their first errors", 2,
     [](Operands x) { return abs(deviation(x, 1)); }, Kind::significance},
    {"the significance of twice '{}' for '{}' degrees of freedom", 2,
     [](Operands x) { return chi2_significance(2 * abs(x[0]->value), x[1]->count); },
     Kind::significance},
    {"the significance of '{}' for '{}' degrees of freedom", 2,
     [](Operands x) { return chi2_significance(abs(x[0]->value), x[1]->count); },
     Kind::significance},
    {"'{}' over '{}' and over '{}'", 3,
     [](Operands x) { return x[0]->value / (x[1]->value * x[2]->value); }, Kind::column,
     Errors::relative, true},
    {"'{}' times '{}' over '{}'", 3,
     [](Operands x) { return x[0]->value * x[1]->value / x[2]->value; }, Kind::column,
     Errors::relative, true},
    {"'{}' less '{}', over '{}'", 3,
     [](Operands x) { return (x[0]->value - x[1]->value) / x[2]->value; }, Kind::column,
     Errors::none, true},
});

bool is_announced(const Rule& rule, const std::string& label) {
  if (rule.kind == Kind::significance)
    return mentions(label, {"signif", "deviat", "pull", "tension", "√"});
  if (mentions(rule.words, {" less '", "distance", "change"}))
    return rule.inputs == 2 && mentions(label, {"diff", "shift", "bias", "change", "ratio", "Δ"});
  return rule.inputs == 2 && mentions(rule.words, {" over ", "share"}) &&
         mentions(label, {"ratio", "purity", "frac", "effic"});
}

class RuleSearch {
 public:
  RuleSearch(Found& found, const View& view) : found_(found), view_(view) {
    for (const bool is_spelled : {false, true}) {
      operands_.at(static_cast<std::size_t>(is_spelled)) =
          transformed(view.crosses, [&](const Cross& cross) {
            return transformed(cross.cells, [&](const latex::Cell* cell) {
              return operand_of(*cell, is_spelled);
            });
          });
    }
  }

  void run() {
    const std::size_t count = view_.lines.size();
    // Of a = b / c and b = a c, the one whose result is named so, or else stands last.
    std::vector<std::size_t> order(count);
    std::iota(order.rbegin(), order.rend(), 0);
    const auto is_input = [&](std::size_t line) {
      return !mentions(view_.lines[line].label, {"diff", "ratio", "signif", "purity", "pull",
                                                 "deviat", "total", "frac", "shift", "bias", "Δ"});
    };
    for (const std::size_t line : sorted_by(order, is_input)) {
      const auto is_open = [&](const Cross& cross) {
        const Printed* cell = cross.at(line);
        return cell != nullptr && cell->value && !found_.relations().contains(*cell->value);
      };
      if (std::ranges::count_if(view_.crosses, is_open) < 2) continue;
      search(line);
      for (std::size_t input = 0; input < count && !view_.lines_are_rows; ++input) {
        if (input != line) try_cumulative(line, input);
      }
    }
  }

 private:
  std::optional<Operand> operand_of(const latex::Cell& cell, bool is_spelled) const {
    if (!cell.number || !cell.number->value || cell.is_continued) return std::nullopt;
    const Numeral& value = found_.numeral(*cell.number->value);
    if (value.is_bound) return std::nullopt;
    const auto term = [&, exponent = cell.number->exponent](NumeralId id) {
      return times_ten_to(exponent, found_.term(id, is_spelled));
    };
    return Operand{
        term(*cell.number->value),
        transformed(cell.number->errors, [&](const latex::Sides& sides) { return term(sides.up); }),
        value.decimals() == 0 && std::abs(value.value) <= 100
            ? static_cast<int>(std::abs(value.value))
            : 0};
  }

  struct Choice {
    const Rule* rule = nullptr;
    std::vector<std::size_t> lines;
    int exponent = 0;
  };

  // The cells of one cross, or none if it lacks one.
  std::vector<const Operand*> inputs_in(std::size_t cross, std::size_t line, const Choice& choice,
                                        bool is_spelled) const {
    const auto& cells = operands_.at(static_cast<std::size_t>(is_spelled))[cross];
    std::vector<const Operand*> inputs;
    if (!cells[line]) return inputs;
    for (const std::size_t input : choice.lines) {
      const std::optional<Operand>& cell = cells[input];
      if (!cell) return {};
      inputs.push_back(&*cell);
    }
    return inputs;
  }

  // It gives up, with no rows, once the first of them have missed.
  Trial trial_of(std::size_t line, Choice& choice, bool is_spelled) const {
    Trial trial{choice.rule->kind};
    std::size_t held = 0;
    for (std::size_t i = 0; i < view_.crosses.size(); ++i) {
      const std::vector<const Operand*> inputs = inputs_in(i, line, choice, is_spelled);
      if (inputs.empty()) continue;
      const Printed& cell = *view_.crosses[i].at(line);
      const NumeralId id = cell.value.value_or(0);
      const Numeral& printed = found_.numeral(id);
      const Term bare = times_ten_to(-cell.exponent, choice.rule->formula(inputs));
      const double power = std::round(std::log10(printed.value / bare.value));
      if (choice.rule->has_scale && held == 0 && !is_spelled && std::abs(power) <= 12)
        choice.exponent = static_cast<int>(power);
      const Term term = times_ten_to(choice.exponent, bare);
      const auto distance = [&](const Operand* input) {
        const double ratio = printed.value / input->value.value;
        const double scale =
            choice.rule->has_scale && ratio > 0 ? std::pow(10, std::round(std::log10(ratio))) : 1;
        return std::abs(printed.value - scale * input->value.value);
      };
      // Three neighbours that lie near it give it in many ways, if all vary smoothly.
      if (inputs.size() == 3 &&
          std::ranges::max(transformed(inputs, distance)) < 0.25 * std::abs(printed.value) &&
          !is_spelled)
        continue;
      held += static_cast<std::size_t>(holds(term, printed));
      trial.rows.push_back({id, term,
                            choice.rule->kind == Kind::significance
                                ? HUGE_VAL
                                : std::ranges::min(transformed(inputs, distance))});
      if (!is_spelled && trial.rows.size() > 2 * held + 1) return {};
    }
    return trial;
  }

  void search(std::size_t line) {
    const std::size_t count = view_.lines.size();
    // In a wide table, a result stands near its inputs.
    const auto is_near = [&](std::size_t input, std::size_t reach) {
      return input != line && input + reach >= line && input <= line + reach;
    };
    Choice best;
    double highest = 0;
    double trials = 0;
    const auto consider = [&](Choice choice) {
      trials += choice.rule->has_scale ? 5 : 1;
      const Fit fit = fit_of(found_, trial_of(line, choice, false));
      const double score =
          fit.evidence - 2 * static_cast<double>(choice.lines.size()) -
          static_cast<double>(fit.missed) +
          (fit.evidence > 0 && is_announced(*choice.rule, view_.lines[line].label) ? 6 : 0);
      if (score > highest + 0.5) std::tie(best, highest) = std::pair(choice, score);
    };
    for (const Rule& rule : rules) {
      const std::size_t reach = rule.inputs == 3 ? 4 : view_.lines_are_rows && count > 12 ? 3 : 8;
      std::vector<std::size_t> near;
      for (std::size_t i = line - std::min(line, reach); i < std::min(count, line + reach + 1);
           ++i) {
        if (is_near(i, reach)) near.push_back(i);
      }
      if (rule.inputs == 3 && count > 12) continue;
      for (const std::size_t a : near) {
        if (rule.inputs == 1) consider({&rule, {a}});
        for (const std::size_t b : near) {
          if (rule.inputs == 2 && a != b) consider({&rule, {a, b}});
          for (std::size_t c = 0; c < near.size() && rule.inputs == 3; ++c) {
            if (a != b && a != near[c] && b != near[c]) consider({&rule, {a, b, near[c]}});
          }
        }
      }
    }
    if (best.rule == nullptr) return;
    // A head that names the formula leaves few to choose from.
    const double penalty = is_announced(*best.rule, view_.lines[line].label)
                               ? std::log(static_cast<double>(count)) + 1
                               : std::log(trials) + 6;
    Trial trial = trial_of(line, best, true);
    std::vector<std::string> names =
        transformed(best.lines, [&](std::size_t i) { return excerpt(view_.lines[i].label); });
    names.resize(3);
    trial.words = fmt::format(fmt::runtime(best.rule->words), names[0], names[1], names[2]);
    if (keep_rule(found_, trial, penalty) && best.rule->errors != Errors::none)
      try_errors(line, best, trial.words);
  }

  // From the first errors of all inputs, or of the first input alone.
  void try_errors(std::size_t line, const Choice& choice, const std::string& words) {
    for (const std::size_t used : {choice.lines.size(), std::size_t{1}}) {
      Trial trial{Kind::column, "the propagated error of " + words};
      for (std::size_t i = 0; i < view_.crosses.size(); ++i) {
        const std::vector<const Operand*> inputs = inputs_in(i, line, choice, true);
        const Printed* cell = view_.crosses[i].at(line);
        if (inputs.empty() || cell->errors.empty()) continue;
        const bool is_relative = choice.rule->errors == Errors::relative;
        Terms parts;
        for (std::size_t k = 0; k < used; ++k) {
          if (!inputs[k]->errors.empty())
            parts.push_back(is_relative ? inputs[k]->errors[0] / inputs[k]->value
                                        : inputs[k]->errors[0]);
        }
        if (parts.empty()) continue;
        const Term error = is_relative
                               ? abs(found_.term(cell->value.value_or(0))) * quadrature(parts)
                               : times_ten_to(-cell->exponent, quadrature(parts));
        trial.rows.emplace_back(cell->errors[0].up, error);
      }
      if (keep_rule(found_, trial, 3, false)) return;
    }
  }

  void try_cumulative(std::size_t line, std::size_t input) {
    for (const bool is_upwards : {true, false}) {
      const std::string words =
          fmt::format("the running sum of '{}' from the {}", excerpt(view_.lines[input].label),
                      is_upwards ? "foot" : "top");
      Trial values{Kind::sum, words};
      Trial errors{Kind::quadrature, "the errors in quadrature, for " + words};
      Terms parts;
      Terms error_parts;
      for (std::size_t step = 0; step < std::min<std::size_t>(view_.crosses.size(), 100); ++step) {
        const std::size_t i = is_upwards ? view_.crosses.size() - 1 - step : step;
        const std::vector<const Operand*> inputs = inputs_in(i, line, {nullptr, {input}}, true);
        if (inputs.empty()) continue;
        const Printed& cell = *view_.crosses[i].at(line);
        parts.push_back(inputs[0]->value);
        values.rows.emplace_back(cell.value.value_or(0), sum(parts));
        if (values.rows.size() == 3 && fit_of(found_, values).missed > 1) break;
        if (inputs[0]->errors.empty() || cell.errors.empty()) continue;
        error_parts.push_back(inputs[0]->errors[0]);
        errors.rows.emplace_back(cell.errors[0].up, quadrature(error_parts));
      }
      if (values.rows.size() > 3 && keep_rule(found_, values, 9)) keep_rule(found_, errors, 3);
    }
  }

  Found& found_;
  const View& view_;
  std::array<std::vector<std::vector<std::optional<Operand>>>, 2>
      operands_;  // Unspelled, then spelled.
};

// For the number in brackets behind the value of a cell, as in `35 [10 %]`.
template <typename Formula>
void add_aside(Trial& trial, const Found& found, const Printed* cell, const Formula& formula) {
  if (cell != nullptr && cell->aside && cell->value && !found.relations().contains(*cell->aside))
    trial.rows.push_back(
        {*cell->aside, formula(times_ten_to(cell->exponent, found.term(*cell->value)))});
}

// Lines of one label in all tables are witnesses for each other.
void try_significances_in_brackets(Found& found, const std::vector<View>& views) {
  for (const bool is_one_sided : {true, false}) {
    std::map<std::string, Trial> by_label;
    for (const View& view : views) {
      for (const Cross& cross : view.crosses) {
        for (std::size_t line = 0; line < view.lines.size(); ++line) {
          if (cross.at(line) == nullptr || !cross.at(line)->aside) continue;
          add_aside(by_label[view.lines[line].label], found, cross.at(line),
                    [&](const Term& p) { return p_significance(is_one_sided ? p : 0.5 * p); });
        }
      }
    }
    for (auto& [label, trial] : by_label) {
      trial.kind = Kind::significance;
      trial.words =
          fmt::format("the {}-sided significance of the p-value", is_one_sided ? "one" : "two");
      keep_rule(found, trial, 2);
    }
  }
}

void try_shares_in_brackets(Found& found, const View& view) {
  const std::size_t count = view.lines.size();
  for (std::size_t line = 0; line < count; ++line) {
    if (line > 1 && line + 2 < count && role_of(view.lines[line].label) != Role::total) continue;
    Trial trial{Kind::ratio,
                fmt::format("the share of '{}', in per cent", excerpt(view.lines[line].label))};
    for (const Cross& cross : view.crosses) {
      const Printed* whole = cross.at(line);
      for (std::size_t part = 0; part < count && whole != nullptr && whole->value; ++part) {
        add_aside(trial, found, cross.at(part), [&](const Term& value) {
          return times_ten_to(2 - whole->exponent, value / found.term(whole->value.value_or(0)));
        });
      }
    }
    keep_rule(found, trial, 3);
  }
}

}  // namespace

void find_column_rules(Found& found) {
  constexpr std::size_t most_lines = 100;
  for (const View& view : views_of(found.paper(), false)) {
    if (view.lines.size() > most_lines) continue;
    RuleSearch(found, view).run();
  }
  const std::vector<View> pooled = views_of(found.paper(), true);
  try_significances_in_brackets(found, pooled);
  for (const View& view : pooled) {
    if (view.lines.size() <= most_lines) try_shares_in_brackets(found, view);
  }
}

}  // namespace recharm::relations
