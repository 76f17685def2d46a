#include "lib/base/numerics/columns.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <mutex>
#include <new>
#include <utility>

#include <sys/mman.h>

namespace recharm {
namespace {

constexpr std::size_t largest_reused = 4U << 20U;
constexpr std::size_t most_kept = 12U << 20U;
constexpr std::align_val_t line{64};

// Each batch of events needs the same few tables. The C library would hand their pages back to the
// system every time, and mapping them again costs more than the arithmetic.
class Spares {
 public:
  // nullptr once the thread is ending.
  static Spares* of_this_thread() {
    if (is_gone) return nullptr;
    thread_local Spares spares;
    return &spares;
  }

  ~Spares() {
    is_gone = true;
    for (const auto& [bytes, cells] : kept_) ::operator delete(cells, line);
  }

  // The one that was given last, which may still be in the cache.
  void* take(std::size_t bytes) {
    const auto found = std::ranges::find(kept_.rbegin(), kept_.rend(), bytes, &Spare::first);
    if (found == kept_.rend()) return nullptr;
    void* const cells = found->second;
    kept_.erase(found.base() - 1);
    total_ -= bytes;
    return cells;
  }

  void give(std::size_t bytes, void* cells) {
    kept_.emplace_back(bytes, cells);
    for (total_ += bytes; total_ > most_kept || kept_.size() == kept_.capacity();) {
      total_ -= kept_.front().first;
      ::operator delete(kept_.front().second, line);
      kept_.erase(kept_.begin());
    }
  }

 private:
  using Spare = std::pair<std::size_t, void*>;
  Spares() { kept_.reserve(64); }

  inline static thread_local bool is_gone = false;
  std::vector<Spare> kept_;
  std::size_t total_ = 0;
};

// The same for large tables, among all threads. The system clears each fresh page, which takes longer
// than most passes over it.
class Pages {
 public:
  // It is never destroyed, since a table may outlive any other static object.
  static Pages& common() {
    static auto* const pages = new Pages;
    return *pages;
  }

  void* take(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = std::ranges::find(kept_, bytes, &Spare::first); found != kept_.end()) {
      void* const pages = found->second;
      kept_.erase(found);
      total_ -= bytes;
      return pages;
    }
    if (bytes > largest_kept) keep_at_most(0);
    void* const pages =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(pages, bytes, MADV_HUGEPAGE);
#endif
    return pages;
  }

  void give(std::size_t bytes, void* pages) {
    if (bytes > largest_kept) return static_cast<void>(munmap(pages, bytes));
    const std::scoped_lock lock(mutex_);
    kept_.emplace_back(bytes, pages);
    total_ += bytes;
    keep_at_most(2 * largest_kept);
  }

  static constexpr std::size_t largest_kept = 48U << 20U;

 private:
  using Spare = std::pair<std::size_t, void*>;

  void keep_at_most(std::size_t bytes) {
    for (; total_ > bytes; kept_.erase(kept_.begin())) {
      munmap(kept_.front().second, kept_.front().first);
      total_ -= kept_.front().first;
    }
  }

  std::mutex mutex_;
  std::vector<Spare> kept_;
  std::size_t total_ = 0;
};

// At most an eighth more, so that tables of nearly one size can stand in for each other.
std::size_t rounded_up(std::size_t bytes) {
  const std::size_t step = std::max<std::size_t>(std::bit_floor(bytes) / 8, 1);
  return (bytes + step - 1) / step * step;
}

void* allocated(std::size_t bytes) {
  if (bytes > largest_reused) return Pages::common().take(rounded_up(bytes));
  Spares* const spares = Spares::of_this_thread();
  void* const spare = spares != nullptr ? spares->take(rounded_up(bytes)) : nullptr;
  return spare != nullptr ? spare : ::operator new(rounded_up(bytes), line);
}

void release(void* cells, std::size_t bytes) {
  if (bytes > largest_reused) {
    Pages::common().give(rounded_up(bytes), cells);
  } else if (Spares* const spares = Spares::of_this_thread()) {
    spares->give(rounded_up(bytes), cells);
  } else {
    ::operator delete(cells, line);
  }
}

}  // namespace

Columns Columns::unfilled(std::size_t width, std::size_t size) {
  if (size > SIZE_MAX / (64 * std::max<std::size_t>(width, 1))) throw std::bad_alloc();
  Columns made;
  made.width_ = width;
  made.size_ = size;
  made.stride_ = padded(size);
  if (width > 0) made.cells_ = static_cast<double*>(allocated(made.bytes()));
  return made;
}

Columns::Columns(std::size_t width, std::size_t size) : Columns(unfilled(width, size)) {
  // Fresh pages are zero, and are mapped by the threads that fill them.
  if (bytes() <= Pages::largest_kept) std::fill_n(cells_, width_ * stride_, 0.0);
}

Columns::Columns(const Columns& other) : Columns(unfilled(other.width_, other.size_)) {
  std::copy_n(other.cells_, width_ * stride_, cells_);
}

Columns::Columns(Columns&& other) noexcept { *this = std::move(other); }

Columns& Columns::operator=(const Columns& other) {
  if (this != &other) *this = Columns(other);
  return *this;
}

Columns& Columns::operator=(Columns&& other) noexcept {
  if (this == &other) return *this;
  if (cells_ != nullptr) release(cells_, bytes());
  width_ = std::exchange(other.width_, 0);
  size_ = std::exchange(other.size_, 0);
  stride_ = std::exchange(other.stride_, 0);
  cells_ = std::exchange(other.cells_, nullptr);
  return *this;
}

Columns::~Columns() {
  if (cells_ != nullptr) release(cells_, bytes());
}

}  // namespace recharm
