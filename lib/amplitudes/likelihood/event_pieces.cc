#include "lib/amplitudes/likelihood/event_pieces.h"

#include <algorithm>
#include <utility>

#include "lib/base/numerics/sharing.h"

namespace recharm {
namespace {

constexpr std::size_t blocks_per_task = 16;

std::size_t parts_in(std::size_t count, std::size_t size) { return (count + size - 1) / size; }

}  // namespace

EventPieces::EventPieces(std::shared_ptr<const FittedEvents> events,
                         std::shared_ptr<const DensityPrograms> programs, std::size_t most_bytes)
    : events_(std::move(events)),
      programs_(std::move(programs)),
      charges_(events_->events->charges.begin(), events_->events->charges.end()),
      first_columns_(parts_in(events_->size(), block_size)) {
  const std::size_t width = programs_->still().width();
  const std::size_t room = std::max(most_bytes, (most_bytes >> 20U) * events_->size());
  const std::size_t most_columns = room / (sizeof(double) * (block_size + row_step));
  const Sharing* const sharing =
      Sharing::of_tasks(parts_in(first_columns_.size(), blocks_per_task));
  std::vector<std::size_t> blocks;
  for (std::size_t block = 0; block < first_columns_.size(); ++block) {
    if ((blocks.size() + 1) * width > most_columns) break;
    if (sharing != nullptr && !sharing->is_own(block / blocks_per_task)) continue;
    first_columns_[block] = blocks.size() * width;
    blocks.push_back(block);
  }
  kept_ = Columns::unfilled(blocks.size() * width, block_size);
  for_each_in_parallel(parts_in(blocks.size(), blocks_per_task), [&](std::size_t task) {
    const std::size_t end = std::min(blocks.size(), (task + 1) * blocks_per_task);
    for (std::size_t i = task * blocks_per_task; i < end; ++i) compute(blocks[i], kept_, i * width);
  });
}

void EventPieces::compute(std::size_t block, Columns& table, std::size_t first_column) const {
  const Events& events = *events_->events;
  const std::size_t first = block * block_size;
  programs_->still().run({events.momenta, {events_->weights, charges_, events_->background}}, first,
                         std::min(block_size, events.size() - first), table, 0, first_column);
}

ColumnView EventPieces::rows(std::size_t first, std::size_t end, Columns& spare) const {
  const std::size_t width = programs_->still().width();
  const std::size_t block = first / block_size;
  const std::size_t count = std::min(end, (block + 1) * block_size) - first;
  if (const std::optional<std::size_t> column = first_columns_[block])
    return kept_.view().columns(*column, width).part(first % block_size, count);
  if (spare.width() != width) spare = Columns::unfilled(width, block_size);
  compute(block, spare, 0);
  return spare.view().part(first % block_size, count);
}

Vector EventPieces::sum(
    std::size_t begin, std::size_t end, std::size_t size,
    const std::function<void(std::size_t, const ColumnView&, std::span<double>)>& add) const {
  const std::size_t blocks = begin < end ? parts_in(end, block_size) : 0;
  return shared_sum(blocks, blocks_per_task, size, [&](std::size_t block, std::span<double> sums) {
    if ((block + 1) * block_size <= begin) return;
    const std::size_t first = std::max(begin, block * block_size);
    Columns spare;
    add(first, rows(first, end, spare), sums);
  });
}

}  // namespace recharm
