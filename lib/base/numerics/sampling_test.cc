#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <limits>
#include <numbers>
#include <ranges>
#include <set>
#include <stdexcept>

#include "lib/base/io/error.h"
#include "lib/base/numerics/cubature.h"
#include "lib/base/numerics/parallel.h"
#include "lib/base/numerics/random.h"
#include "lib/base/numerics/spline.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

// Closed form: the natural spline through 0, 1, 0 is 3t/2 - t^3/2 on its first step, and symmetric.
BOOST_AUTO_TEST_CASE(a_spline_is_natural_and_constant_beyond_its_ends) {
  const Spline spline(1, 5, {2, 3, 2});
  BOOST_TEST(near(spline(2), 2 + 11.0 / 16));
  BOOST_TEST(near(spline(3), 3));
  BOOST_TEST(near(spline(4.5), 2 + 47.0 / 128));
  const Spline ramp(1, 5, {2, 3, 7});
  BOOST_TEST(ramp(-10) == 2);
  BOOST_TEST(ramp(5) == 7);
  BOOST_TEST(ramp(std::numeric_limits<double>::infinity()) == 7);
  BOOST_TEST(std::isnan(ramp(std::nan(""))));
}

// The sine has no curvature at either end, so the textbook bound 5 h^4/384 holds.
BOOST_AUTO_TEST_CASE(a_spline_is_of_fourth_order) {
  constexpr double step = std::numbers::pi / 32;
  std::vector<double> values;
  for (int i = 0; i <= 32; ++i) values.push_back(std::sin(i * step));
  const Spline spline(0, std::numbers::pi, values);
  for (int i = 0; i <= 314; ++i) {
    BOOST_TEST(std::abs(spline(0.01 * i) - std::sin(0.01 * i)) < 5 * std::pow(step, 4) / 384);
  }
}

BOOST_AUTO_TEST_CASE(a_spline_refuses_a_bad_table) {
  BOOST_TEST(throws<NumericalError>([] { Spline(0, 1, {1, 2}); }, "three"));
  BOOST_TEST(throws<NumericalError>([] { Spline(1, 1, {1, 2, 3}); }, "range"));
  BOOST_TEST(throws<NumericalError>([] { Spline(0, 1, {1, std::nan(""), 3}); }, "finite"));
}

// Random123's known answer for Philox4x64-10 with a counter and a key of zeros.
BOOST_AUTO_TEST_CASE(philox_gives_its_published_words) {
  constexpr std::array<std::uint64_t, 4> words{0x16554d9eca36314c, 0xdb20fe9d672d0fdc,
                                               0xd7e772cee186176b, 0x7e68b68aec7ba23b};
  std::array<double, 4> numbers{};
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): the key is to be zero.
  RandomStream(0, Purpose{}).draw(0, numbers);
  for (std::size_t i = 0; i < 4; ++i) {
    BOOST_TEST(static_cast<std::uint64_t>(std::ldexp(numbers.at(i), 52)) == words.at(i) >> 12U);
  }
}

BOOST_AUTO_TEST_CASE(a_random_number_is_never_zero_or_one) {
  BOOST_TEST(centre_of_cell(0) == 0x1p-53);
  BOOST_TEST(centre_of_cell((std::uint64_t{1} << 52U) - 1) == 1 - 0x1p-53);
}

