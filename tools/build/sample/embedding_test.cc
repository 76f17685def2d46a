// The expected values are the names in the BUILD file and the contents of the files beside it.
#include "lib/testing/checks.h"
#include "lib/verdicts/ledger/assessment.h"

namespace recharm::testing {
namespace {

BOOST_AUTO_TEST_CASE(models_are_named_after_their_paper_and_keep_every_byte) {
  const Ledger ledger(built_in_papers());
  const std::vector<ModelText>& models = ledger.models();
  BOOST_TEST_REQUIRE(models.size() == 2U);
  BOOST_TEST(models[0].name == "sample");
  BOOST_TEST(models[0].path == "tools/build/sample/model.txt");
  BOOST_TEST(models[0].text == "quote \" backslash \\n )\" $HOME {0} %s \xcf\x80\nend");
  BOOST_TEST(models[1].name == "sample:empty");
  BOOST_TEST(models[1].text.empty());
}

BOOST_AUTO_TEST_CASE(an_analysis_reads_the_model_that_is_built_in) {
  const Ledger ledger(built_in_papers());
  BOOST_TEST(
      (assess(ledger, ledger.entry("sample/model_size")).central().verdict == Verdict::reproduced));
}

}  // namespace
}  // namespace recharm::testing
