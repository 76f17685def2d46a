#include "lib/amplitudes/events/event_spool.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <sys/resource.h>

#include "lib/amplitudes/events/event_rows.h"

namespace recharm {
namespace {

constexpr std::size_t most_in_memory = 4U << 20U;

Descriptor nameless_file() {
  std::error_code no_folder;
  std::string path = std::filesystem::temp_directory_path(no_folder) / "recharm.XXXXXX";
  Descriptor file(no_folder ? -1 : mkstemp(path.data()));
  if (file.is_open()) unlink(path.c_str());
  return file;
}

// Beyond this limit a write would end the program with a signal.
bool may_grow_to(std::size_t size) {
  rlimit limit{};
  return getrlimit(RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur;
}

// Visits all that `events` carry.
template <typename SomeEvents, typename Visit>
void for_each_column(SomeEvents& events, const Visit& visit) {
  for (std::size_t i = 0; i < events.momenta.width(); ++i) visit(events.momenta[i]);
  for_each_extra([&](auto Events::* member) {
    if (!(events.*member).empty()) visit(std::span(events.*member));
  });
}

}  // namespace

void EventSpool::append(const Events& part) {
  if (part.size() == 0) return;
  if (size_ == 0) {
    first_ = part_of(part, 0, 1);
    for_each_column(first_, [&](auto /*column*/) { ++width_; });
  }
  const std::size_t start = rest_.size();
  rest_.resize(start + width_ * part.size());
  double* first = &rest_[start];
  for_each_column(part, [&](auto column) {
    for (std::size_t row = 0; row < column.size(); ++row) first[row * width_] = column[row];
    ++first;
  });
  size_ += part.size();
  if (has_room_ && rest_.size() * sizeof(double) > most_in_memory) has_room_ = move_to_file();
}

bool EventSpool::move_to_file() {
  const std::size_t bytes = rest_.size() * sizeof(double);
  if (!file_.is_open()) file_ = nameless_file();
  if (!file_.is_open() || !may_grow_to(in_file_ + bytes)) return false;
  if (std::cmp_not_equal(write(file_.number(), rest_.data(), bytes), bytes)) {
    // The disk is full, and other programs may need what can be given back.
    static_cast<void>(ftruncate(file_.number(), static_cast<off_t>(in_file_)) == 0);
    return false;
  }
  in_file_ += bytes;
  rest_.clear();
  return true;
}

void EventSpool::read_back(std::size_t offset, std::span<std::byte> bytes) const {
  while (offset < in_file_ && !bytes.empty()) {
    const ssize_t count =
        pread(file_.number(), bytes.data(), std::min(bytes.size(), in_file_ - offset),
              static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) {
      throw std::system_error(count < 0 ? errno : EIO, std::generic_category(),
                              "cannot read back a temporary file");
    }
    offset += count;
    bytes = bytes.subspan(count);
  }
  if (bytes.empty()) return;
  std::ranges::copy(std::as_bytes(std::span(rest_)).subspan(offset - in_file_, bytes.size()),
                    bytes.begin());
}

Events EventSpool::batch(std::size_t index) const {
  Events events(first_.particles(), std::min(batch_size, size_ - index * batch_size));
  for_each_extra([&](auto Events::* member) {
    if (!(first_.*member).empty()) (events.*member).resize(events.size());
  });
  Columns rows(1, width_ * events.size());
  read_back(index * batch_size * width_ * sizeof(double), std::as_writable_bytes(rows[0]));
  const double* first = rows[0].data();
  for_each_column(events, [&]<typename Number>(std::span<Number> column) {
    for (std::size_t row = 0; row < column.size(); ++row)
      column[row] = static_cast<Number>(first[row * width_]);
    ++first;
  });
  return events;
}

SharedStream spooled(const EventStream& source, const std::function<void(Events&)>& change) {
  const auto spool = std::make_shared<EventSpool>(source.file);
  for (std::size_t index = 0; index < source.batch_count(); ++index) {
    Events batch = source.batch(index);
    change(batch);
    spool->append(batch);
  }
  return spool;
}

}  // namespace recharm
