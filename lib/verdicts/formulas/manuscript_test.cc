// The expected values are the closed forms that the formulas spell.
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/testing/checks.h"
#include "lib/testing/draft.h"

namespace recharm::testing {
namespace {

// Its entry x is on line 4.
Draft with_formula(const std::string& formula) {
  return Draft(fmt::format(R"(values:
  x: {{formula: '{}'}}
  a: 3.0 +- 0.3 stat
  b: 4.0 +- 0.4 stat
  m: 892 +- 1 MeV
  w: 0.0508 GeV
  zero: 0.0
  angle: 30 deg
  skew: 5.7 +2.5 -2.1
  limit: {{claim: small}}
  2pi: 7
tables:
  t:
    columns: {{n: , eff: {{unit: '%'}}, gap: }}
    rows: {{one: [100, 50, 1], two: [300, 10, ~], total: [400, ~, ~]}}
)",
                           formula));
}

Quantity result_of(const std::string& formula) {
  const Draft draft = with_formula(formula);
  BOOST_TEST(draft.messages() == "");
  return draft.of("x").quantity.value_or(NAN);
}

BOOST_AUTO_TEST_CASE(operators_and_functions_mean_what_they_do_on_paper) {
  using std::numbers::pi;
  for (const auto& [formula, expected] : std::vector<std::pair<std::string, double>>{
           {"a + b * 2", 11},
           {"10 - a - b", 3},
           {"a - (b - 2)", 1},
           {"(a + b) - 1 + 2", 8},
           {"24 / a / b", 2},
           {"-a^2", -9},
           {"2^3^2", 512},
           {"2^-1", 0.5},
           {"a*-b", -12},
           {"a**2", 9},
           {"[a − 1] × b", 8},
           {"+a", 3},
           {"2pi + 1", 8},
           {"2 * pi", 2 * pi},
           {"1e-3 * a", 0.003},
           {"a * 1.5D-3 + 2d2", 200.0045},
           {"5 % * b", 0.2},
           {"m + w", 0.9428},
           {"m / MeV", 892},
           {"m - 92 MeV", 0.8},
           {"m * 3 GeV^-1", 2.676},
           {"sqrt(m) * sqrt(w) / 1 GeV", std::sqrt(0.892 * 0.0508)},
           {"max(0, m)", 0.892},
           {"sin(angle)", 0.5},
           {"tan(angle)^2", 1.0 / 3},
           {"acos(0.5) + asin(0.5)", pi / 2},
           {"atan2(-a, -a)", -0.75 * pi},
           {"atan(1)", pi / 4},
           {"ln(exp(a)) + log10(100)", 5},
           {"abs(a - b)", 1},
           {"quadrature(a, b)", 5},
           {"min(a, b, t.*.n)", 3},
           {"sum(t.*.n)", 400},
           {"sum(t.*.n * t.*.eff) / sum(t.*.n)", 0.2},
           {"sum(t.one.*)", 101.5},
           {"sum(2 * t.*.n + 1)", 802},
           {"weighted_mean(a, b)", (3 * 16 + 4 * 9) / 25.0},
           {"significance(a, b)", 2},
           {"significance(skew, 1.5)", 2},
           {"chi2_significance(9, 1)", 3},
           {"a:stat + skew:total+", 2.8},
           {"error(a + b)", 0.5},
           {"upper_error(skew) - lower_error(skew)", 0.4},
           {"error(symmetrise(skew))", 2.5},
           {"isospin(K*(892)-{K-,pi0})", 1.0 / 3},
           {"sub_decays/pi0_to_photons", 0.98823},
           // The particle table's, from the PDG's of 2024.
           {"mass(D+) - mass( D0 )", 1.86966 - 1.86484}}) {
    BOOST_TEST(near(result_of(formula).value(), expected, 1e-9), formula);
  }
}

BOOST_AUTO_TEST_CASE(errors_propagate_with_their_correlations) {
  for (const auto& [formula, expected] : std::vector<std::pair<std::string, double>>{
           {"a * b", 12 * std::hypot(0.1, 0.1)},
           {"a * value(b)", 1.2},
           {"a + a", 0.6},
           {"2^a", 8 * std::numbers::ln2 * 0.3},
           {"weighted_mean(a, b)", 0.24},
           {"atan2(a, b)", std::hypot(4 * 0.3, 3 * 0.4) / 25},
           {"asin(a / 5)", 0.06 / 0.8},
           // Which is the mean of a and b again.
           {"weighted_mean(a, (a + b) / 2)", 0.24}}) {
    BOOST_TEST(near(result_of(formula).error().mean(), expected, 1e-7), formula);
  }
  BOOST_TEST(result_of("a - a").error().mean() == 0);
}

BOOST_AUTO_TEST_CASE(a_mistake_names_its_entry_its_line_and_its_cause) {
  std::string nested = "a";
  for (int i = 0; i < 200; ++i) nested = fmt::format("abs({})", nested);
  for (const auto& [formula, cause] : std::vector<std::pair<std::string, std::string>>{
           {"angel", "unknown name 'angel'; the nearest is 'angle'"},
           {"sum(t.n)", "all its cells are t.*.n"},
           {"sqr(a)", "the nearest is 'sqrt'"},
           {"log(a)", "write ln or log10"},
           {"a:syst", "unknown error label 'syst'"},
           {"mass(D7)", "unknown particle 'D7'"},
           {"x + 1", "the cycle x -> x"},
           {"recomputed(a)", "no formula recomputes a"},
           {"a / zero", "a / zero has no value: it divides by zero"},
           {"1 / (1 / zero)", "divides by zero"},
           {"1 / 0", "divides by zero"},
           {"sum(1 / (t.*.n - 100))", "in the row 'one' has no value"},
           {"sqrt(-a)", "no finite value"},
           {"sqrt(a - 3)", "its error is not finite"},
           {"weighted_mean(a, w / GeV)", "has no weight"},
           {"m - a", "mismatched units: m is in GeV, and a is a plain number"},
           {"exp(m)", "exp needs a plain number"},
           {"m^a", "needs a plain number"},
           {"sqrt(m)", "no whole power"},
           {"t.*.n", "a whole column"},
           {"sum(t.*.n * t.*.gap)", "has the row 'two'"},
           {"limit", "no printed value"},
           {"significance(a)", "takes two arguments, not 1"},
           {"(a", "not closed"},
           {"a +", "ends too early"},
           {"a b", "an operator is missing before 'b'"},
           {"a * / b", "cannot be read at '/ b'"},
           {"1,5", "a comma"},
           {"max(1, 0,5)", "a comma stands between digits"},
           {"a > b", "cannot be read at '> b'"},
           {"`id`", "cannot be read"},
           {nested, "nested over 100 deep"}}) {
    const Draft draft = with_formula(formula);
    BOOST_TEST(contains(draft.messages(), "d.yaml:4: the formula of x: "));
    BOOST_TEST(contains(draft.messages(), cause));
    BOOST_TEST((draft.verdict("x") == Verdict::taken));
  }
}

BOOST_AUTO_TEST_CASE(a_mistake_spoils_only_what_needs_its_result) {
  const Draft draft(R"(values:
  a: {printed: 2.0, formula: b}
  b: {printed: 2.0, formula: a}
  as_printed: {printed: 4.0, formula: 2 * a}
  through: {printed: 4.0, formula: 2 * recomputed(a)}
  mass: {printed: 4.0 MeV, formula: a}
  own: {printed: 4.0 +- 0.1, formula: 40 * own:total}
)");
  BOOST_TEST(draft.faults.size() == 5U);
  BOOST_TEST(contains(draft.messages(),
                      "d.yaml:5: the formula of b: it is part of the cycle b -> a -> b"));
  BOOST_TEST(contains(draft.messages(), "d.yaml:7: the formula of through: it needs that of a"));
  BOOST_TEST(contains(draft.messages(), "its result is a plain number, and the entry is in GeV"));
  BOOST_TEST(contains(draft.messages(), "the printed digits of own:total itself"));
  BOOST_TEST((draft.verdict("as_printed") == Verdict::reproduced));
}

BOOST_AUTO_TEST_CASE(one_slip_raises_one_alarm_unless_a_result_is_used_as_recomputed) {
  const Draft draft(R"(values:
  n: 1.000
  slip: {printed: 2.100, formula: 2 * n}
  next: {printed: 6.300, formula: 3 * slip}
  unrounded: {printed: 6.300, formula: 3 * recomputed(slip)}
)");
  BOOST_TEST((draft.verdict("slip") == Verdict::differs));
  BOOST_TEST((draft.verdict("next") == Verdict::reproduced));
  BOOST_TEST((draft.verdict("unrounded") == Verdict::differs));
}

BOOST_AUTO_TEST_CASE(a_printed_error_is_propagated_or_has_a_formula_or_is_left_alone) {
  const Draft draft(R"(values:
  n: 100.0 +- 10.0 stat +- 1.0 syst
  skew: 5.7 +2.5 -2.1
  plain: {printed: 200 +- 20 +- 9, formula: 2 * n}
  own: {printed: 200 +- 20 +- 9, formula: {value: 2 * n, syst: 4.5 % * own}}
  left: {printed: 200 +- 20 +- 9, formula: {value: 2 * n, syst: ~}}
  sides: {printed: 11.4 +5.0 -4.8, formula: 2 * skew}
  flat: {printed: 11.4 +- 5.0, formula: 2 * skew}
  typo: {printed: 200 +- 20 +- 9, formula: {sytt: 9}}
)");
  BOOST_TEST((draft.verdict("plain", "stat") == Verdict::reproduced));
  BOOST_TEST((draft.verdict("plain", "syst") == Verdict::differs));
  BOOST_TEST((draft.verdict("own", "syst") == Verdict::reproduced));
  BOOST_TEST((draft.verdict("left", "syst") == Verdict::taken));
  BOOST_TEST((draft.verdict("sides", "total+") == Verdict::reproduced));
  BOOST_TEST((draft.verdict("sides", "total-") == Verdict::differs));
  BOOST_TEST((draft.verdict("flat", "total") == Verdict::approximate));
  BOOST_TEST(draft.faults.size() == 1U);
  BOOST_TEST(contains(draft.messages(), "unknown error label 'sytt'"));
}

BOOST_AUTO_TEST_CASE(formulas_of_columns_rows_and_cells_override_in_that_order) {
  const Draft draft(R"(tables:
  modes:
    columns: {signal: , tags: , efficiency: {unit: '%', formula: signal / tags}}
    row_formulas: {all: sum(modes.*.$column)}
    rows:
      kpi: [412, 1449, 28.4]
      k3pi: [380, 1944, 19.9]
      odd: [0, 10, {printed: 50, formula: ~}]
      all: [792, 3403, {printed: 23.3, formula: signal / tags}]
values:
  again: {printed: 792, formula: sum(modes.*.signal)}
)");
  BOOST_TEST(draft.messages() == "");
  for (const char* name : {"modes.kpi.efficiency", "modes.all.signal", "modes.all.tags",
                           "modes.all.efficiency", "again"}) {
    BOOST_TEST((draft.verdict(name) == Verdict::reproduced), name);
  }
  BOOST_TEST((draft.verdict("modes.k3pi.efficiency") == Verdict::differs));
  BOOST_TEST((draft.verdict("modes.odd.efficiency") == Verdict::taken));
}

BOOST_AUTO_TEST_CASE(a_tolerance_finds_an_extreme_between_the_ends_of_the_rounding) {
  const Draft draft(R"(values:
  a: 1.0
  b: 1.0
  c: 1.020
  apart: {printed: 0.090, formula: abs(a - b)}
  close: {printed: 0.000, formula: abs(a - c)}
  too_far: {printed: 0.102, formula: abs(a - b)}
)");
  BOOST_TEST((draft.verdict("apart") == Verdict::taken));
  BOOST_TEST((draft.verdict("close") == Verdict::taken));
  BOOST_TEST((draft.verdict("too_far") == Verdict::differs));
}

BOOST_AUTO_TEST_CASE(a_long_sum_has_the_rounding_of_all_its_terms_and_a_long_chain_is_checked) {
  std::string values = "values:\n  total: {printed: 500, formula: sum(t.*)}\n  x0: 0\n";
  std::string table = "tables:\n  t:\n    rows:\n";
  for (int i = 1; i <= 5000; ++i)
    values += fmt::format("  x{0}: {{printed: {0}, formula: x{1} + 1}}\n", i, i - 1);
  for (int i = 0; i < 500; ++i) table += fmt::format("      r{}: 1.0\n", i);
  const Draft draft(values + table);
  BOOST_TEST(draft.messages() == "");
  BOOST_TEST(near(draft.of("total").central().tolerance.value_or(Tolerance()).total(),
                  0.5 + 500 * 0.05, 1e-9));
  BOOST_TEST((draft.verdict("x5000") == Verdict::reproduced));
}

BOOST_AUTO_TEST_CASE(each_usual_suspect_is_named_and_changes_no_verdict) {
  for (const auto& [printed, change] : std::vector<std::pair<std::string, std::string>>{
           {"2499", "after division by B(pi0 -> gamma gamma) = 98.823 %"},
           {"2529", "after division by the square of B(pi0 -> gamma gamma) = 98.823 %"},
           {"1709", "after multiplication by B(KS -> pi+ pi-) = 69.20 %"},
           {"7410", "after multiplication by 3 (an isospin factor)"},
           {"2.470", "after division by 10^3 (a unit, or a power of ten)"},
           {"-2470", "with the opposite sign"},
           {"2740", "if the printed 2740 stood for 2470"},
           {"2506", "if the 1235 of n stood for 1253"},
           {"2000", ""},
           {"2600", ""}}) {
    const Draft draft(
        fmt::format("values:\n  n: 1235\n  x: {{printed: {}, formula: 2 * n}}", printed));
    BOOST_TEST((draft.verdict("x") == Verdict::differs));
    const Hint hint = hint_for(draft.ledger, draft.of("x").central());
    BOOST_TEST(near(hint.factor.value_or(0), std::stod(printed) / 2470));
    std::string changes;
    for (const Suspect& suspect : hint.suspects) changes += suspect.change;
    BOOST_TEST(changes == change);
  }
}

BOOST_AUTO_TEST_CASE(formulas_that_stand_for_too_many_terms_stop_the_file) {
  std::string rows;
  for (int i = 0; i < 800; ++i) rows += fmt::format("      r{}: [1, 1]\n", i);
  BOOST_TEST(throws<InputError>(
      [&] {
        Draft("tables:\n  t:\n    columns: {x: , y: {formula: sum(t.*.x)}}\n    rows:\n" + rows);
      },
      "d.yaml:5: the formulas pass the limit of 500000 terms"));
}

}  // namespace
}  // namespace recharm::testing
