// A number that is read is finite, and its plain spelling is read as the same number.
#include "lib/base/numbers/printed_number.h"

#include <cmath>

#include "tools/fuzz/harness.h"

namespace recharm::fuzzing {

void fuzz(std::string_view input) {
  const auto number = unless_refused([&] { return parse_printed_number(input); });
  if (!number) return;
  const std::string plain = to_string(*number);
  const auto require_same = [&](const Digits& one, const Digits& other) {
    require(std::isfinite(one.value) && std::isfinite(one.half_unit), plain + " is not finite");
    require(one.value == other.value && one.half_unit == other.half_unit,
            plain + " is read with other digits");
  };
  // The plain spelling may be the longer one, and so pass the limit on length.
  if (plain.size() > 1000) return;

  const PrintedNumber again = parse_printed_number(plain);
  require(to_string(again) == plain, plain + " is read as " + to_string(again));
  require(again.errors.size() == number->errors.size(), plain + " is read with other errors");
  require_same(number->central, again.central);
  for (std::size_t i = 0; i < again.errors.size(); ++i) {
    require_same(number->errors[i].plus, again.errors[i].plus);
    require_same(number->errors[i].minus, again.errors[i].minus);
  }
}

}  // namespace recharm::fuzzing
