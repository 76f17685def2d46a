// When a number differs, and when nothing is decided. The expected values are closed forms, worked
// out in the comments.
#include <cmath>
#include <random>

#include <fmt/core.h>

#include "lib/testing/checks.h"
#include "lib/testing/draft.h"

namespace recharm::testing {
namespace {

std::string_view verdict_of(const std::string& values, const std::string& printed,
                            const std::string& formula, const std::string& label = "",
                            const std::string& more = "") {
  const Draft draft(fmt::format("values: {{{}, x: {{printed: '{}', formula: '{}'}}}}\n{}", values,
                                printed, formula, more));
  BOOST_TEST(draft.messages() == "");
  return to_string(draft.verdict("x", label));
}

Draft column_of(const std::string& rows, const std::string& total, const std::string& head = "") {
  return Draft(fmt::format(
      "tables:\n  t:\n    {}\n    rows: {{{}, total: {{printed: '{}', formula: quadrature(t.*)}}}}",
      head, rows, total));
}

// 0.5 and 1.3 give 1.393, and at most 1.459 with all three at the top of their rounding.
BOOST_AUTO_TEST_CASE(a_bare_number_has_the_unit_and_the_precision_of_its_column) {
  const std::string rows = "a: 0.5 %, b: 1.3 %, c: 0";
  BOOST_TEST((column_of(rows, "41 %").verdict("t.total") == Verdict::differs));
  BOOST_TEST((column_of(rows, "1.45 %").verdict("t.total") == Verdict::reproduced));
  BOOST_TEST((column_of(rows, "1.47 %").verdict("t.total") == Verdict::differs));
  BOOST_TEST((column_of("a: 0.5, b: 1.3, c: 0", "1.47", "unit: '%'").verdict("t.total") ==
              Verdict::differs));
  for (const char* total : {"2.4 %", "2.4", "0.024"}) {
    const Draft draft = column_of("a: 0.5 %, b: 1.3, c: 2", total);
    BOOST_TEST(near(draft.value("t.total"), std::hypot(0.005, 0.013, 0.02)));
    BOOST_TEST((draft.verdict("t.total") == Verdict::reproduced), total);
  }
  BOOST_TEST((column_of("a: 0.5 %, b: 1.3, c: 2", "2.8 %").verdict("t.total") == Verdict::differs));
  // No cell has three digits, so 12 may stand for 12.4.
  BOOST_TEST(
      (column_of("a: 0.5, b: 1.3, c: 12", "12.5").verdict("t.total") == Verdict::reproduced));
  BOOST_TEST(near(column_of("a: 3.0 MeV, b: 4.0, c: 0", "5.0").value("t.total"), 0.005));
  BOOST_TEST(contains(column_of("a: 0.5 %, b: 1.3 %, c: 0.007", "1.6 %").messages(),
                      "could be 0.007 % or 0.7 %"));
  BOOST_TEST(verdict_of("a: 0.5 %, b: 1.3 %, c: 0", "41 %", "quadrature(a, b, c)") == "differs");
}

BOOST_AUTO_TEST_CASE(a_zero_has_the_precision_of_its_table_however_its_row_is_added_up) {
  for (const char* formula : {"sqrt(a^2 + b^2 + c^2)", "quadrature(t.$row.*)"}) {
    const Draft draft(fmt::format(R"(tables:
  t:
    columns: {{a: , b: , c: , total: {{formula: '{}'}}}}
    rows: {{one: [0.11, 0.12, 0, 0.50], two: [0, 0, 1, 1.4], three: [0.51, 1.32, 0, 1.42]}}
)",
                                  formula));
    BOOST_TEST((draft.verdict("t.one.total") == Verdict::differs), formula);
    BOOST_TEST((draft.verdict("t.two.total") == Verdict::differs), formula);
    BOOST_TEST((draft.verdict("t.three.total") == Verdict::reproduced), formula);
  }
  // Where most are estimates of one digit, they may be 4.4, 3.4 and 2.4.
  BOOST_TEST((column_of("a: 4, b: 3, c: 2, d: 0.5, e: 1.5", "6.2").verdict("t.total") ==
              Verdict::reproduced));
}

BOOST_AUTO_TEST_CASE(a_cell_may_be_a_dash_or_carry_the_sign_of_an_error) {
  const Draft draft =
      column_of(R"(a: ± 3.0, b: '$\pm 4.0$', c: '--', d: —, e: negl., f: '$\cdots$')", "5.0");
  BOOST_TEST(draft.messages() == "");
  BOOST_TEST(near(draft.value("t.total"), 5));
}

BOOST_AUTO_TEST_CASE(a_limit_is_held_against_the_limit_that_it_comes_from) {
  const auto limit = [](const char* printed) {
    return verdict_of("n: < 5.300, e: 0.3000", printed, "n / e");
  };
  BOOST_TEST(limit("< 17.7") == "reproduced");
  BOOST_TEST(limit("< 177") == "differs");
  BOOST_TEST(verdict_of("n: < 5.290, e: 0.3000", "< 17.7", "n / e") == "approximate");
  // This only says that it is small.
  BOOST_TEST(verdict_of("n: 0.012, e: 0.30", "< 0.1", "n / e") == "reproduced");
}

BOOST_AUTO_TEST_CASE(cells_of_different_quantities_keep_their_own_units) {
  const Draft draft(R"(tables:
  t:
    columns: {e: , mu: , ratio: {formula: mu / e}}
    rows: {yield: [1270, 731, 0.576], efficiency: [9.45 %, 14.12 %, 1.494]}
values:
  produced: {printed: 13439, formula: t.yield.e / t.efficiency.e}
)");
  for (const char* name : {"t.yield.ratio", "t.efficiency.ratio", "produced"})
    BOOST_TEST((draft.verdict(name) == Verdict::reproduced), name);
}

// The denominator runs from -0.06 to 0.14, so its inverse lies above 7.14 or below -16.7.
BOOST_AUTO_TEST_CASE(a_pole_allows_both_its_sides_and_not_what_lies_between) {
  const std::string values = "b: 1.0, c: 0.0";
  for (const char* possible : {"25.0", "7.2", "1000", "-17.0"})
    BOOST_TEST(verdict_of(values, possible, "1 / (1.04 - b - c)") == "taken", possible);
  for (const char* impossible : {"7.0", "2.5", "0.0", "-16.0"})
    BOOST_TEST(verdict_of(values, impossible, "1 / (1.04 - b - c)") == "differs", impossible);
}

// 0.52^2 - 0.5^2 may be anything from below zero to 0.525^2 - 0.45^2 = 0.2704^2.
BOOST_AUTO_TEST_CASE(a_root_reaches_the_edge_of_its_domain) {
  const auto root = [](const char* printed) {
    return verdict_of("a: 0.52, b: 0.5", printed, "sqrt(a^2 - b^2)");
  };
  BOOST_TEST(root("0.000") == "taken");
  BOOST_TEST(root("0.270") == "taken");
  BOOST_TEST(root("0.272") == "differs");
  BOOST_TEST(verdict_of("a: 0.0, b: 0.0", "0.002", "a * b") != "differs");
}

BOOST_AUTO_TEST_CASE(a_phase_is_the_same_a_turn_further_and_across_the_cut) {
  BOOST_TEST(verdict_of("a: -10.0 deg", "350.0 deg", "a") == "reproduced");
  BOOST_TEST(verdict_of("a: -10.0 deg", "351.0 deg", "a") == "differs");
  // Within asin(0.05) = 2.9 deg of half a turn.
  const auto phase = [](const char* printed) {
    return verdict_of("im: 0.0, re: -1.00", printed, "atan2(im, re)");
  };
  BOOST_TEST(phase("178 deg") == "reproduced");
  BOOST_TEST(phase("-178 deg") == "reproduced");
  BOOST_TEST(phase("18 deg") == "differs");
}

BOOST_AUTO_TEST_CASE(a_small_number_is_checked_if_its_digits_or_its_error_are_as_coarse) {
  BOOST_TEST(verdict_of("a: 892, b: 892", "0.35", "a - b") == "taken");
  BOOST_TEST(verdict_of("a: 892, b: 892", "0", "a - b") == "reproduced");
  BOOST_TEST(verdict_of("a: 892 +- 4, b: 892 +- 3", "0.4 +- 5.0", "a - b") == "reproduced");
}

// The author's arithmetic is written out here. Its inputs are near a zero, a pole or a kink as often
// as not, and have one to three decimals.
BOOST_AUTO_TEST_CASE(a_gross_slip_is_never_reproduced_and_a_true_number_never_differs) {
  using Truth = double (*)(double, double, double);
  const std::vector<std::pair<const char*, Truth>> formulas{
      {"quadrature(a, b, c)", [](double a, double b, double c) { return std::hypot(a, b, c); }},
      {"abs(a - b) * c", [](double a, double b, double c) { return std::abs(a - b) * c; }},
      {"c / (a - b)", [](double a, double b, double c) { return c / (a - b); }},
      {"max(a, b) - min(b, c)",
       [](double a, double b, double c) { return std::max(a, b) - std::min(b, c); }},
      {"sqrt(abs(a^2 - b^2)) + c",
       [](double a, double b, double c) { return std::sqrt(std::abs(a * a - b * b)) + c; }},
      {"tan(a) * b * c", [](double a, double b, double c) { return std::tan(a) * b * c; }},
      {"a * b / c", [](double a, double b, double c) { return a * b / c; }}};
  std::mt19937 random(1);
  const auto uniform = [&] { return (static_cast<double>(random()) + 0.5) / 0x1p32; };
  int slips = 0;
  int caught = 0;
  for (std::size_t trial = 0; trial < 700; ++trial) {
    const auto& [formula, truth] = formulas[trial % formulas.size()];
    const double a = 2 * uniform();
    const double b = a + (uniform() - 0.5) * (trial % 2 == 0 ? 0.1 : 2);
    const double c = std::pow(uniform(), 3);
    const auto rounded = [&](double x) { return fmt::format("{:.{}f}", x, 1 + random() % 3); };
    const std::string values =
        fmt::format("a: {}, b: {}, c: {}", rounded(a), rounded(b), rounded(c));
    const double result = truth(a, b, c);
    const Draft draft(fmt::format(
        "values: {{{0}, true_one: {{printed: {1:.2e}, formula: '{4}'}}, high: {{printed: {2:.2e}, "
        "formula: '{4}'}}, low: {{printed: {3:.2e}, formula: '{4}'}}}}",
        values, result, 10 * result, result / 10, formula));
    // A printed zero that is divided by is a fault of the file.
    if (!draft.faults.empty() || result == 0) continue;
    BOOST_TEST_CONTEXT(formula << " with " << values << ", which is " << result) {
      BOOST_TEST((draft.verdict("true_one") != Verdict::differs));
      for (const char* slip : {"high", "low"}) {
        const Verdict verdict = draft.verdict(slip);
        BOOST_TEST((verdict == Verdict::differs || verdict == Verdict::taken), slip);
        ++slips;
        caught += verdict == Verdict::differs ? 1 : 0;
      }
    }
  }
  // The rest have inputs that are too coarse to tell.
  BOOST_TEST(caught > 0.8 * slips);
}

BOOST_AUTO_TEST_CASE(zeros_that_only_fill_are_no_slip) {
  BOOST_TEST(verdict_of("n: 12345 +- 412", "12300 +- 400", "n") == "reproduced");
  BOOST_TEST(verdict_of("n: 12345 +- 412", "12300 +- 400", "n", "total") == "reproduced");
  BOOST_TEST(verdict_of("n: 12300 +- 400", "24690 +- 824", "2 * n") == "reproduced");
  BOOST_TEST(verdict_of("n: 12345 +- 412", "12300 +- 412", "n") == "differs");
  BOOST_TEST(verdict_of("n: 12345 +- 412", "12200 +- 400", "n") == "differs");
  BOOST_TEST(verdict_of("n: 12345", "12300", "n") == "approximate");
  BOOST_TEST(verdict_of("n: 12345", "10000", "n") == "differs");
  BOOST_TEST(verdict_of("n: 12300", "24691", "2 * n") == "reproduced");
  BOOST_TEST(verdict_of("n: 2000", "4011", "2 * n") == "differs");
}

// The systematic errors move the ratio by 0.00739 and by 0.00675.
const std::string two_rates = "a: 0.619 +- 0.004 +- 0.010, b: 1.354 +- 0.004 +- 0.020";

std::string correlated(const std::string& coefficient) {
  return "correlations: {c: {between: [a, b], errors: syst, coefficient: " + coefficient + "}}";
}

BOOST_AUTO_TEST_CASE(an_error_that_some_correlation_explains_is_no_slip) {
  const auto syst = [](const std::string& error, const std::string& more = "") {
    return verdict_of(two_rates, "0.457 +- 0.004 +- " + error, "a / b", "syst", more);
  };
  BOOST_TEST(syst("0.010") == "reproduced");
  BOOST_TEST(syst("0.004") == "approximate");
  BOOST_TEST(syst("0.014") == "approximate");
  BOOST_TEST(syst("0.016") == "differs");
  BOOST_TEST(syst("0.004", correlated("0")) == "differs");
  BOOST_TEST(syst("0.004", correlated("0.84")) == "reproduced");
  BOOST_TEST(syst("0.010", correlated("0.84")) == "differs");
  // No correlation lets an error of 1 % cancel one of 10 %.
  BOOST_TEST(verdict_of("a: 1.000 +- 0.100, b: 1.000 +- 0.010", "1.000 +- 0.050", "a / b",
                        "total") == "differs");
}

BOOST_AUTO_TEST_CASE(asymmetric_errors_cancel_too_and_those_of_many_counts_do_not) {
  const std::string skew = "a: 10.0 +1.0 -0.5 syst, b: 10.0 +1.0 -0.5 syst";
  BOOST_TEST(verdict_of(skew, "1.00 +0.02 -0.02 syst", "a / b", "syst+") == "approximate");
  BOOST_TEST(verdict_of(skew, "1.00 +- 0.02 syst", "a / b", "syst", correlated("0.98")) ==
             "reproduced");
  BOOST_TEST(verdict_of("a: 1001 +- 32 stat, b: 1001 +- 32 stat, c: 1001 +- 32 stat",
                        "3003 +- 6 stat", "a + b + c", "stat") == "differs");
}

BOOST_AUTO_TEST_CASE(declared_correlations_reach_every_formula) {
  for (const double rho : {1.0, 0.5, -0.3, -1.0}) {
    const Draft draft(
        "values: {a: 3.0 +- 0.3 syst, b: 4.0 +- 0.4 syst, gap: {formula: b - a}, "
        "pull: {formula: 'significance(a, b)'}}\n" +
        correlated(fmt::format("{}", rho)));
    const double error = std::sqrt(0.25 - 0.24 * rho);
    BOOST_TEST(near(draft.value("gap", "syst"), error, 1e-9));
    if (std::abs(rho) < 1) BOOST_TEST(near(draft.value("pull"), 1 / error, 1e-9));
  }
  const std::string three = "values: {a: 1 +- 1, b: 1 +- 1, c: 1 +- 1, s: {formula: a + b + c}}\n";
  const Draft but_one(three +
                      "correlations: {all: {between: [a, b, c], coefficient: 0.5},"
                      " pair: {between: [a, b], coefficient: 0}}");
  BOOST_TEST(near(but_one.value("s", "total"), std::sqrt(5), 1e-9));
  for (const auto& [declared, cause] : std::vector<std::pair<std::string, std::string>>{
           {"between: [a, b, c], coefficient: -0.9", "d.yaml:4: the correlations of d/a:total"},
           {"between: [a, b], coefficient: 1.2", "from -1 to 1"},
           {"between: [a, b], errors: syst, coefficient: 1", "no two of these entries"}}) {
    const std::string text = fmt::format("{}correlations: {{x: {{{}}}}}", three, declared);
    BOOST_TEST(throws<InputError>([&] { Draft{text}; }, cause));
  }
}

// n gives 112, and the efficiency 5.1.
BOOST_AUTO_TEST_CASE(an_unlabelled_error_of_an_input_is_tried_under_each_label) {
  const auto with = [](const std::string& errors, const char* label) {
    return verdict_of("n: 1270 +- 56, eff: 0.500 +- 0.001", "2540 " + errors, "n / eff", label);
  };
  BOOST_TEST(with("+- 112 +- 5", "stat") == "reproduced");
  BOOST_TEST(with("+- 112 +- 5", "syst") == "reproduced");
  BOOST_TEST(with("+- 112 +- 31", "syst") == "taken");
  BOOST_TEST(with("+- 151 +- 31", "stat") == "differs");
  BOOST_TEST(with("+- 11 +- 31", "stat") == "differs");
  // The 56 may be a total of 45 and 34.
  BOOST_TEST(with("+- 89 +- 68", "stat") == "taken");
}

BOOST_AUTO_TEST_CASE(a_slip_with_no_usual_cause_seldom_gets_a_hint) {
  std::mt19937 random(2);
  const auto between = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random()) / 0x1p32;
  };
  for (const int decimals : {1, 2, 3}) {
    int hinted = 0;
    constexpr int trials = 400;
    for (int trial = 0; trial < trials; ++trial) {
      const double a = between(1, 9);
      const double b = between(1, 3);
      const double factor = std::exp(between(0.1, 1.1) * (trial % 2 == 0 ? 1 : -1));
      const Draft draft(fmt::format(
          "values: {{a: {0:.{3}f}, b: {1:.{3}f}, x: {{printed: {2:.{3}f}, formula: a / b}}}}", a, b,
          factor * a / b, decimals));
      hinted += hint_for(draft.ledger, draft.of("x").central()).suspects.empty() ? 0 : 1;
    }
    // One in twenty, and three standard deviations of that count.
    BOOST_TEST(hinted <= 33, hinted << " hints with " << decimals << " decimals");
  }
}

