// Every expected value is a closed form, unless its test names another source.
#include "lib/base/statistics/average.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "lib/base/io/error.h"
#include "lib/testing/chance.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

Quantity measured(std::string_view source, double value, Uncertainty error) {
  return Quantity(value).with_error(source, "stat", error);
}

Quantity measured(std::string_view source, double value, double error) {
  return measured(source, value, {error, error});
}

Quantity with_common(const Quantity& item, double error) {
  return item.with_error("common", "syst", {error, error});
}

Outcome is_refused(const std::vector<Quantity>& items, std::string_view message) {
  return throws<InputError>([&] { average(items); }, message);
}

BOOST_AUTO_TEST_CASE(the_error_of_a_mean_follows_the_given_errors_and_is_not_scaled) {
  const Average result = average({measured("a", 1.0, 0.1), measured("b", 1.2, 0.1)});
  BOOST_TEST(near(result.mean.value(), 1.1));
  BOOST_TEST(near(result.error, 0.1 / std::numbers::sqrt2, 1e-10));
  BOOST_TEST(near(result.chi2, 2));
  BOOST_TEST(result.ndf == 1);
  BOOST_TEST(near(result.p_value, std::erfc(1)));
  BOOST_TEST(!result.has_asymmetric_errors);
}

BOOST_AUTO_TEST_CASE(items_are_weighted_by_their_inverse_variance) {
  const Average result = average({measured("a", 10, 1), measured("b", 15, 2)});
  BOOST_TEST(near(result.mean.value(), 11));
  BOOST_TEST(near(result.items[0].weight, 0.8));
  BOOST_TEST(near(result.items[1].weight, 0.2));
  BOOST_TEST(near(result.items[0].pull, -1));
  BOOST_TEST(near(result.items[1].pull, 2));
  BOOST_TEST(result.items[1].value == 15);
  BOOST_TEST(result.items[1].error == 2);
}

BOOST_AUTO_TEST_CASE(the_scale_factor_is_the_root_of_chi2_per_ndf_but_at_least_one) {
  const auto with_error = [](double error) {
    return average({measured("a", 1, error), measured("b", 2, error), measured("c", 3, error)});
  };
  const Average scattered = with_error(0.5);
  BOOST_TEST(near(scattered.chi2, 8));
  BOOST_TEST(scattered.ndf == 2);
  BOOST_TEST(near(scattered.p_value, std::exp(-4)));
  BOOST_TEST(near(scattered.scale_factor, 2));
  BOOST_TEST(near(scattered.error, 0.5 / std::numbers::sqrt3, 1e-10));
  BOOST_TEST(with_error(2).scale_factor == 1);
}

// The ceiling is 3 sqrt(3) / sqrt(2.01) = 3.67, and the mean 0.
BOOST_AUTO_TEST_CASE(an_imprecise_item_is_left_out_of_the_scale_factor) {
  const std::vector items{measured("a", -2, 1), measured("b", 2, 1), measured("c", 0, 10)};
  const Average result = average(items);
  BOOST_TEST(!result.items[2].in_scale_factor);
  BOOST_TEST(result.ndf == 2);
  BOOST_TEST(near(result.scale_factor, std::sqrt(8)));
  BOOST_TEST(near(average(items, {{1, 0.5, 0}, {0.5, 1, 0}, {0, 0, 1}}).scale_factor, 4));
  BOOST_TEST(average({measured("a", 0, 1), measured("b", 50, 10)}).scale_factor == 1);
}

BOOST_AUTO_TEST_CASE(the_pdgs_mean_agrees_with_its_errors_whatever_the_correlation) {
  Chance chance(1);
  const auto up_to = [&](std::size_t most) { return 1 + static_cast<double>(chance.below(most)); };
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<Quantity> items;
    for (const char* source : {"a", "b", "c"})
      items.push_back(measured(source, up_to(200), {up_to(100), up_to(100)}));
    const double rho = (up_to(140) - 45) / 100;
    const Average result = pdg_average(items, {{1, rho, rho}, {rho, 1, rho}, {rho, rho, 1}});
    for (std::size_t i = 0; i < items.size(); ++i) {
      const auto [plus, minus] = items[i].error();
      const double gap = std::clamp(result.mean.value() - items[i].value(), -minus, plus);
      BOOST_TEST(near(result.items[i].error,
                      (2 * plus * minus + gap * (plus - minus)) / (plus + minus), 1e-6));
    }
  }
}

