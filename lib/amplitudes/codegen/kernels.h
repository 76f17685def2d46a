/// \file
/// Ready-made vector code. Highway picks the best instructions that the processor has.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "lib/amplitudes/codegen/node.h"
#include "lib/base/numerics/columns.h"

namespace recharm {

/// How many events a kernel handles in one call. Fewer would be dominated by the calls, and the
/// intermediate results of a large model for this many still fit the second-level cache.
inline constexpr std::size_t block_size = 256;
/// The rows that a kernel is given are a multiple of this, the widest vector.
inline constexpr std::size_t row_step = 8;

/// One operation on a block. Each argument points to an aligned block, or to a single constant.
/// For a look-up, `b` points to the table's lower end, one over its step, the index of its last
/// piece, a gap, and then its pieces.
using Kernel = void (*)(double* result, const double* a, const double* b, const double* c,
                        std::size_t rows);

/// \param constants has bit i set if argument i is a constant
Kernel kernel_for(Operation operation, unsigned constants);

/// Adds the scalar product of column j of `a` and column k of `b` to element `j * b.width + k` of
/// `sums`.
void add_products(const ColumnView& a, const ColumnView& b, std::span<double> sums);
/// The same for `columns` with themselves. Only the elements with k up to j are then valid.
void add_products(const ColumnView& columns, std::span<double> sums);
/// Adds the sum of each column to its element of `sums`.
void add_sums(const ColumnView& columns, std::span<double> sums);

enum class VectorSet : std::uint8_t { other, avx2, avx512 };
/// The instruction set in use.
VectorSet vector_set();
/// Its name.
std::string_view instruction_set();

}  // namespace recharm
