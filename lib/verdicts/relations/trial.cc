#include "lib/verdicts/relations/trial.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/transformed.h"
#include "lib/verdicts/relations/readings.h"

namespace recharm::relations {

// A value that stands in the column twice is no new evidence, and nor is a column that hardly varies.
Fit fit_of(const Found& found, const Trial& trial) {
  Fit fit;
  if (trial.rows.empty()) return fit;
  std::vector<double> values =
      transformed(trial.rows, [&](const Trial::Row& row) { return found.numeral(row.id).value; });
  const auto [least, most] = std::ranges::minmax(values);
  std::ranges::sort(values, {}, [](double value) { return std::abs(value); });
  const double usual = std::abs(values[values.size() / 2]);
  std::set<double> seen;
  for (const auto& [id, term, novelty] : trial.rows) {
    const Numeral& printed = found.numeral(id);
    const bool is_held = holds(term, printed);
    ++(is_held ? fit.held : fit.missed);
    if (!is_held || !seen.insert(term.value).second) continue;
    const double spread = seen.size() == 1 ? HUGE_VAL : 2 * (most - least);
    fit.evidence += evidence(
        term, printed, std::min({spread, 4 * novelty, std::max(std::abs(printed.value), usual)}));
  }
  return fit;
}

bool keep_rule(Found& found, const Trial& trial, double penalty, bool may_slip) {
  const Fit fit = fit_of(found, trial);
  if (fit.evidence < penalty || fit.held < 2 * fit.missed) return false;
  bool is_kept = false;
  const bool is_certain = may_slip && fit.evidence > penalty + 4 && fit.held >= 5 * fit.missed;
  for (const auto& [id, term, novelty] : trial.rows) {
    const Numeral& printed = found.numeral(id);
    const bool is_slip = is_certain && is_one_digit_off(term, printed) &&
                         (fit.missed == 1 || gap(term, printed) > 1) &&
                         std::abs(printed.value - term.value) > term.high - term.low &&
                         role_of(printed.what) != Role::average &&
                         !mentions(found.paper().tables[printed.table].caption,
                                   {"correction", "corrected for", "factor", "except", "divided by",
                                    "sub-decay", "subdecay"});
    if (holds(term, printed) || is_slip) {
      is_kept = found.add(id, {trial.kind, term, trial.words,
                               fmt::format("{} in table {}", trial.words, printed.table)}) ||
                is_kept;
    } else if (is_kept || is_certain) {
      found.leave(
          id, "the other rows are " + trial.words + ", but this one may have a rule of its own");
    }
  }
  return is_kept;
}

}  // namespace recharm::relations
