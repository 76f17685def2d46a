#include "lib/amplitudes/likelihood/repeated_events.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

#include <fmt/core.h>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

// The momentum of the first daughter tells an event.
std::vector<std::array<double, 3>> sorted_marks(const Events& events) {
  std::vector<std::array<double, 3>> marks(events.size());
  for (std::size_t i = 0; i < marks.size(); ++i)
    marks[i] = {events.momenta[1][i], events.momenta[2][i], events.momenta[3][i]};
  std::ranges::sort(marks);
  return marks;
}

}  // namespace

void expect_other_events(const NamedEvents& data, const NamedEvents& earlier) {
  std::vector<std::array<double, 3>> common;
  std::ranges::set_intersection(sorted_marks(data.events), sorted_marks(earlier.events),
                                std::back_inserter(common));
  if (100 * common.size() <= std::min(data.events.size(), earlier.events.size())) return;
  throw InputError(
      {data.file},
      fmt::format("{} of its {} events are in the data of an earlier model too, {}, and "
                  "would count twice",
                  common.size(), data.events.size(), earlier.file));
}

std::size_t repeated_in(const Events& events) {
  std::vector<std::array<double, 3>> marks = sorted_marks(events);
  return std::ranges::unique(marks).size();
}

}  // namespace recharm
