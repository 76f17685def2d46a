#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace recharm {

/// The places that `links` lead to from `roots`, each after those that it leads to. It does not
/// recurse, as a chain can be long.
/// \param on_cycle gets the path so far, and the place on it that its end leads back to
inline std::vector<std::size_t> depth_first_order(
    const std::vector<std::size_t>& roots, const std::vector<std::vector<std::size_t>>& links,
    const std::function<void(const std::vector<std::size_t>&, std::size_t)>& on_cycle = {}) {
  enum class State : std::uint8_t { waiting, open, done };
  std::vector<State> states(links.size(), State::waiting);
  std::vector<std::size_t> followed(links.size());
  std::vector<std::size_t> order;
  for (const std::size_t root : roots) {
    if (states[root] != State::waiting) continue;
    for (std::vector<std::size_t> path{root}; !path.empty();) {
      const std::size_t last = path.back();
      states[last] = State::open;
      if (followed[last] == links[last].size()) {
        states[last] = State::done;
        order.push_back(last);
        path.pop_back();
        continue;
      }
      const std::size_t next = links[last][followed[last]++];
      if (states[next] == State::open && on_cycle) on_cycle(path, next);
      if (states[next] == State::waiting) path.push_back(next);
    }
  }
  return order;
}

}  // namespace recharm
