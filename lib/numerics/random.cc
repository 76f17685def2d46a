#include "lib/numerics/random.h"

#include <algorithm>
#include <array>

#include <Random123/philox.h>

namespace recharm {

void RandomStream::draw(std::uint64_t index, std::span<double> numbers) const {
  const r123::Philox4x64::key_type key{{seed_, static_cast<std::uint64_t>(purpose_)}};
  const auto fill = [&](std::size_t first, double* four) {
    const r123::Philox4x64::ctr_type words = r123::Philox4x64()({{index, first / 4, 0, 0}}, key);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < 4; ++i) four[i] = centre_of_cell(words[i] >> 12U);
  };
  std::size_t first = 0;
  for (; first + 4 <= numbers.size(); first += 4) fill(first, &numbers[first]);
  if (first == numbers.size()) return;
  std::array<double, 4> last{};
  fill(first, last.data());
  std::copy_n(last.begin(), numbers.size() - first, &numbers[first]);
}

}  // namespace recharm
