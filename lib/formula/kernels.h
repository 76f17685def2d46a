/// \file
/// The only code that uses vector instructions. Highway picks the best set that the processor has.
#pragma once

#include <complex>
#include <cstddef>
#include <span>
#include <string_view>

#include "lib/formula/real.h"
#include "lib/numerics/columns.h"

namespace recharm {

/// How many events a kernel handles in one call. Fewer would be dominated by the calls, and the
/// intermediate results of a large model for this many still fit the second-level cache.
inline constexpr std::size_t block_size = 256;

/// One operation on a block. Each argument points to an aligned block, or to a single constant.
/// For a look-up, `b` points to the table's lower end, one over its step, the index of its last
/// piece, and then its pieces.
using Kernel = void (*)(double* result, const double* a, const double* b, const double* c);

/// \param constants has bit i set if argument i is a constant
Kernel kernel_for(Operation operation, unsigned constants);

/// With \f$z_j\f$ in the columns `first + 2j` and `first + 2j + 1`, adds \f$\sum z_j z_k^*\f$ over
/// the rows to element `j * n + k` of `sums`, for all \f$k \le j < n\f$.
void add_products(const Columns& parts, std::size_t first, std::size_t n,
                  std::span<std::complex<double>> sums);

/// The name of the instruction set in use.
std::string_view instruction_set();

}  // namespace recharm
