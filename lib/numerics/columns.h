/// \file
/// A table of numbers laid out for vector instructions.
#pragma once

#include <cstddef>
#include <new>
#include <span>
#include <vector>

namespace recharm {

/// A table of numbers stored by column, so that vector instructions can run down a column. Each
/// column starts on a cache line, and is padded with zeros to the end of one.
class Columns {
 public:
  Columns() = default;
  /// `width` columns of `size` zeros.
  Columns(std::size_t width, std::size_t size)
      : width_(width), size_(size), stride_(padded(size)), cells_(width * stride_) {}

  std::size_t width() const { return width_; }
  std::size_t size() const { return size_; }

  std::span<double> operator[](std::size_t column) {
    return {cells_.data() + column * stride_, size_};
  }
  std::span<const double> operator[](std::size_t column) const {
    return {cells_.data() + column * stride_, size_};
  }

 private:
  static constexpr std::size_t line_bytes = 64;
  static constexpr std::size_t per_line = line_bytes / sizeof(double);

  template <typename T>
  struct LineAllocator {
    using value_type = T;
    LineAllocator() = default;
    template <typename Other>
    LineAllocator(const LineAllocator<Other>& /*other*/) {}
    T* allocate(std::size_t count) {
      return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{line_bytes}));
    }
    void deallocate(T* cells, std::size_t /*count*/) {
      ::operator delete(cells, std::align_val_t{line_bytes});
    }
    bool operator==(const LineAllocator&) const = default;
  };

  // An odd number of lines: columns a power of two apart would compete for the same cache sets.
  static std::size_t padded(std::size_t size) {
    return (((size + per_line - 1) / per_line) | 1U) * per_line;
  }

  std::size_t width_ = 0;
  std::size_t size_ = 0;
  std::size_t stride_ = 0;
  std::vector<double, LineAllocator<double>> cells_;
};

}  // namespace recharm