// Each total is the sum of powers of two, which shows the rows that it took.
BOOST_AUTO_TEST_CASE(a_total_takes_the_rows_above_it_and_a_subtotal_those_of_its_block) {
  const auto totals = [](const std::vector<std::string>& rows) {
    std::string text = "tables:\n  t:\n    rows:\n";
    int next = 1;
    for (const std::string& row : rows) {
      const bool has_formula = row.find(':') != std::string::npos;
      text += "      " +
              (row.size() == 1 ? fmt::format("{}: {}", row, std::exchange(next, 2 * next))
               : has_formula   ? row
                               : row + ": {formula: sum(t.*)}") +
              "\n";
    }
    const Draft draft(text);
    std::string found = draft.messages();
    for (const Entry* entry : select(draft.ledger, {"d"}).entries) {
      if (draft.faults.empty() && entry->kind == EntryKind::derived)
        found += fmt::format("{:g} ", draft.value(name_of(entry->id)));
    }
    return found;
  };
  BOOST_TEST(totals({"a", "b", "sub", "c", "total"}) == "3 7 ");
  BOOST_TEST(totals({"a", "b", "first", "c", "d", "second", "both"}) == "3 12 15 ");
  BOOST_TEST(totals({"a", "b", "syst", "c"}) == "3 ");
  BOOST_TEST(totals({"total", "a", "b"}) == "3 ");
  BOOST_TEST(totals({"first", "a", "b", "second", "c", "d"}) == "3 12 ");
  BOOST_TEST(totals({"a", "b", "pair: {formula: t.a + t.b}", "c", "total"}) == "3 7 ");
  BOOST_TEST(totals({"a", "b", "Subtotal: 3", "c", "Total systematic"}) == "7 ");
  BOOST_TEST(totals({"a", "b", "Total syst.: 3", "c", "total"}) == "7 ");
  BOOST_TEST(totals({"a", "b", "Total number of tags: 0.5", "total"}) == "3.5 ");
  BOOST_TEST(contains(totals({"a", "b", "first", "c", "second"}), "or those below 'first'"));
}

