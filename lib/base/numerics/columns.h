/// \file
/// A table of numbers laid out for vector instructions.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace recharm {

/// A rectangle of some Columns.
struct ColumnView {
  const double* first = nullptr;
  std::size_t stride = 0;
  std::size_t width = 0;
  std::size_t rows = 0;

  const double* operator[](std::size_t column) const { return first + column * stride; }
  ColumnView columns(std::size_t from, std::size_t count) const {
    return {(*this)[from], stride, count, rows};
  }
  ColumnView part(std::size_t from_row, std::size_t count) const {
    return {first + from_row, stride, width, count};
  }
};

/// A table of numbers stored by column, so that vector instructions can run down a column. Each
/// column starts on a cache line.
class Columns {
 public:
  Columns() = default;
  Columns(const Columns& other);
  Columns(Columns&& other) noexcept;
  Columns& operator=(const Columns& other);
  Columns& operator=(Columns&& other) noexcept;
  ~Columns();

  /// `width` columns of `size` zeros.
  Columns(std::size_t width, std::size_t size);
  /// The same with any content, for a caller that fills every cell.
  static Columns unfilled(std::size_t width, std::size_t size);

  std::size_t width() const { return width_; }
  std::size_t size() const { return size_; }

  std::span<double> operator[](std::size_t column) { return {cells_ + column * stride_, size_}; }
  std::span<const double> operator[](std::size_t column) const {
    return {cells_ + column * stride_, size_};
  }
  ColumnView view() const { return {cells_, stride_, width_, size_}; }

 private:
  static constexpr std::size_t line_bytes = 64;
  static constexpr std::size_t per_line = line_bytes / sizeof(double);

  std::size_t bytes() const { return width_ * stride_ * sizeof(double); }

  // An odd number of lines: columns a power of two apart would compete for the same cache sets.
  static std::size_t padded(std::size_t size) {
    return (((size + per_line - 1) / per_line) | 1U) * per_line;
  }

  std::size_t width_ = 0;
  std::size_t size_ = 0;
  std::size_t stride_ = 0;
  double* cells_ = nullptr;
};

}  // namespace recharm
