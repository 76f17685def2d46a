// Highway compiles this file once for each instruction set, by including it again.
#include "lib/amplitudes/codegen/kernels.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

// The processors that have SSE4 and lack AVX2 are too rare to be worth the time to compile. The
// vectors of SVE have no size, and so fit in no array; those processors have NEON too.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lib/amplitudes/codegen/kernels.cc"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace recharm::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
// Eight doubles are a cache line, which is how far the columns are aligned.
using Tag = hn::CappedTag<double, row_step>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector spline_at(Vector x, const double* table) {
  const Tag d;
  const hn::RebindToSigned<Tag> whole;
  const Vector scaled = hn::Mul(hn::Sub(x, hn::Set(d, table[0])), hn::Set(d, table[1]));
  // The comparison also sends NaN to the first piece.
  const Vector place =
      hn::Min(hn::IfThenElseZero(hn::Gt(scaled, hn::Zero(d)), scaled), hn::Set(d, table[2]));
  const Vector piece = hn::Floor(place);
  const Vector t = hn::Sub(place, piece);
  const auto first = hn::ShiftLeft<2>(hn::ConvertTo(whole, piece));
  Vector value = hn::GatherIndex(d, table + 7, first);
  for (const int offset : {6, 5, 4}) {
    value = hn::MulAdd(value, t, hn::GatherIndex(d, table + offset, first));
  }
  return value;
}

// Highway's functions hold only within a range, and give any number outside it. `values` are theirs,
// and the arguments that are outside, or NaN, get those of the standard library.
HWY_INLINE Vector mended(Operation operation, Vector x, Vector values, double low, double high) {
  const Tag d;
  if (hn::AllTrue(d, hn::And(hn::Ge(x, hn::Set(d, low)), hn::Le(x, hn::Set(d, high)))))
    return values;
  std::array<double, row_step> arguments{};
  std::array<double, row_step> results{};
  hn::StoreU(x, d, arguments.data());
  hn::StoreU(values, d, results.data());
  for (std::size_t i = 0; i < hn::Lanes(d); ++i) {
    if (!(arguments[i] >= low && arguments[i] <= high))
      results[i] = calculate(operation, arguments[i], 0, 0);
  }
  return hn::LoadU(d, results.data());
}

template <Operation operation>
HWY_INLINE Vector operate(Vector a, Vector b, Vector c, const double* table) {
  const Tag d;
  constexpr double least = std::numeric_limits<double>::min();
  constexpr double most = std::numeric_limits<double>::max();
  if constexpr (operation == Operation::absolute) return hn::Abs(a);
  if constexpr (operation == Operation::square_root) return hn::Sqrt(a);
  if constexpr (operation == Operation::logarithm)
    return mended(operation, a, hn::Log(d, a), least, most);
  if constexpr (operation == Operation::exponential)
    return mended(operation, a, hn::Exp(d, a), -most, 700);
  if constexpr (operation == Operation::sine)
    return mended(operation, a, hn::Sin(d, a), -39'000, 39'000);
  if constexpr (operation == Operation::cosine)
    return mended(operation, a, hn::Cos(d, a), -39'000, 39'000);
  if constexpr (operation == Operation::arctangent)
    return mended(operation, a, hn::Atan(d, a), -most, most);
  if constexpr (operation == Operation::look_up) return spline_at(a, table);
  if constexpr (operation == Operation::add) return hn::Add(a, b);
  if constexpr (operation == Operation::subtract) return hn::Sub(a, b);
  if constexpr (operation == Operation::multiply) return hn::Mul(a, b);
  if constexpr (operation == Operation::divide) return hn::Div(a, b);
  if constexpr (operation == Operation::minimum) return hn::Min(a, b);
  if constexpr (operation == Operation::maximum) return hn::Max(a, b);
  if constexpr (operation == Operation::multiply_add) return hn::MulAdd(a, b, c);
  if constexpr (operation == Operation::multiply_subtract) return hn::MulSub(a, b, c);
  if constexpr (operation == Operation::subtract_product) return hn::NegMulAdd(a, b, c);
  return hn::IfThenElse(hn::Gt(a, hn::Zero(d)), b, c);
}

