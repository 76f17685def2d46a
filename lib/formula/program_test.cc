// The expected values are those of the C++ library's functions, and counts of operations.
#include "lib/formula/program.h"

#include <cmath>
#include <functional>

#include <hwy/targets.h>

#include "lib/formula/complex.h"
#include "lib/numerics/random.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

const Real x = Real::input(0);
const Real y = Real::input(1);
const Real z = Real::input(2);

// From -2 to 2, in a number of rows that does not fill the last block.
Columns random_table(std::size_t width, std::size_t rows = 2 * block_size + 5) {
  Columns table(width, rows);
  for (std::size_t column = 0; column < width; ++column) {
    RandomStream(1, Purpose::integration).draw(column, table[column]);
    for (double& cell : table[column]) cell = 4 * cell - 2;
  }
  return table;
}

void on_each_instruction_set(const std::function<void()>& check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    hwy::GetChosenTarget().Update(target);
    BOOST_TEST_CONTEXT(instruction_set()) { check(); }
  }
  hwy::SetSupportedTargetsForTest(0);
  hwy::GetChosenTarget().Update(hwy::SupportedTargets());
}

// Every operation, with constants in every position, and the signs that get carried along.
std::vector<Real> everything(const Real& a, const Real& b, const Real& c, const Real& p) {
  static const auto table = std::make_shared<const Spline>(-1, 1, std::vector{3.0, 1.0, 4.0, 2.0});
  return {a,
          -a,
          p,
          a - b,
          b - a,
          -a - b,
          2 - a,
          (a - 3) * -p,
          a * b + c,
          a * c - b,
          a - b * c,
          p * a - 2,
          b * b + 1,
          p / -a,
          a / (b - c) / 3,
          abs(-a),
          sqrt(abs(b)),
          log(abs(c)),
          exp(-a),
          sin(3 * a),
          cos(-b),
          atan(5 * c),
          min(a, -b),
          max(0.5, c),
          power(a, 3),
          look_up(table, a),
          if_positive(a, b, -c),
          if_positive(-a, 1, 2),
          if_positive(p, a, b),
          inverse(Complex(a, b) * polar(p, c)).im};
}

BOOST_AUTO_TEST_CASE(constants_are_plain_arithmetic) {
  BOOST_TEST((sqrt(Real(16)) / 8 - 2).value() == -1.5);
  BOOST_TEST(near(atan(Real(1)).value(), std::atan(1.0)));
  BOOST_TEST(inverse(Complex(0, 2)).value() == std::complex(0.0, -0.5));
  BOOST_TEST(throws<std::logic_error>([] { x.value(); }, "constant"));
}

BOOST_AUTO_TEST_CASE(vector_kernels_agree_with_scalar_arithmetic) {
  const Columns inputs = random_table(3);
  on_each_instruction_set([&] {
    const Columns results =
        Program(everything(x, y, z, Real::parameter(1)), std::vector{0.0, 0.7})(inputs);
    for (std::size_t row = 0; row < inputs.size(); ++row) {
      const auto expected = everything(inputs[0][row], inputs[1][row], inputs[2][row], 0.7);
      for (std::size_t i = 0; i < expected.size(); ++i) {
        const double value = expected[i].value();
        BOOST_TEST(std::abs(results[i][row] - value) < 1e-13 * (1 + std::abs(value)),
                   "formula " << i << " is " << results[i][row] << ", not " << value);
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(a_result_does_not_depend_on_the_place_of_its_row) {
  const Columns inputs = random_table(3);
  const Program program(everything(x, y, z, 0.7));
  const Columns all = program(inputs);
  Columns one(all.width(), 1);
  program.run(inputs, 77, one);
  for (std::size_t i = 0; i < all.width(); ++i) BOOST_TEST(one[i][0] == all[i][77]);
  BOOST_TEST(throws<std::logic_error>([&] { program.run(inputs, inputs.size(), one); }, "small"));
}

BOOST_AUTO_TEST_CASE(nothing_is_computed_twice) {
  // x - y, its square and the root, which the second formula shares although it has y - x.
  BOOST_TEST(Program({sqrt(square(x - y)), sqrt(square(y - x))}).length() == 3);
  // One fused step: the function of the parameter is worked out beforehand.
  BOOST_TEST(Program({exp(sin(Real::parameter(0))) * x + y}, std::vector{1.0}).length() == 1);
  // One division and two products.
  BOOST_TEST(Program({x / z, y / z}).length() == 3);
}

BOOST_AUTO_TEST_CASE(a_formula_knows_its_parameters) {
  const Real formula = x * Real::parameter(2) + sin(Real::parameter(0));
  BOOST_TEST((parameters_of(formula) == std::set<std::size_t>{0, 2}));
  BOOST_TEST(values_of({square(Real::parameter(0))}, std::vector{3.0}).front() == 9);
}

BOOST_AUTO_TEST_CASE(products_of_complex_columns_are_summed) {
  constexpr std::size_t n = 7;
  const Columns parts = random_table(2 * n);
  on_each_instruction_set([&] {
    std::vector<std::complex<double>> sums(n * n);
    add_products(parts, 0, n, sums);
    for (std::size_t j = 0; j < n; ++j) {
      for (std::size_t k = 0; k <= j; ++k) {
        std::complex<double> expected;
        for (std::size_t row = 0; row < parts.size(); ++row) {
          expected += std::complex(parts[2 * j][row], parts[2 * j + 1][row]) *
                      std::complex(parts[2 * k][row], -parts[2 * k + 1][row]);
        }
        BOOST_TEST(std::abs(sums[j * n + k] - expected) < 1e-11);
      }
    }
  });
}

}  // namespace
}  // namespace recharm::testing
