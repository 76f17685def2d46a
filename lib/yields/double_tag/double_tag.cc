#include "lib/yields/double_tag/double_tag.h"

#include "lib/base/io/error.h"

namespace recharm {

Quantity mean_signal_efficiency(const std::vector<TagMode>& modes) {
  if (modes.empty()) throw InputError("a mean efficiency needs at least one tag mode");
  Quantity found;
  Quantity tags;
  for (const TagMode& mode : modes) {
    found = found + mode.yield * mode.signal_efficiency;
    tags = tags + mode.yield;
  }
  return found / tags;
}

Quantity double_tag_branching_fraction(const Quantity& double_tags, const Quantity& single_tags,
                                       const Quantity& efficiency) {
  return double_tags / (single_tags * efficiency);
}

}  // namespace recharm
