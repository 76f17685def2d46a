#pragma once

#include <algorithm>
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

/// `items` in the order of their keys, and equal ones in their own. With the library of g++ 12,
/// std::stable_sort calls a deprecated function, which clang reports.
template <typename Item, typename Key>
std::vector<Item> sorted_by(const std::vector<Item>& items, const Key& key) {
  std::vector<const Item*> order = transformed(items, [](const Item& item) { return &item; });
  std::ranges::sort(order, {}, [&](const Item* item) { return std::pair(key(*item), item); });
  return transformed(order, [](const Item* item) { return *item; });
}

}  // namespace recharm
