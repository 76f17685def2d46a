/// \file
/// A small cache for what a fit computes again and again.
#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "lib/base/minimise/objective.h"

namespace recharm {

/// What was computed for the last few keys: enough for a point and its two neighbours in a central
/// difference. A copy shares what is there already, and may then go to another thread.
template <typename Value>
class Recent {
 public:
  template <typename Make>
  std::shared_ptr<const Value> at(const Vector& key, const Make& make) {
    auto found = std::ranges::find(kept_, key, &Kept::first);
    if (found == kept_.end()) {
      if (kept_.size() == 4) kept_.pop_back();
      found = kept_.emplace(kept_.end(), key, std::make_shared<const Value>(make()));
    }
    std::rotate(kept_.begin(), found, found + 1);
    return kept_.front().second;
  }

 private:
  using Kept = std::pair<Vector, std::shared_ptr<const Value>>;
  std::vector<Kept> kept_;
};

}  // namespace recharm