BOOST_AUTO_TEST_CASE(rows_and_columns_may_be_headed_by_words) {
  const Draft draft(R"(tables:
  t:
    columns: {Signal yield: , twice: {formula: 2 * Signal_yield}}
    rows: {K+ pi-: [3, 6], K- pi+: [4, 8], MC stat.: [5, 10], MC (stat): [6, 12]}
)");
  for (const char* row : {"Kp_pim", "Km_pip", "MC_stat", "MC_stat_4"})
    BOOST_TEST((draft.verdict(fmt::format("t.{}.twice", row)) == Verdict::reproduced), row);
  BOOST_TEST(draft.ledger.entry("d/t.MC_stat.Signal_yield").what == "MC stat., Signal yield");
}

BOOST_AUTO_TEST_CASE(a_number_that_cannot_be_read_stops_only_what_needs_it) {
  const Draft draft(R"(values:
  bad: 1,270
  good: 3.0
  needs_it: {printed: 2540, formula: 2 * bad}
  other: {printed: 7.0, formula: 2 * good}
)");
  BOOST_TEST(contains(draft.messages(), "d.yaml:4: cannot read the number '1,270'"));
  BOOST_TEST(contains(draft.messages(), "needs_it: it needs bad, whose number cannot be read"));
  BOOST_TEST((draft.verdict("other") == Verdict::differs));
}

