// Expected values are closed forms, worked out in the comments.
#include "lib/verdicts/ledger/assessment.h"

#include "lib/testing/checks.h"
#include "lib/testing/test_paper.h"
#include "lib/verdicts/ledger/audit.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm::testing {
namespace {

void product(Analysis& analysis) {
  analysis.define("c", "a b", [](const Inputs& in) { return in.printed("a") * in.printed("b"); });
}

std::string_view verdict_of(const Ledger& ledger, std::string_view label = "") {
  return to_string(assess(ledger, "c").field(label).verdict);
}

Ledger product_printed_as(const std::string& c, const std::string& more = "") {
  return ledger_of("values: {a: 2.0, b: 3.0, c: " + c + "}\n" + more, product);
}

// 2.05 x 3.05 = 6.2525 and 1.95 x 2.95 = 5.7525.
BOOST_AUTO_TEST_CASE(the_tolerance_is_the_worst_case_of_rounding) {
  BOOST_TEST(verdict_of(product_printed_as("6.25")) == "reproduced");
  BOOST_TEST(verdict_of(product_printed_as("6.26")) == "differs");
  BOOST_TEST(verdict_of(product_printed_as("5.75")) == "reproduced");
  BOOST_TEST(verdict_of(product_printed_as("5.74")) == "differs");
  const Ledger ledger = product_printed_as("6.25");
  const Tolerance tolerance = assess(ledger, "c").central().tolerance.value_or(Tolerance{});
  BOOST_TEST(near(tolerance.last_digit, 0.005));
  BOOST_TEST(near(tolerance.inputs, 0.2525));
}

BOOST_AUTO_TEST_CASE(exact_inputs_add_no_tolerance) {
  const auto with = [](const std::string& c) {
    return ledger_of(
        "values: {a: {printed: 2, exact: true}, b: {printed: 3, exact: true}, c: " + c + "}",
        product);
  };
  BOOST_TEST(verdict_of(with("6.00")) == "reproduced");
  BOOST_TEST(verdict_of(with("6.01")) == "differs");
}

BOOST_AUTO_TEST_CASE(the_experimental_error_is_no_tolerance) {
  BOOST_TEST(verdict_of(product_printed_as("6.30 +- 5.00")) == "differs");
}

// At a = 0 the first derivative of a^2 vanishes, and the end of the interval gives 0.25. That is too
// loose to be a check.
BOOST_AUTO_TEST_CASE(the_ends_count_where_first_order_fails) {
  const auto square = [](Analysis& analysis) {
    analysis.define("c", "a^2", [](const Inputs& in) { return pow(in.printed("a"), 2); });
  };
  BOOST_TEST(verdict_of(ledger_of("values: {a: 0, c: 0.25}", square)) == "taken");
  BOOST_TEST(verdict_of(ledger_of("values: {a: 0, c: 0.26}", square)) == "differs");
  BOOST_TEST(verdict_of(ledger_of("values: {a: 0, c: -0.01}", square)) == "differs");
}

// stat = 3 x 0.1, syst = 2 x 0.2, and the outside error, 2 x 0.05, is not printed.
BOOST_AUTO_TEST_CASE(each_error_gets_its_own_verdict) {
  const Ledger ledger = ledger_of(
      "values: {a: 2.000 +- 0.100 stat, b: 3.000 +- 0.200 syst +- 0.050 input,\n"
      "         c: 6.00 +- 0.30 stat +- 0.50 syst}",
      product);
  BOOST_TEST(verdict_of(ledger) == "reproduced");
  BOOST_TEST(verdict_of(ledger, "stat") == "reproduced");
  BOOST_TEST(verdict_of(ledger, "syst") == "differs");
  BOOST_TEST(verdict_of(ledger, "input") == "derived");
  BOOST_TEST(near(assess(ledger, "c").field("input").value.value_or(0), 0.1));
}

BOOST_AUTO_TEST_CASE(a_claim_is_held_to_its_reading) {
  BOOST_TEST(verdict_of(product_printed_as("{claim: about 7, reading: 6.2 to 7.5}")) ==
             "reproduced");
  BOOST_TEST(verdict_of(product_printed_as("{claim: about 7, reading: 6.5 to 7.5}")) == "differs");
  BOOST_TEST(verdict_of(product_printed_as("{claim: small, reading: < 5}")) == "differs");
  BOOST_TEST(verdict_of(product_printed_as("{claim: large, reading: '> 5'}")) == "reproduced");
}

BOOST_AUTO_TEST_CASE(a_result_cannot_see_its_own_digits_at_any_depth) {
  const Ledger ledger = ledger_of("values: {b: 6, c: 6}", [](Analysis& analysis) {
    analysis.define("b", "c", [](const Inputs& in) { return in.printed("c"); });
    analysis.define("c", "b", [](const Inputs& in) { return in.recomputed("b"); });
  });
  BOOST_TEST(
      throws<InputError>([&] { assess(ledger, "c"); }, "p/c depends on its own printed digits"));
}

BOOST_AUTO_TEST_CASE(an_error_may_use_its_value_but_not_itself) {
  const Ledger allowed = ledger_of("values: {c: 6.0 +- 0.6 stat}", [](Analysis& analysis) {
    analysis.define("c:stat", "c / 10",
                    [](const Inputs& in) { return in.printed_value("c") / 10; });
  });
  BOOST_TEST(verdict_of(allowed, "stat") == "reproduced");
  BOOST_TEST(verdict_of(allowed) == "taken");
  const Ledger circular = ledger_of("values: {c: 6.0 +- 0.6 stat}", [](Analysis& analysis) {
    analysis.define("c:stat", "itself",
                    [](const Inputs& in) { return in.printed("c").error().mean(); });
  });
  BOOST_TEST(throws<InputError>([&] { assess(circular, "c"); }, "p/c:stat depends on its own"));
}

BOOST_AUTO_TEST_CASE(a_cycle_is_named) {
  const Ledger ledger = ledger_of("values: {b: 6, c: 6}", [](Analysis& analysis) {
    analysis.define("b", "c", [](const Inputs& in) { return in.recomputed("c"); });
    analysis.define("c", "b", [](const Inputs& in) { return in.recomputed("b"); });
  });
  BOOST_TEST(throws<InputError>([&] { assess(ledger, "c"); }, "cycle: p/b -> p/c -> p/b"));
}

BOOST_AUTO_TEST_CASE(inputs_are_listed_through_recomputed_steps) {
  const Ledger ledger =
      ledger_of("values: {a: 2.0, b: 3.0, c: 6.0, d: 12, unused: 1}", [](Analysis& analysis) {
        product(analysis);
        analysis.define("d", "2 c", [](const Inputs& in) { return 2 * in.recomputed("c"); });
      });
  BOOST_TEST((assess(ledger, "d").central().inputs == std::set<std::string>{"p/a", "p/b"}));
}

BOOST_AUTO_TEST_CASE(an_unknown_input_names_its_analysis_and_the_nearest_id) {
  const Ledger ledger = ledger_of("values: {a: 2, bb: 3, c: 6}", product);
  BOOST_TEST(throws<InputError>([&] { assess(ledger, "c"); }, "assessment_test.cc:"));
  BOOST_TEST(throws<InputError>([&] { assess(ledger, "c"); }, "unknown ID 'p/b'; the nearest is"));
}

BOOST_AUTO_TEST_CASE(nan_differs_and_no_finding_excuses_it) {
  const Ledger ledger = ledger_of(
      "values: {a: -1, c: {claim: anything, reading: < 1e300}}\n"
      "findings: {f: {kind: number, title: t, where: w, printed: p, follows: f, explains: c}}",
      [](Analysis& analysis) {
        analysis.define("c", "root", [](const Inputs& in) { return sqrt(in.printed("a")); });
      });
  BOOST_TEST(verdict_of(ledger) == "differs");
  BOOST_TEST(reproduce(ledger, select(ledger, {})).has_unexplained());
}

BOOST_AUTO_TEST_CASE(a_coarse_integral_is_refused_and_never_passes_more) {
  const auto coarse = [](Analysis& analysis) {
    analysis.define("c", "integral", [](const Inputs&) { return Estimate{6.0, 0.01}; });
  };
  BOOST_TEST(verdict_of(ledger_of("values: {c: 6.0}", coarse)) == "reproduced");
  const Ledger finer = ledger_of("values: {c: 6.02}", coarse);
  BOOST_TEST(throws<NumericalError>([&] { assess(finer, "c"); }, "too large to judge"));
}

BOOST_AUTO_TEST_CASE(an_allowance_gives_approximate_and_no_better) {
  const std::string allowance =
      "allowances: {x: {reason: r, set_after_result: true, size: 1.0, concerns: c}}";
  BOOST_TEST(verdict_of(product_printed_as("6.2", allowance)) == "reproduced");
  BOOST_TEST(verdict_of(product_printed_as("6.9", allowance)) == "approximate");
  BOOST_TEST(verdict_of(product_printed_as("7.1", allowance)) == "differs");
}

BOOST_AUTO_TEST_CASE(alternatives_span_an_allowance_that_needs_a_reason) {
  const auto two_ways = [](Analysis& analysis) {
    analysis.define("c", "6", [](const Inputs&) { return 6.0; })
        .alternative("7", [](const Inputs&) { return 7.0; });
  };
  const std::string reason = "\nallowances: {x: {reason: r, set_after_result: false, concerns: c}}";
  BOOST_TEST(verdict_of(ledger_of("values: {c: 6.5}" + reason, two_ways)) == "approximate");
  BOOST_TEST(verdict_of(ledger_of("values: {c: 5.9}" + reason, two_ways)) == "differs");
  const Ledger unreasoned = ledger_of("values: {c: 6.5}", two_ways);
  BOOST_TEST(throws<InputError>([&] { assess(unreasoned, "c"); }, "no allowance gives the reason"));
}

BOOST_AUTO_TEST_CASE(a_closure_shows_a_slip_only_below_a_bound) {
  const auto simulated = [](Analysis& analysis) {
    analysis.define("c:stat", "a simulation", [](const Inputs&) { return 0.9; })
        .from_simulation()
        .at_least("counting", [](const Inputs& in) { return 1 / sqrt(in.printed("n")); });
  };
  // The band is 0.6 to 1.35, and the bound 0.4.
  for (const auto& [error, verdict] : std::vector<std::pair<std::string, std::string>>{
           {"0.70", "approximate"}, {"0.50", "taken"}, {"2.00", "taken"}, {"0.30", "differs"}}) {
    const Ledger ledger = ledger_of("values: {n: 6.25, c: 1.00 +- " + error + " stat}", simulated);
    BOOST_TEST(verdict_of(ledger, "stat") == verdict);
  }
}

BOOST_AUTO_TEST_CASE(what_an_open_finding_explains_does_not_differ) {
  const auto with = [](const std::string& certainty) {
    return product_printed_as("7.0",
                              "findings: {f: {kind: number, title: t, where: w, printed: p, "
                              "follows: f, explains: c, certainty: " +
                                  certainty + "}}");
  };
  BOOST_TEST(verdict_of(with("likely")) == "differs");
  const Ledger open = with("open");
  BOOST_TEST(verdict_of(open) == "taken");
  BOOST_TEST(examine(open, *open.find_finding("p/f")).holds());
}

std::string problems_of(const Ledger& ledger) {
  std::string all;
  for (const std::string& problem : audit(ledger)) all += problem + "\n";
  return all;
}

Ledger audited(const std::string& c, const std::string& finding = "") {
  return ledger_of(
      "tables:\n  t: {what: w, where: w, taken: r, rows: {x: 1}}\nvalues:\n"
      "  a: {printed: 2.0, what: w, where: w, taken: r}\n"
      "  b: {printed: 3.0, what: w, where: w, taken: r}\n"
      "  c: {printed: " +
          c + ", what: w, where: w}\n" +
          (finding.empty()
               ? ""
               : "findings:\n  f: {title: t, where: w, printed: p, follows: f, " + finding + "}"),
      product);
}

BOOST_AUTO_TEST_CASE(the_audit_wants_a_true_finding_for_each_difference) {
  BOOST_TEST(problems_of(audited("6.0")) == "");
  BOOST_TEST(problems_of(audited("7.0", "kind: number, explains: c")) == "");
  BOOST_TEST(contains(problems_of(audited("7.0")), "p.yaml:8: p/c differs, and no finding"));
  BOOST_TEST(contains(problems_of(audited("7.0", "kind: typography, concerns: c")), "p/c differs"));
  BOOST_TEST(contains(problems_of(audited("6.0", "kind: number, explains: c")),
                      "p/f has stopped being true"));
  BOOST_TEST(
      contains(problems_of(audited("6.0", "kind: equation, concerns: c")), "p/f needs evidence"));
  BOOST_TEST(contains(problems_of(audited("6.0 +- 0.1")),
                      "p/c:total is not recomputed and does not say why"));
}

BOOST_AUTO_TEST_CASE(the_audit_holds_a_reading_to_its_words) {
  const auto problems = [](const std::string& claim) {
    return problems_of(ledger_of("values: {c: {what: w, where: w, taken: r, " + claim + "}}"));
  };
  BOOST_TEST(problems("claim: about 3 sigma, reading: 2.5 to 3.5 sigma") == "");
  BOOST_TEST(problems("claim: less than 10 %, reading: < 10 %") == "");
  BOOST_TEST(contains(problems("claim: about 7 sigma, reading: 2.5 to 3.5 sigma"), "does not fit"));
  BOOST_TEST(contains(problems("claim: five times, reading: 3.5 to 4.5"), "does not fit"));
  BOOST_TEST(contains(problems("claim: less than 5 %, reading: < 10 %"), "does not fit"));
}

}  // namespace
}  // namespace recharm::testing
