#include "lib/amplitudes/events/event_stream.h"

#include <algorithm>

#include "lib/amplitudes/events/event_rows.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {

Events NamedEvents::batch(std::size_t index) const {
  const std::size_t first = index * batch_size;
  return part_of(events, first, std::min(batch_size, events.size() - first));
}

Events collected(const EventStream& stream) {
  std::vector<Events> batches(stream.batch_count());
  for_each_in_parallel(batches.size(), [&](std::size_t i) { batches[i] = stream.batch(i); });
  return joined(std::move(batches));
}

}  // namespace recharm
