// The expected values are the made-up models that each test puts in.
#include "lib/verdicts/ledger/ledger.h"

#include "lib/testing/checks.h"
#include "lib/testing/test_paper.h"

namespace recharm::testing {
namespace {

Ledger two_papers(void (*define)(Analysis&)) {
  return Ledger({
      {"p",
       "p.yaml",
       "format: 1\npaper: p\nvalues: {a: {printed: 1}}",
       {},
       {{"p", "p/model.yaml", "first"}, {"p:d0", "p/d0.yaml", "second"}}},
      {"q",
       "q.yaml",
       "format: 1\npaper: q\nvalues: {a: {printed: 1}}",
       {{"//q:result", define}},
       {{"q", "q/model.yaml", "third"}, {"q:dp", "q/dp.yaml", "fourth"}}},
  });
}

BOOST_AUTO_TEST_CASE(the_ledger_has_the_models_of_all_papers) {
  const Ledger ledger = two_papers([](Analysis&) {});
  BOOST_TEST_REQUIRE(ledger.models().size() == 4U);
  BOOST_TEST(ledger.models()[1].name == "p:d0");
  BOOST_TEST(ledger.models()[3].text == "fourth");
}

BOOST_AUTO_TEST_CASE(an_analysis_sees_the_models_of_its_own_paper) {
  two_papers([](Analysis& analysis) {
    BOOST_TEST(analysis.model().text == "third");
    BOOST_TEST(analysis.model("dp").path == "q/dp.yaml");
  });
  BOOST_TEST(
      throws<InputError>([] { two_papers([](Analysis& analysis) { analysis.model("d0"); }); },
                         "//q:result: unknown model 'q:d0'; the nearest is 'q:dp'"));
}

BOOST_AUTO_TEST_CASE(a_paper_without_models_says_so) {
  BOOST_TEST(throws<InputError>(
      [] { ledger_of("values: {a: 1}", [](Analysis& analysis) { analysis.model(); }); },
      "the paper 'p' has no model"));
}

}  // namespace
}  // namespace recharm::testing
