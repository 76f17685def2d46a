// The expected values are those of the C++ library's functions, and plain sums. tools/check-aarch64
// builds this file too, so it uses nothing but the kernels.
#include "lib/amplitudes/codegen/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>

#include <boost/test/unit_test.hpp>

#include "lib/testing/instruction_sets.h"

namespace recharm::testing {
namespace {

Columns uniform_table(std::size_t width, std::size_t rows) {
  std::mt19937_64 random(1);
  Columns table(width, rows);
  for (std::size_t column = 0; column < width; ++column) {
    for (double& cell : table[column]) cell = std::uniform_real_distribution(-2.0, 2.0)(random);
  }
  return table;
}

double expected_of(Operation operation, double a, double b, double c) {
  if (operation == Operation::multiply_add) return std::fma(a, b, c);
  if (operation == Operation::multiply_subtract) return std::fma(a, b, -c);
  return operation == Operation::subtract_product ? std::fma(-a, b, c)
                                                  : calculate(operation, a, b, c);
}

bool agree(double found, double expected) {
  if (!std::isfinite(expected)) return std::isnan(expected) ? std::isnan(found) : found == expected;
  return std::abs(found - expected) < 1e-14 * (1 + std::abs(expected));
}

void check_kernel(Operation operation, unsigned constants, const Columns& arguments) {
  Columns result(1, arguments.size());
  kernel_for(operation, constants)(result[0].data(), arguments[0].data(), arguments[1].data(),
                                   arguments[2].data(), arguments.size());
  std::size_t wrong = 0;
  for (std::size_t row = 0; row < arguments.size(); ++row) {
    const auto given = [&](unsigned k) {
      return arguments[k][(constants >> k & 1U) != 0 ? 0 : row];
    };
    if (!agree(result[0][row], expected_of(operation, given(0), given(1), given(2)))) ++wrong;
  }
  BOOST_TEST(wrong == 0U, "operation " << static_cast<int>(operation) << " with the constants "
                                       << constants << " is wrong in " << wrong << " rows");
}

BOOST_AUTO_TEST_CASE(each_kernel_agrees_with_scalar_arithmetic) {
  Columns arguments = uniform_table(3, block_size);
  std::ranges::copy(std::array{0.0, 3000.0, -3000.0, 1e6, 1e-310}, &arguments[0][1]);
  on_each_instruction_set([&] {
    for (auto code = static_cast<int>(Operation::absolute);
         code <= static_cast<int>(Operation::subtract_product); ++code) {
      const auto operation = static_cast<Operation>(code);
      if (operation == Operation::look_up || operation == Operation::kinked) continue;
      for (unsigned constants = 0; constants + 1 < 1U << argument_count(operation); ++constants)
        check_kernel(operation, constants, arguments);
    }
  });
}

// Closed form: x^3 from -1 to 1 in two pieces, and the nearest value beyond.
BOOST_AUTO_TEST_CASE(a_look_up_evaluates_the_pieces_of_its_spline) {
  const std::vector<double> table{-1, 1, 2, 0, -1, 3, -3, 1, 0, 0, 0, 1, 1, 0, 0, 0};
  const Columns arguments = uniform_table(1, block_size);
  on_each_instruction_set([&] {
    Columns result(1, block_size);
    kernel_for(Operation::look_up, 0)(result[0].data(), arguments[0].data(), table.data(),
                                      table.data(), block_size);
    for (std::size_t row = 0; row < block_size; ++row)
      BOOST_TEST(agree(result[0][row], std::pow(std::clamp(arguments[0][row], -1.0, 1.0), 3)));
  });
}

BOOST_AUTO_TEST_CASE(products_of_columns_are_summed_for_any_shape) {
  const Columns table = uniform_table(17, 2 * block_size);
  const auto product = [&](const ColumnView& view, std::size_t j, std::size_t k) {
    return std::inner_product(view[j], view[j] + view.rows, view[k], 1.0);
  };
  on_each_instruction_set([&] {
    for (const std::size_t rows : {1, 7, 64, 500}) {
      const ColumnView all = table.view().part(3, rows);
      for (std::size_t n = 1; n < all.width; ++n) {
        const std::size_t others = all.width - n;
        std::vector<double> across(n * others, 1);
        std::vector<double> within(n * n, 1);
        std::vector<double> alone(n, 1);
        add_products(all.columns(0, n), all.columns(n, others), across);
        add_products(all.columns(0, n), within);
        add_sums(all.columns(0, n), alone);
        double missed = 0;
        for (std::size_t j = 0; j < n; ++j) {
          missed += std::abs(alone[j] - std::accumulate(all[j], all[j] + rows, 1.0));
          for (std::size_t k = 0; k < others; ++k)
            missed += std::abs(across[j * others + k] - product(all, j, n + k));
          for (std::size_t k = 0; k <= j; ++k)
            missed += std::abs(within[j * n + k] - product(all, j, k));
        }
        BOOST_TEST(missed < 1e-10, n << " columns of " << rows);
      }
    }
  });
}

}  // namespace
}  // namespace recharm::testing
