// The test `audit` of each paper.
#include "lib/verdicts/ledger/audit.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include "lib/base/io/text.h"
#include "lib/testing/checks.h"

namespace recharm {

BOOST_AUTO_TEST_CASE(the_ledger_can_be_trusted) {
  const std::vector<std::string> problems = audit(Ledger(built_in_papers()));
  BOOST_TEST(problems.empty(), join(problems, "\n"));
}

BOOST_AUTO_TEST_CASE(each_result_has_a_test) {
  const char* labels = std::getenv("RECHARM_VALIDATED");
  std::istringstream words(labels == nullptr ? "" : labels);
  const std::vector<std::string> validated{std::istream_iterator<std::string>(words), {}};
  const Paper paper = built_in_papers().front();
  // The first paper is the one under test. It may read others.
  for (const PaperResult& result : paper.results) {
    const std::string_view target = result.target;
    BOOST_TEST(std::ranges::count(validated, target) == 1, target << " has no file in validation/");
  }
}

}  // namespace recharm
