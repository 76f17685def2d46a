#include "lib/base/numerics/random.h"

#include <Random123/philox.h>

namespace recharm {

void RandomStream::draw(std::uint64_t index, std::span<double> numbers) const {
  const r123::Philox4x64::key_type key{{seed_, static_cast<std::uint64_t>(purpose_)}};
  for (std::size_t first = 0; first < numbers.size(); first += 4) {
    const r123::Philox4x64::ctr_type words = r123::Philox4x64()({{index, first / 4, 0, 0}}, key);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < 4; ++i) {
      if (first + i < numbers.size()) numbers[first + i] = centre_of_cell(words[i] >> 12U);
    }
  }
}

}  // namespace recharm
