#pragma once

#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

namespace recharm {

/// What `convert`, a function or a member, gives for each of `items`, in their order.
template <typename Range, typename Convert>
auto transformed(Range&& items, const Convert& convert) {
  std::vector<std::decay_t<decltype(std::invoke(convert, *std::begin(items)))>> results;
  results.reserve(std::size(items));
  for (auto&& item : items) results.push_back(std::invoke(convert, item));
  return results;
}

}  // namespace recharm
