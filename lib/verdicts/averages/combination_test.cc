// The expected values are closed forms for two measurements x1 and x2. With the covariance c, the
// weight of x1 is (v2 - c) / (v1 + v2 - 2c), and the variance (v1 v2 - c^2) / (v1 + v2 - 2c).
#include "lib/verdicts/averages/combination.h"

#include <cmath>

#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"
#include "lib/testing/checks.h"
#include "lib/verdicts/averages/correlation_file.h"

namespace recharm::testing {
namespace {

Combination combined(const std::vector<std::string>& numbers, const CombinationRules& rules = {}) {
  const auto item = [](const std::string& text) {
    return Measurement{text, parse_printed_number(text)};
  };
  return combine(transformed(numbers, item), rules);
}

void expect_pair(const Combination& result, double x1, double v1, double x2, double v2, double c) {
  const double weight = (v2 - c) / (v1 + v2 - 2 * c);
  BOOST_TEST(near(result.average.mean.value(), weight * x1 + (1 - weight) * x2, 1e-9));
  BOOST_TEST(near(result.average.error, std::sqrt((v1 * v2 - c * c) / (v1 + v2 - 2 * c)), 1e-7));
  BOOST_TEST(near(result.average.chi2, std::pow(x1 - x2, 2) / (v1 + v2 - 2 * c), 1e-7));
}

// The two results for D+ -> K+ omega. Other programs symmetrise as soon as a correlation is given.
BOOST_AUTO_TEST_CASE(a_correlation_of_zero_changes_nothing_for_any_method) {
  for (const auto& [method, error] :
       {std::pair{Asymmetry::facing, 2.1}, {Asymmetry::mean, 2.3}, {Asymmetry::larger, 2.5}}) {
    for (const Matrix& matrix : {Matrix{}, Matrix{{1, 0}, {0, 1}}}) {
      expect_pair(combined({"5.7 +2.5 -2.1", "4.76 +- 0.84"},
                           {.asymmetry = method, .correlations = matrix}),
                  5.7, error * error, 4.76, 0.84 * 0.84, 0);
    }
  }
}

// The items and the unrounded results are the PDG's, from its database of 2026, node M092M. Its own
// iteration stops a little earlier.
BOOST_AUTO_TEST_CASE(asymmetric_errors_give_the_pdgs_average_with_or_without_a_matrix) {
  for (const Matrix& matrix : {Matrix{}, Matrix{{1, 0}, {0, 1}}}) {
    const Combination result = combined({"10885.3 +- 1.5 +2.2 -0.9", "10884.7 +3.6 -3.4 +8.9 -1.0"},
                                        {.correlations = matrix});
    BOOST_TEST(std::abs(result.average.mean.value() - 10885.22194) < 1e-3);
    BOOST_TEST(near(result.error.plus, 2.565847117, 1e-8));
    BOOST_TEST(near(result.error.minus, 1.568610140, 1e-8));
  }
}

BOOST_AUTO_TEST_CASE(each_side_of_the_error_is_the_sum_of_its_parts) {
  const Combination result =
      combined({"10 +3 -2 +- 1", "12 +- 2 +2 -1"}, {.correlation_by_label = {{"syst", 1}}});
  BOOST_TEST(near(result.error.plus, std::sqrt((10.0 * 8 - 4) / (10 + 8 - 4))));
  BOOST_TEST(near(result.error.minus, std::sqrt((5.0 * 5 - 1) / (5 + 5 - 2))));
  const Uncertainty stat = result.errors.at(0).size;
  const Uncertainty syst = result.errors.at(1).size;
  BOOST_TEST(near(std::hypot(stat.plus, syst.plus), result.error.plus));
  BOOST_TEST(near(std::hypot(stat.minus, syst.minus), result.error.minus));
}

BOOST_AUTO_TEST_CASE(an_item_with_one_side_enters_with_that) {
  const Combination result = combined({"5.0 +0 -0.3", "4.5 +- 0.4"});
  expect_pair(result, 5, 0.09, 4.5, 0.16, 0);
  BOOST_TEST(near(result.error.plus, 0.24));
  BOOST_TEST(throws<InputError>([] { combined({"5.0 +0 -0.3", "6 +- 0.4"}); },
                                "item 1 has no error on the side that faces"));
}

BOOST_AUTO_TEST_CASE(a_label_correlates_only_its_own_errors) {
  for (const double rho : {1.0, 0.4}) {
    const Combination result = combined({"10 +- 3 stat +- 1 syst", "14 +- 2 stat +- 2 syst"},
                                        {.correlation_by_label = {{"syst", rho}}});
    expect_pair(result, 10, 10, 14, 8, 2 * rho);
    const double weight = result.average.items[0].weight;
    BOOST_TEST_REQUIRE(result.errors.size() == 2U);
    BOOST_TEST(near(result.errors[0].size.plus, std::hypot(3 * weight, 2 * (1 - weight))));
    BOOST_TEST(near(std::hypot(result.errors[0].size.plus, result.errors[1].size.plus),
                    result.average.error, 1e-7));
  }
  expect_pair(combined({"10 +- 3 stat +- 1 syst", "14 +- 2 stat -+ 2 syst"},
                       {.correlation_by_label = {{"syst", 1}}}),
              10, 10, 14, 8, -2);
}

BOOST_AUTO_TEST_CASE(the_scale_factor_is_applied_only_if_asked_for) {
  BOOST_TEST(near(combined({"0 +- 1", "4 +- 1"}).final_error(), 2, 1e-7));
  BOOST_TEST(near(combined({"0 +- 1", "4 +- 1"}, {.applies_scale_factor = false}).final_error(),
                  std::sqrt(0.5), 1e-7));
}

BOOST_AUTO_TEST_CASE(what_is_no_correlation_is_refused) {
  const auto refuses = [](const CombinationRules& rules, std::string_view cause) {
    return throws<InputError>(
        [&] { combined({"1 +- 1 +- 1", "2 +- 1 stat", "3 +- 1 stat"}, rules); }, cause);
  };
  BOOST_TEST(refuses({.correlation_by_label = {{"lumi", 1}}}, "unknown error label 'lumi'"));
  BOOST_TEST(refuses({.correlation_by_label = {{"syst", 1}}}, "no two items have"));
  BOOST_TEST(refuses({.correlation_by_label = {{"stat", 1.2}}}, "between -1 and 1"));
  BOOST_TEST(
      refuses({.correlation_by_label = {{"stat", 1}}}, "item 2 and item 3 are fully correlated"));
  BOOST_TEST(refuses({.correlations = {{1, 0}, {0, 1}}}, "must be 3 by 3"));
  BOOST_TEST(refuses({.correlations = {{1, 0.1, 0}, {0.2, 1, 0}, {0, 0, 1}}}, "as 0.1 and as 0.2"));
  BOOST_TEST(refuses({.correlations = {{0.5, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, "1 on its diagonal"));
  BOOST_TEST(refuses({.correlations = {{1, 0.9, 0.9}, {0.9, 1, -0.9}, {0.9, -0.9, 1}}},
                     "more than is possible"));
}

BOOST_AUTO_TEST_CASE(phases_on_two_sides_of_the_cut_are_refused) {
  BOOST_TEST(throws<InputError>([] { combined({"179 +- 3 deg", "-179 +- 3 deg"}); },
                                "item 2: it is over half a turn"));
  BOOST_TEST(throws<InputError>([] { combined({"0 +- 90 deg", "179 +- 3 deg", "-179 +- 3 deg"}); },
                                "item 3: it is over half a turn from item 2"));
}

BOOST_AUTO_TEST_CASE(a_matrix_is_read_as_people_write_it) {
  const Matrix expected{{1, 0.3, -0.1}, {0.3, 1, 0.2}, {-0.1, 0.2, 1}};
  for (const char* text :
       {"1,0.3,-0.1\n0.3,1,0.2\n-0.1,0.2,1", "# rho\r\n1\r\n0.3 1\r\n\r\n−0.1\t0.2 1 # last\r\n",
        "1;0,3;-0,1\n;1;0,2\n;;1\n", "100% 30% -10%\n100% 20%\n100%",
        ",a,b,c\na,1.0,0.3,-0.1\nb,0.3,1.0,0.2\nc,-0.1,0.2,1.0\n",
        ",0,1,2\n0,1.0,0.3,-0.1\n1,0.3,1.0,0.2\n2,-0.1,0.2,1.0\n",
        "0,1,2\n1.0,0.3,-0.1\n0.3,1.0,0.2\n-0.1,0.2,1.0\n",
        "0,1.0,0.3,-0.1\n1,0.3,1.0,0.2\n2,-0.1,0.2,1.0\n",
        "Correlations\nname,a,b,c\na,1.0,,\nb,0.3,1.0,\nc,-0.1,0.2,1.0\n",
        "     0    1    2\n0  1.0  0.3 -0.1\n1  0.3  1.0  0.2\n2 -0.1  0.2  1.0\n",
        "[[ 1.   0.3\n  -0.1]\n [ 0.3  1.   0.2]\n [-0.1  0.2  1. ]]\n"}) {
    BOOST_TEST((parse_correlations(text, "m") == expected), text);
  }
  BOOST_TEST(throws<InputError>([] { parse_correlations("1 0\n0 1 0", "m"); },
                                "m:2: this row has 3 numbers"));
  BOOST_TEST(throws<InputError>([] { parse_correlations("100 30\n30 100", "m"); },
                                "m:1: a correlation lies"));
  BOOST_TEST(throws<InputError>([] { parse_correlations("# rho\n1\n0.3 0.9", "m"); },
                                "m:3: a correlation matrix has 1 on its diagonal"));
  BOOST_TEST(throws<InputError>([] { parse_correlations("1 0.3\n0.2 1", "m"); },
                                "m:2: the correlation of items 1 and 2"));
}

BOOST_AUTO_TEST_CASE(a_matrix_correlates_the_total_errors_and_may_be_off_in_its_last_digits) {
  const Matrix matrix =
      parse_correlations("0.9999999999999998,0.3\n0.30000000000000004,1.0000000000000002", "m");
  expect_pair(combined({"10 +- 3 +- 4", "14 +- 2"}, {.correlations = matrix}), 10, 25, 14, 4, 3);
}

BOOST_AUTO_TEST_CASE(names_put_a_matrix_into_the_order_of_the_items) {
  const auto read = [](const std::vector<std::string>& items) {
    return parse_correlations(",a,b,c\na,1\nb,0.3,1\nc,-0.1,0.2,1\n", "m", items);
  };
  BOOST_TEST(
      (read({"d/c", "d/a", "d/t.b"}) == Matrix{{1, -0.1, 0.2}, {-0.1, 1, 0.3}, {0.2, 0.3, 1}}));
  BOOST_TEST(throws<InputError>([&] { read({"d/c", "d/a", "1 +- 1"}); }, "m: some of its names"));
}

}  // namespace
}  // namespace recharm::testing
