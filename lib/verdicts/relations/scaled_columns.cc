// Columns such as B = N / (ε N_total), whose constant factor the table does not print.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/verdicts/relations/trial.h"
#include "lib/verdicts/relations/view.h"

namespace recharm::relations {
namespace {

constexpr std::size_t most_inputs = 6;

// The columns of a numerator and of its divisors.
using Inputs = std::vector<std::size_t>;

class ScaledSearch {
 public:
  ScaledSearch(Found& found, const View& view, std::size_t line)
      : found_(found), view_(view), line_(line) {}

  void run() {
    const std::size_t first = line_ - std::min(line_, most_inputs);
    std::vector<Inputs> choices;
    for (std::size_t numerator = first; numerator < line_; ++numerator) {
      for (unsigned mask = 0; mask < 1U << (line_ - first); ++mask) {
        Inputs inputs{numerator};
        for (std::size_t i = first; i < line_; ++i) {
          if ((mask >> (i - first) & 1U) != 0) inputs.push_back(i);
        }
        if (std::ranges::count(inputs, numerator) == 1 &&
            (inputs.size() <= 2 || divides_by_efficiency(inputs)))
          choices.push_back(std::move(inputs));
      }
    }
    Inputs best;
    double highest = 0;
    for (const Inputs& inputs : choices) {
      // Most choices fail in their first rows.
      if (fit_of(found_, trial_of(inputs, false, 5)).held == 0) continue;
      const Fit fit = fit_of(found_, trial_of(inputs, false));
      const double score = fit.evidence - penalty_of(inputs) - 5 * static_cast<double>(fit.missed);
      if (score > highest) std::tie(best, highest) = std::pair(inputs, score);
    }
    if (!best.empty()) keep(best);
  }

 private:
  bool divides_by_efficiency(const Inputs& inputs) const {
    return std::any_of(inputs.begin() + 1, inputs.end(), [&](std::size_t input) {
      return mentions(view_.lines[input].label, {"ε", "eff"});
    });
  }

  // Any two columns that vary together agree in their first digits.
  double penalty_of(const Inputs& inputs) const {
    return divides_by_efficiency(inputs) ? 2 * static_cast<double>(inputs.size()) : 10;
  }

  // nullptr unless that cell has a value of its own.
  const Printed* operand(const Cross& cross, std::size_t line) const {
    const Printed* cell = cross.at(line);
    const bool has_value = cell != nullptr && cell->value && !cross.cells[line]->is_continued &&
                           !found_.numeral(*cell->value).is_bound;
    return has_value ? cell : nullptr;
  }

  Term value_of(const Printed& cell, bool is_spelled) const {
    return times_ten_to(cell.exponent, found_.term(cell.value.value_or(0), is_spelled));
  }

  // Each result, with its formula but for the factor.
  std::vector<Trial::Row> bare_rows(const Inputs& inputs, bool is_spelled,
                                    std::size_t most_rows) const {
    std::vector<Trial::Row> rows;
    for (const Cross& cross : view_.crosses) {
      const Printed* cell = operand(cross, line_);
      const auto is_missing = [&](std::size_t line) { return operand(cross, line) == nullptr; };
      if (cell == nullptr || std::ranges::any_of(inputs, is_missing)) continue;
      Term term = value_of(*cross.at(inputs[0]), is_spelled);
      for (std::size_t i = 1; i < inputs.size(); ++i)
        term = term / value_of(*cross.at(inputs[i]), is_spelled);
      rows.push_back({cell->value.value_or(0), times_ten_to(-cell->exponent, term)});
      if (rows.size() == most_rows) break;
    }
    return rows;
  }

  // The most precise row gives the factor, and so is not checked.
  Trial trial_of(const Inputs& inputs, bool is_spelled, std::size_t most_rows = SIZE_MAX) const {
    const std::vector<Trial::Row> rows = bare_rows(inputs, is_spelled, most_rows);
    if (rows.size() < 3) return {};
    const Trial::Row& anchor = *std::ranges::max_element(rows, {}, [&](const Trial::Row& row) {
      const Term factor = found_.term(row.id, false) / row.term;
      return factor.low > 0 ? factor.value / (factor.high - factor.low) : 0;
    });
    const Term factor = found_.term(anchor.id, is_spelled) / anchor.term;
    // Two fits of one quantity are alike without any formula.
    if (!(factor.low > 0) || (inputs.size() == 1 && std::abs(factor.value - 1) < 0.1)) return {};
    Trial trial;
    for (const Trial::Row& row : rows) {
      const double distance = found_.numeral(row.id).value - found_.numeral(anchor.id).value;
      if (row.id != anchor.id)
        trial.rows.push_back({row.id, factor * row.term, std::abs(distance) / 4});
    }
    return trial;
  }

  void keep(const Inputs& inputs) {
    Trial trial = trial_of(inputs, true);
    for (const std::size_t input : inputs) {
      trial.words += fmt::format("{}'{}'", trial.words.empty() ? "" : " over ",
                                 excerpt(view_.lines[input].label));
    }
    trial.words += ", times the factor that all rows share";
    if (!keep_rule(found_, trial, penalty_of(inputs), divides_by_efficiency(inputs))) return;
    Trial errors{Kind::column, "the propagated error of " + trial.words};
    for (const Cross& cross : view_.crosses) {
      const Printed* cell = operand(cross, line_);
      const Printed* numerator = operand(cross, inputs[0]);
      if (cell == nullptr || numerator == nullptr || cell->errors.empty() ||
          numerator->errors.empty())
        continue;
      const Term scale =
          found_.term(cell->value.value_or(0)) / found_.term(numerator->value.value_or(0));
      errors.rows.push_back({cell->errors[0].up, scale * found_.term(numerator->errors[0].up)});
    }
    keep_rule(found_, errors, 3, false);
  }

  Found& found_;
  const View& view_;
  std::size_t line_;
};

}  // namespace

void find_scaled_columns(Found& found) {
  for (const View& view : views_of(found.paper(), false)) {
    for (std::size_t line = 1; line < view.lines.size() && !view.lines_are_rows; ++line) {
      const auto is_open = [&](const Cross& cross) {
        const Printed* cell = cross.at(line);
        return cell != nullptr && cell->value && !found.relations().contains(*cell->value);
      };
      if (std::ranges::count_if(view.crosses, is_open) >= 3) ScaledSearch(found, view, line).run();
    }
  }
}

}  // namespace recharm::relations