// Two of these 90 000 numbers of 52 bits agree by chance with a probability of 1e-6.
BOOST_AUTO_TEST_CASE(streams_and_draws_share_no_number) {
  std::set<double> seen;
  std::array<double, 10> numbers{};
  for (const std::uint64_t seed : {1ULL, 2ULL, 1 + (1ULL << 32U)}) {
    for (const Purpose purpose :
         {Purpose::integration, Purpose::flat_events, Purpose::signal_events}) {
      for (std::uint64_t index = 0; index < 1000; ++index) {
        RandomStream(seed, purpose).draw(index, numbers);
        seen.insert(numbers.begin(), numbers.end());
      }
    }
  }
  BOOST_TEST(seen.size() == 90'000);
}

BOOST_AUTO_TEST_CASE(a_short_draw_is_the_start_of_a_long_one) {
  const RandomStream stream(7, Purpose::flat_events);
  std::array<double, 5> few{};
  std::array<double, 11> many{};
  stream.draw(3, few);
  stream.draw(3, many);
  BOOST_TEST(std::equal(few.begin(), few.end(), many.begin()));
}

// How many cells of a grid over two dimensions hold a point.
std::size_t cells_hit(std::span<const double> x, int x_cells, std::span<const double> y,
                      int y_cells) {
  std::set<std::pair<int, int>> cells;
  for (std::size_t i = 0; i < x.size(); ++i) {
    cells.emplace(static_cast<int>(x[i] * x_cells), static_cast<int>(y[i] * y_cells));
  }
  return cells.size();
}

// Sobol's theorem: 2^k points put one into each of 2^k slices of any dimension, and one into each
// box of a binary grid over the first two. Flipping digits only permutes the boxes.
BOOST_AUTO_TEST_CASE(shifted_sobol_points_are_even) {
  const SobolPoints sobol(8, 512);
  std::array<double, 8> shift{};
  RandomStream(1, Purpose::integration).draw(0, shift);
  Columns points(8, 256);
  std::set<double> seen;
  for (const std::size_t first : {0, 256}) {
    sobol.fill(first, shift, points);
    seen.insert(points[0].begin(), points[0].end());
    for (std::size_t d = 0; d < 8; ++d) BOOST_TEST(cells_hit(points[d], 256, points[0], 0) == 256);
    for (int across = 2; across < 256; across *= 2) {
      BOOST_TEST(cells_hit(points[0], across, points[1], 256 / across) == 256);
    }
  }
  BOOST_TEST(seen.size() == 512);
  BOOST_TEST(throws<NumericalError>([] { SobolPoints(41, 4); }, "dimensions"));
}

// The integral of x^2 y z^3 is 1/24. Four points alone miss it widely.
BOOST_AUTO_TEST_CASE(random_shifts_are_unbiased) {
  constexpr int shifts = 20'000;
  const SobolPoints sobol(3, 4);
  Columns p(3, 4);
  std::array<double, 3> shift{};
  double sum = 0;
  for (int i = 0; i < shifts; ++i) {
    RandomStream(1, Purpose::integration).draw(i, shift);
    sobol.fill(0, shift, p);
    for (std::size_t k = 0; k < 4; ++k) sum += p[0][k] * p[0][k] * p[1][k] * std::pow(p[2][k], 3);
  }
  // Four standard deviations of as many independent points, whose mean square is 1/105.
  const double deviation = std::sqrt((1.0 / 105 - 1.0 / 576) / (4 * shifts));
  BOOST_TEST(std::abs(sum / (4 * shifts) - 1.0 / 24) < 4 * deviation);
}

// A rule of order n is exact up to the power 2n - 1, and falls short for 2n by
// n!^4/[(2n + 1) (2n)!^2], which is 1/2800 for n = 3 and 1/180 for n = 2.
BOOST_AUTO_TEST_CASE(gauss_legendre_is_exact_for_polynomials) {
  const SquareRule rule = gauss_legendre_square(3, 2);
  const auto moment = [&](int a, int b) {
    double sum = 0;
    for (std::size_t i = 0; i < rule.weights.size(); ++i) {
      sum += rule.weights[i] * std::pow(rule.points[0][i], a) * std::pow(rule.points[1][i], b);
    }
    return sum;
  };
  for (int a = 0; a <= 5; ++a) {
    for (int b = 0; b <= 3; ++b) BOOST_TEST(near(moment(a, b), 1.0 / ((a + 1) * (b + 1))));
  }
  BOOST_TEST(near(moment(6, 0), 1.0 / 7 - 1.0 / 2800));
  BOOST_TEST(near(moment(0, 4), 1.0 / 5 - 1.0 / 180));
}

BOOST_AUTO_TEST_CASE(tasks_finish_in_order_until_the_first_that_throws) {
  for (const int threads : {1, 4}) {
    std::vector<std::size_t> taken;
    std::atomic<std::size_t> begun = 0;
    const auto make = [&](std::size_t index, std::size_t /*end*/) {
      ++begun;
      if (index >= 500) throw std::runtime_error("task " + std::to_string(index) + ".");
      return index;
    };
    const auto run = [&] {
      for_each_in_order(1'000'000, 1, make, [&](std::size_t index) { taken.push_back(index); });
    };
    BOOST_TEST(throws<std::runtime_error>([&] { with_threads(threads, run); }, "task 500."));
    BOOST_TEST(std::ranges::equal(taken, std::views::iota(0U, 500U)));
    BOOST_TEST(begun < 600U);
  }
}

BOOST_AUTO_TEST_CASE(every_task_runs_once_and_the_first_exception_is_kept) {
  for (const int threads : {0, 1, 2, 7}) {
    std::vector<std::atomic<int>> runs(1000);
    const auto task = [&](std::size_t index) {
      ++runs[index];
      if (index >= 499) throw std::runtime_error("task " + std::to_string(index));
    };
    BOOST_TEST(throws<std::runtime_error>(
        [&] { with_threads(threads, [&] { for_each_in_parallel(runs.size(), task); }); },
        "task 499"));
    BOOST_TEST(std::ranges::all_of(runs, [](int count) { return count == 1; }));
  }
}

}  // namespace
}  // namespace recharm::testing