template <Operation operation, unsigned constants>
void kernel(double* result, const double* a, const double* b, const double* c, std::size_t rows) {
  const Tag d;
  constexpr std::size_t count = argument_count(operation);
  constexpr bool a_varies = (constants & 1U) == 0;
  constexpr bool b_varies = count > 1 && (constants & 2U) == 0;
  constexpr bool c_varies = count > 2 && (constants & 4U) == 0;
  const Vector fixed_a = hn::Set(d, *a);
  const Vector fixed_b = hn::Set(d, *b);
  const Vector fixed_c = hn::Set(d, *c);
#pragma GCC unroll 4
  for (std::size_t i = 0; i < rows; i += hn::Lanes(d)) {
    const Vector value = operate<operation>(a_varies ? hn::Load(d, a + i) : fixed_a,
                                            b_varies ? hn::Load(d, b + i) : fixed_b,
                                            c_varies ? hn::Load(d, c + i) : fixed_c, b);
    hn::Store(value, d, result + i);
  }
}

// Not every argument is a constant, or the operation would have been worked out beforehand.
template <std::size_t code>
constexpr Kernel kernel_with_code() {
  constexpr auto operation = static_cast<Operation>(code / 8);
  constexpr unsigned constants = code % 8;
  if constexpr (operation != Operation::kinked && constants + 1 < 1U << argument_count(operation)) {
    return &kernel<operation, constants>;
  }
  return nullptr;
}

template <std::size_t... codes>
constexpr auto kernel_table(std::index_sequence<codes...> /*codes*/) {
  return std::array<Kernel, sizeof...(codes)>{kernel_with_code<codes>()...};
}

Kernel find_kernel(Operation operation, unsigned constants) {
  constexpr std::size_t operations = static_cast<std::size_t>(Operation::subtract_product) + 1;
  static constexpr auto table = kernel_table(std::make_index_sequence<8 * operations>());
  return table.at(8 * static_cast<std::size_t>(operation) + constants);
}

// The sum of each of as many vectors as one has lanes, in those lanes.
template <std::size_t count>
HWY_INLINE Vector sums_in_lanes(const Vector* vectors) {
#if HWY_TARGET != HWY_SCALAR
  if constexpr (count > 1) {
    const Tag d;
    const Vector low = sums_in_lanes<count / 2>(vectors);
    const Vector high = sums_in_lanes<count / 2>(vectors + count / 2);
    return hn::Add(hn::ConcatEven(d, high, low), hn::ConcatOdd(d, high, low));
  }
#endif
  return *vectors;
}

// Several columns against several others at once, so that few loads feed many products. Where
// either has too few columns, its last is taken again.
template <std::size_t height, std::size_t width>
void add_tile(const ColumnView& a, const ColumnView& b, double* sums, std::size_t stride) {
  const Tag d;
  constexpr std::size_t lanes = hn::MaxLanes(d);
  constexpr std::size_t size = (height * width + lanes - 1) / lanes * lanes;
  std::array<const double*, height> left{};
  std::array<const double*, width> right{};
  for (std::size_t j = 0; j < height; ++j) left[j] = a[std::min(j, a.width - 1)];
  for (std::size_t k = 0; k < width; ++k) right[k] = b[std::min(k, b.width - 1)];
  // The constructor of a std::array would not be compiled for this instruction set.
  Vector tile[size];  // NOLINT(modernize-avoid-c-arrays)
#pragma GCC unroll 24
  for (Vector& sum : tile) sum = hn::Zero(d);
  const std::size_t whole = a.rows / lanes * lanes;
  for (std::size_t i = 0; i < whole; i += lanes) {
    Vector y[width];  // NOLINT(modernize-avoid-c-arrays)
#pragma GCC unroll 4
    for (std::size_t k = 0; k < width; ++k) y[k] = hn::LoadU(d, right[k] + i);
#pragma GCC unroll 6
    for (std::size_t j = 0; j < height; ++j) {
      const Vector x = hn::LoadU(d, left[j] + i);
#pragma GCC unroll 4
      for (std::size_t k = 0; k < width; ++k)
        tile[j * width + k] = hn::MulAdd(x, y[k], tile[j * width + k]);
    }
  }
  std::array<double, size> totals{};
#pragma GCC unroll 24
  for (std::size_t n = 0; n < size; n += lanes)
    hn::StoreU(sums_in_lanes<lanes>(&tile[n]), d, &totals[n]);
  for (std::size_t i = whole; i < a.rows; ++i) {
    for (std::size_t n = 0; n < height * width; ++n)
      totals[n] += left[n / width][i] * right[n % width][i];
  }
  for (std::size_t j = 0; j < std::min(height, a.width); ++j) {
    for (std::size_t k = 0; k < std::min(width, b.width); ++k)
      sums[j * stride + k] += totals[j * width + k];
  }
}

