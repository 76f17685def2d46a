#include "lib/base/numbers/error_budget.h"

#include <algorithm>
#include <cmath>

namespace recharm {

std::vector<ErrorShare> error_budget(const Quantity& quantity) {
  std::vector<ErrorShare> budget;
  double variance = 0;
  for (const ErrorTerm& term : quantity.terms()) {
    const double size = (std::abs(term.up) + std::abs(term.down)) / 2;
    budget.push_back({term.source, term.label, size});
    variance += size * size;
  }
  // A source that cancels leaves the rounding of doubles behind.
  std::erase_if(budget,
                [&](const ErrorShare& part) { return !(part.size > 1e-12 * std::sqrt(variance)); });
  for (ErrorShare& part : budget) part.share = part.size * part.size / variance;
  std::ranges::sort(budget, [](const ErrorShare& a, const ErrorShare& b) {
    return a.size != b.size ? a.size > b.size : a.source < b.source;
  });
  return budget;
}

}  // namespace recharm