// With its own cell at the top of its rounding and the 99 others at the bottom.
BOOST_AUTO_TEST_CASE(each_share_of_a_long_column_has_the_rounding_of_all_its_rows) {
  std::string text =
      "tables:\n  t:\n    columns: {x: , share: {formula: x / sum(t.*.x)}}\n    rows:\n";
  for (int i = 0; i < 100; ++i) text += fmt::format("      r{}: [2.0, 0.0101]\n", i);
  const Tolerance tolerance =
      Draft(text).of("t.r7.share").central().tolerance.value_or(Tolerance());
  BOOST_TEST(near(tolerance.inputs, 2.05 / (2.05 + 99 * 1.95) - 0.01, 1e-9));
}

BOOST_AUTO_TEST_CASE(a_what_if_is_passed_on_through_printed_results) {
  const Draft draft(R"(values:
  a: 4.0 +- 0.1
  b: {printed: 8.1 +- 0.2, formula: 2 * a}
  c: {printed: 24.3 +- 0.6, formula: 3 * b}
  d: {printed: 24.0 +- 0.6, formula: 3 * recomputed(b)}
  slip: 0.500
  inverse: {printed: 20.0, formula: 1 / slip}
  twice: {printed: 40.0, formula: 2 * inverse}
)");
  const auto after = [&](const std::string& assignment, const char* name, const char* label = "") {
    Ledger changed = draft.ledger;
    changed.set("d/" + assignment);
    return assess(changed, changed.entry(qualify("d", name))).field(label).value.value_or(NAN);
  };
  BOOST_TEST(near(after("a=5", "c"), 3 * 10.1));
  BOOST_TEST(near(after("a:total=0.2", "c", "total"), 1.2));
  BOOST_TEST(near(after("b=10", "c"), 30));
  BOOST_TEST(near(after("b=10", "d"), 30));
  BOOST_TEST(near(after("b=10", "b"), 8));
  BOOST_TEST(near(after("slip=0.05", "twice"), 40));
}

}  // namespace
}  // namespace recharm::testing