BOOST_AUTO_TEST_CASE(equal_values_have_no_chi2_and_keep_an_error) {
  const Average result = average({measured("a", 7, 3), measured("b", 7, 4)});
  BOOST_TEST(result.mean.value() == 7);
  BOOST_TEST(result.chi2 == 0);
  BOOST_TEST(near(result.error, 2.4, 1e-10));
}

BOOST_AUTO_TEST_CASE(an_average_does_not_depend_on_the_unit) {
  for (const double unit : {1e-25, 1e-13, 1e12}) {
    const Average result =
        average({measured("a", 10 * unit, unit), measured("b", 15 * unit, 2 * unit)});
    BOOST_TEST(near(result.mean.value(), 11 * unit));
    BOOST_TEST(near(result.error, std::sqrt(0.8) * unit, 1e-10));
    BOOST_TEST(near(result.chi2, 5));
  }
}

BOOST_AUTO_TEST_CASE(a_common_error_neither_shrinks_nor_hides_a_disagreement) {
  const Average result = average(
      {with_common(measured("a", 1.0, 0.1), 0.3), with_common(measured("b", 1.2, 0.1), 0.3)});
  BOOST_TEST(near(result.chi2, 2));
  BOOST_TEST(near(result.error, std::sqrt(0.005 + 0.09), 1e-10));
  BOOST_TEST(near(result.mean.error("stat").plus, std::sqrt(0.005)));
  BOOST_TEST(near(result.mean.error("syst").plus, 0.3));
}

// Peelle's puzzle: V = {{0.1125, 0.06}, {0.06, 0.05}}, so the first weight is -0.01 / 0.0425.
BOOST_AUTO_TEST_CASE(a_strong_correlation_moves_the_mean_outside_the_values) {
  const Average result = average(
      {with_common(measured("a", 1.5, 0.15), 0.3), with_common(measured("b", 1.0, 0.1), 0.2)});
  BOOST_TEST(near(result.items[0].weight, -4.0 / 17));
  BOOST_TEST(near(result.mean.value(), 15.0 / 17));
  BOOST_TEST(near(result.error, std::sqrt((0.1125 * 0.05 - 0.06 * 0.06) / 0.0425), 1e-10));
  BOOST_TEST(near(result.chi2, 0.25 / 0.0425));
}

BOOST_AUTO_TEST_CASE(an_asymmetric_error_enters_with_the_side_that_faces_the_mean) {
  const Average result = average({measured("a", 1, {0.3, 0.1}), measured("b", 2, {0.2, 0.4})});
  BOOST_TEST(result.has_asymmetric_errors);
  BOOST_TEST(near(result.items[0].error, 0.3));
  BOOST_TEST(near(result.items[1].error, 0.4));
  BOOST_TEST(near(result.mean.value(), 1.36));
  BOOST_TEST(near(result.error, 0.24, 1e-10));
  BOOST_TEST(near(result.chi2, 4));
}

// With rho = 0.6 the upper side of `a` asks for a mean below it, and the lower for one above. An
// error of rho times that of `b` leaves the mean in place, where chi2 = 1 / (1 - rho^2).
BOOST_AUTO_TEST_CASE(a_mean_on_an_items_own_value_takes_an_error_between_its_sides) {
  const Quantity a = Quantity(1).with_error("common", "syst", {0.4, 0.8});
  const Quantity b = with_common(measured("b", 2, 0.8), 0.6);
  const Average result = average({a, b});
  BOOST_TEST(near(result.mean.value(), 1));
  BOOST_TEST(near(result.items[0].error, 0.6));
  BOOST_TEST(near(result.chi2, 1 / 0.64));
  BOOST_TEST(near(tension(a, b), 1 / 0.8));
}

