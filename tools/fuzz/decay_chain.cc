// A chain that is read is written and read as the same chain. What is computed from it is refused
// or in range.
#include "lib/base/particles/decay_chain.h"

#include "lib/base/particles/isospin.h"
#include "tools/fuzz/harness.h"

namespace recharm::fuzzing {

void fuzz(std::string_view input) {
  const auto written = unless_refused([&] { return parse_chain_syntax(input); });
  if (!written) return;
  require(parse_chain_syntax(to_string(*written)) == *written, "it is read as another chain");

  const auto chain = unless_refused([&] { return parse_decay_chain(input); });
  if (!chain) return;
  require(parse_decay_chain(to_string(*chain)) == *chain, "its names are not the table's");
  const double share = unless_refused([&] { return isospin_share(*chain); }).value_or(0);
  require(share >= 0 && share < 1 + 1e-12, "its isospin share is no share");
  const int power = unless_refused([&] { return cabibbo_suppression(*chain); }).value_or(0);
  require(power >= 0 && power <= 2, "its Cabibbo suppression is out of range");
}

}  // namespace recharm::fuzzing
