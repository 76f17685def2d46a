// The expected values are those of the C++ library's functions, and counts of operations.
#include "lib/amplitudes/codegen/program.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/codegen/derivative.h"
#include "lib/amplitudes/codegen/kinks.h"
#include "lib/amplitudes/codegen/table.h"
#include "lib/base/numerics/random.h"
#include "lib/testing/checks.h"
#include "lib/testing/instruction_sets.h"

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

// Every operation, with constants in every position, and the signs that get carried along.
std::vector<Real> everything(const Real& a, const Real& b, const Real& c, const Real& p) {
  static const auto table = std::make_shared<const Table>(
      cos(4 * z), Table::Grid{gauss_legendre_square(1, 1), {-1, 1}, 4});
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
          a.is_constant() ? (*table->at({}))(a.value()) : look_up(table, a),
          kinked(a, b),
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

// The expected values are those of the standard library.
BOOST_AUTO_TEST_CASE(a_function_is_right_outside_its_usual_range) {
  const std::vector<double> arguments{-1,    0,     -0.0,   std::nan(""), HUGE_VAL, -HUGE_VAL,
                                      3000,  -3000, 709,    -740,         1e-310,   1e6,
                                      -1e18, 1e300, -1e300, 0.5};
  Columns inputs(1, arguments.size());
  std::ranges::copy(arguments, inputs[0].begin());
  const auto functions = [](const Real& a) {
    return std::vector{log(a), exp(a), sin(a), cos(a), atan(a), sqrt(a)};
  };
  on_each_instruction_set([&] {
    const Columns results = Program(functions(x))(inputs);
    for (std::size_t row = 0; row < arguments.size(); ++row) {
      for (std::size_t i = 0; i < results.width(); ++i) {
        const double expected = functions(arguments[row])[i].value();
        const double found = results[i][row];
        const bool is_right = std::isnan(expected)   ? std::isnan(found)
                              : std::isinf(expected) ? found == expected
                                                     : std::abs(found - expected) <
                                                           1e-14 * std::abs(expected) + 1e-305;
        BOOST_TEST(is_right, "function " << i << " of " << arguments[row] << " is " << found);
      }
    }
  });
}

// Closed form: the integral of 2 u x sqrt(p) over the square is x sqrt(p), which a spline has exactly.
BOOST_AUTO_TEST_CASE(a_table_follows_its_parameters) {
  const Real p = Real::parameter(0);
  const auto table = std::make_shared<const Table>(
      2 * x * z * sqrt(p), Table::Grid{gauss_legendre_square(2, 1), {0, 4}, 5});
  BOOST_TEST(parameters_of(look_up(table, x)) == std::set<std::size_t>{0});
  BOOST_TEST(Dependence({0}).moves(look_up(table, x)));

  Differentiation by_p(0);
  const Program program(
      {look_up(table, x), look_up(table, 3), by_p(look_up(table, x)), by_p(look_up(table, p))},
      std::vector{1.0}, {{0}});
  Columns input(1, 1);
  input[0][0] = 1.5;
  const Columns moved = program.at(std::vector{2.25})(input);
  BOOST_TEST(near(moved[0][0], 1.5 * 1.5));
  BOOST_TEST(near(moved[1][0], 3 * 1.5));
  BOOST_TEST(near(moved[2][0], 1.5 / (2 * 1.5)));
  BOOST_TEST(near(moved[3][0], 1.5 * 1.5));
  BOOST_TEST(near(program(input)[0][0], 1.5));
  BOOST_TEST(std::isnan(program.at(std::vector{-1.0})(input)[0][0]));
}

// Closed form.
BOOST_AUTO_TEST_CASE(a_held_kink_is_exact_where_it_is_held_and_smooth_elsewhere) {
  const Real apart = Real::parameter(0) - x;
  const Real formula = Real::parameter(1) * kinked(abs(apart), 1 + square(apart));
  Columns input(1, 1);
  input[0][0] = 1;
  const auto value = [&](const Real& one, double pole) {
    return Program({one}, std::vector{pole, 10.0})(input)[0][0];
  };
  KinkHolder holder({0, 1}, {3, 0});
  const Real held = holder(formula);
  BOOST_TEST(holder.held() == std::set<std::size_t>{0});
  BOOST_TEST(value(formula, 1) == 0);
  BOOST_TEST(near(value(held, 3), value(formula, 3)));
  BOOST_TEST(near(value(held, 1), 10 * 2.0 / 5));

  KinkHolder other({1}, {3, 0});
  BOOST_TEST(value(other(formula), 1) == 0);
  BOOST_TEST(other.held().empty());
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

// Tables of one block are used where they lie, also for a result that repeats an input or another.
BOOST_AUTO_TEST_CASE(a_result_does_not_depend_on_the_shape_of_its_tables) {
  const Columns inputs = random_table(3);
  const Columns block = random_table(3, block_size);
  std::vector<Real> formulas = everything(x, y, z, 0.7);
  formulas.insert(formulas.end(), {x * y + z, sqrt(abs(x * y + z))});
  on_each_instruction_set([&] {
    const Program program(formulas);
    const Columns all = program(inputs);
    Columns own(2 + all.width(), block_size);
    program.run(block, 0, block_size, own, 0, 2);
    for (std::size_t i = 0; i < all.width(); ++i)
      BOOST_TEST(std::ranges::equal(own[2 + i], all[i].first(block_size)), "formula " << i);
    BOOST_TEST(std::ranges::count(own[1], 0.0) == std::ssize(own[1]));
  });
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

// Each is made of any earlier ones, so that far more values are alive than there are registers.
std::vector<Real> tangled_formulas(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<Real> made{x, y, z, Real::parameter(0), Real::parameter(1), 0.3};
  std::vector<Real> results;
  while (made.size() < 400) {
    const auto any = [&] { return made[random() % made.size()]; };
    const std::array three{any(), any(), any()};
    const std::vector<Real> choices = everything(three[0], three[1], three[2], made[3]);
    // The bound keeps them finite.
    made.push_back(min(max(choices[random() % choices.size()], -3 - x * x), 3 + y * y));
    if (random() % 8 == 0) results.push_back(made.back());
  }
  return results;
}

bool have_same_bytes(const Columns& a, const Columns& b) {
  for (std::size_t i = 0; i < a.width(); ++i) {
    if (!std::ranges::equal(std::as_bytes(a[i]), std::as_bytes(b[i]))) return false;
  }
  return a.width() == b.width();
}

BOOST_AUTO_TEST_CASE(machine_code_gives_the_bytes_of_the_kernels) {
  const Columns inputs = random_table(3);
  const std::vector parameters{0.7, -1.3};
  on_each_instruction_set([&] {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const std::vector<Real> formulas =
          seed == 0 ? everything(x, y, z, Real::parameter(1)) : tangled_formulas(seed);
      BOOST_TEST(have_same_bytes(Program(formulas, parameters, {{1}})(inputs),
                                 Program(formulas, parameters, {{1}, false})(inputs)),
                 "seed " << seed);
    }
  });
}

BOOST_AUTO_TEST_CASE(only_a_varying_parameter_can_be_moved) {
  const Columns inputs = random_table(1);
  const Real formula = exp(Real::parameter(0)) * x + Real::parameter(1);
  const Program program({formula}, std::vector{0.0, 5.0}, {.varying = {0}});
  const Columns moved = program.at(std::vector{2.0, 7.0})(inputs);
  BOOST_TEST(near(moved[0][300], std::exp(2) * inputs[0][300] + 5));
  BOOST_TEST(near(program(inputs)[0][300], inputs[0][300] + 5));
  BOOST_TEST(throws<std::logic_error>([&] { program.values(); }, "event"));
}

}  // namespace
}  // namespace recharm::testing