// Expected from an independent calculation: a scan of chi2 in steps of 1e-5.
BOOST_AUTO_TEST_CASE(many_asymmetric_items_reach_the_lowest_chi2) {
  const std::vector<Quantity> items = {measured("a", 0.2, {0.9, 0.1}), measured("b", 1, {0.1, 0.7}),
                                       measured("c", 1.3, {0.6, 0.2}),
                                       measured("d", 2, {0.1, 0.5})};
  const auto chi2_at = [&](double mean) {
    double chi2 = 0;
    for (const Quantity& item : items) {
      const double gap = mean - item.value();
      chi2 += std::pow(gap / (gap > 0 ? item.error().plus : item.error().minus), 2);
    }
    return chi2;
  };
  double lowest = chi2_at(0);
  for (int step = 0; step < 200'000; ++step) lowest = std::min(lowest, chi2_at(1e-5 * step));

  const Average result = average(items);
  BOOST_TEST(near(result.chi2, lowest, 1e-8));
  BOOST_TEST(near(chi2_at(result.mean.value()), lowest, 1e-8));
}

BOOST_AUTO_TEST_CASE(items_that_cannot_be_weighted_are_named) {
  const Quantity a = measured("a", 1, 0.1);
  const Quantity b = measured("b", 2, 0.2);
  const double infinity = std::numeric_limits<double>::infinity();
  BOOST_TEST(is_refused({}, "at least two items, not 0"));
  BOOST_TEST(is_refused({a}, "at least two items, not 1"));
  BOOST_TEST(is_refused({a, 2.0}, "item 2 has no error"));
  BOOST_TEST(is_refused({a, measured("b", std::nan(""), 1)}, "item 2 has a value or an error"));
  BOOST_TEST(is_refused({measured("b", 1, infinity), a}, "item 1 has a value or an error"));
  BOOST_TEST(is_refused({a, measured("b", 2, {0.2, 0})}, "item 2 has no error on the side"));
  BOOST_TEST(is_refused({a, b, a}, "item 1 and item 3 are fully correlated"));
  BOOST_TEST(is_refused({a, b, a + b}, "item 3 is fully correlated with a combination"));
}

BOOST_AUTO_TEST_CASE(a_tension_is_the_gap_over_the_error_of_the_difference) {
  for (const double common : {0.0, 0.5, 50.0}) {
    for (const double gap : {0x1p-30, 1.0, 1e6}) {
      const Quantity a = with_common(measured("a", 1024, 0.3), common);
      const Quantity b = with_common(measured("b", 1024 + gap, 0.4), common);
      BOOST_TEST(near(tension(a, b), gap / 0.5, 1e-10));
      BOOST_TEST(near(tension(b, a), gap / 0.5, 1e-10));
    }
  }
  BOOST_TEST(tension(measured("a", 1, 0.3), measured("b", 1, 0.4)) == 0);
  BOOST_TEST(near(tension(measured("a", 1, 1e-12), measured("b", 3, 1)), 2));
}

BOOST_AUTO_TEST_CASE(fully_correlated_numbers_have_a_tension_if_their_errors_differ) {
  BOOST_TEST(near(tension(with_common(1, 0.3), with_common(2, 0.5)), 5));
  BOOST_TEST(near(tension(with_common(1, 0.3), with_common(2, -0.2)), 2));
}

BOOST_AUTO_TEST_CASE(a_tension_uses_the_sides_that_face_each_other) {
  const Quantity a = measured("a", 1, {0.3, 0.1});
  BOOST_TEST(near(tension(a, measured("b", 2, {0.2, 0.4})), 2));
  BOOST_TEST(near(tension(a, 1.6), 2));
  BOOST_TEST(near(tension(0.4, a), 6));
  BOOST_TEST(tension(a, 1.0) == 0);
}

BOOST_AUTO_TEST_CASE(a_tension_without_an_error_to_measure_it_is_refused) {
  const auto has_none = [](const Quantity& a, const Quantity& b, std::string_view message) {
    return throws<InputError>([&] { tension(a, b); }, message);
  };
  const Quantity a = measured("a", 1, 0.1);
  BOOST_TEST(has_none(1.0, 2.0, "without errors"));
  BOOST_TEST(has_none(a, a + 1, "fully correlated"));
  BOOST_TEST(has_none(0.0, measured("b", 1, {0.1, 0}), "item 2 has no error on the side"));
  BOOST_TEST(has_none(a, std::nan(""), "not finite"));
}

}  // namespace
}  // namespace recharm::testing