// The sums of a tile, and the numbers that go into them, must fit the registers. Its rows stay in
// the first-level cache while the columns pass by.
void add_tiles(const ColumnView& a, const ColumnView& b, bool lower_only, double* sums) {
  constexpr std::size_t band = 6;
  constexpr std::size_t wide = HWY_ARCH_X86 != 0 && HWY_TARGET >= HWY_AVX2 ? 2 : 4;
  static constexpr std::array narrow_tiles{add_tile<2, 2>, add_tile<4, 2>, add_tile<6, 2>};
  static constexpr std::array wide_tiles{add_tile<2, 4>, add_tile<4, wide>, add_tile<6, wide>};
  for (std::size_t top = 0; top < a.width; top += band) {
    const std::size_t bottom = std::min(top + band, a.width);
    const std::size_t end = lower_only ? bottom : b.width;
    for (std::size_t k = 0; k < end;) {
      const std::size_t j = lower_only ? std::max(top, k) : top;
      const std::size_t kind = (bottom - j - 1) / 2;
      const std::size_t width = std::min(end - k, kind == 0 ? 4 : wide);
      (width > 2 ? wide_tiles : narrow_tiles)
          .at(kind)(a.columns(j, bottom - j), b.columns(k, width), sums + j * b.width + k, b.width);
      k += width;
    }
  }
}

VectorSet target_set() {
  if (HWY_ARCH_X86 == 0 || HWY_TARGET > HWY_AVX2) return VectorSet::other;
  return HWY_TARGET == HWY_AVX2 ? VectorSet::avx2 : VectorSet::avx512;
}
const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace recharm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recharm {

HWY_EXPORT(find_kernel);
HWY_EXPORT(add_tiles);
HWY_EXPORT(target_set);
HWY_EXPORT(target_name);

Kernel kernel_for(Operation operation, unsigned constants) {
  return HWY_DYNAMIC_DISPATCH(find_kernel)(operation, constants);
}

void add_products(const ColumnView& a, const ColumnView& b, std::span<double> sums) {
  HWY_DYNAMIC_DISPATCH(add_tiles)(a, b, false, sums.data());
}

void add_products(const ColumnView& columns, std::span<double> sums) {
  HWY_DYNAMIC_DISPATCH(add_tiles)(columns, columns, true, sums.data());
}

void add_sums(const ColumnView& columns, std::span<double> sums) {
  static const std::vector<double> ones(block_size, 1);
  for (std::size_t first = 0; first < columns.rows; first += block_size) {
    const std::size_t rows = std::min(block_size, columns.rows - first);
    add_products({ones.data(), 0, 1, rows}, columns.part(first, rows), sums);
  }
}

VectorSet vector_set() { return HWY_DYNAMIC_DISPATCH(target_set)(); }
std::string_view instruction_set() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace recharm
#endif
