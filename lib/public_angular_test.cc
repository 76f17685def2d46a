// The angular fit, through the public headers alone. Expected values are those that the tables are
// made from: A'_ud = 0.4, d+ = 0.25 and d- = 0.75, so that F_L = 0.5.
#include <cmath>

#include <nlohmann/json.hpp>

#include "lib/testing/checks.h"
#include "recharm/angular.h"
#include "recharm/ledger.h"

namespace recharm::testing {
namespace {

const AngularGrid five(5, 5);

Vector probabilities() {
  return AngularDistribution::from_ratios(0.4, 0.25, 0.75).probabilities(five);
}

// From the last bin to the first, with centres that are a little off.
ColumnsByName bin_table(double events) {
  ColumnsByName table{{"background", Vector(five.size(), 3)}};
  for (std::size_t i = five.size(); i-- > 0;) {
    const double efficiency = 0.04 * static_cast<double>(i + 1);
    table["cos_theta_l"].push_back(five.cos_theta_l(i) + 0.003);
    table["cos_theta_k"].push_back(five.cos_theta_k(i));
    table["efficiency"].push_back(efficiency);
    table["data"].push_back(3 + events * efficiency * probabilities()[i]);
  }
  return table;
}

// The events are rounded to whole ones, which moves a bin by about a thousandth.
ColumnsByName event_table() {
  ColumnsByName table;
  for (std::size_t i = 0; i < five.size(); ++i) {
    for (long left = std::lround(20000 * probabilities()[i]); left > 0; --left) {
      table["cos_theta_l"].push_back(five.cos_theta_l(i));
      table["cos_theta_k"].push_back(five.cos_theta_k(i));
    }
  }
  return table;
}

Outcome is_refused(const AngularFitOptions& options, std::string_view cause) {
  return throws<InputError>([&] { angular_fit(options); }, cause);
}

Outcome is_refused_table(const std::string& text, std::string_view cause) {
  return is_refused({{TableInput::of_text(text, "t.csv")}}, cause);
}

BOOST_AUTO_TEST_CASE(bins_and_events_are_fitted_together) {
  const AngularResult result = angular_fit({{bin_table(1e4), event_table()}, 5});
  const auto json = nlohmann::json::parse(to_json(result));
  for (const auto& [key, truth] : {std::pair{"asymmetry", 0.4},
                                   {"d_plus", 0.25},
                                   {"d_minus", 0.75},
                                   {"longitudinal_fraction", 0.5}})
    BOOST_TEST(near(json.at(key).at("value"), truth, 2e-3));
  BOOST_TEST(json.at("ndf") == 2 * 25 - 2 - 3);
  BOOST_TEST(json.at("modes").at(0).at("background") == 3 * 25);
  BOOST_TEST(json.at("photon").is_null());
  BOOST_TEST(result.warnings.empty());
}

BOOST_AUTO_TEST_CASE(a_column_that_is_not_read_is_named) {
  ColumnsByName table = bin_table(1e4);
  table["q2"] = table["background"];
  table.erase("background");
  BOOST_TEST(contains(angular_fit({{table}}).warnings.at(0), "'q2' is not read"));
}

// (4/3) 0.15 / 0.4 = 0.5.
BOOST_AUTO_TEST_CASE(the_photon_polarisation_is_given_only_for_a_significant_asymmetry) {
  const auto with = [](double events) {
    return angular_fit({{bin_table(events)}, 5, parse_printed_number("0.15 +- 0.03")});
  };
  const PhotonTest precise = with(1e6).photon.value_or(PhotonTest());
  BOOST_TEST(near(precise.polarisation.value_or(Estimate()).value, 0.5, 1e-6));
  const AngularResult rough = with(500);
  BOOST_TEST(near(rough.photon.value_or(PhotonTest()).pull,
                  (0.4 - 0.2) / std::hypot(rough.fit.asymmetry.error, 0.04), 1e-6));
  BOOST_TEST(contains(report(rough).str(), "No lambda_gamma is given"));
}

// The events stand on 25 points, which leaves 75 of the 10 x 10 bins empty.
BOOST_AUTO_TEST_CASE(a_gross_misfit_fails_and_its_empty_bins_are_named) {
  const AngularResult result = angular_fit({{event_table()}});
  BOOST_TEST(contains(report(result).str(), "The fit has failed"));
  BOOST_TEST(contains(result.warnings.at(0), "(-0.9, -0.1), (-0.9, 0.1) and 69 more"));
  BOOST_TEST(contains(result.warnings.at(1), "the chi2 is poor"));
  BOOST_TEST(nlohmann::json::parse(to_json(result))["modes"][0]["empty_bins"].size() == 75U);
}

BOOST_AUTO_TEST_CASE(bad_options_are_refused) {
  const std::vector<TableInput> tables{bin_table(1e4)};
  BOOST_TEST(is_refused({tables, 4}, "has 5 x 5 bins, but 4 x 4"));
  BOOST_TEST(is_refused({tables, 1}, "option `bins`: expected a whole number from 2"));
  BOOST_TEST(is_refused({tables, 5, parse_printed_number("< 0.1")}, "not a limit"));
  BOOST_TEST(is_refused({tables, 5, parse_printed_number("1 MeV")}, "plain number"));
  BOOST_TEST(is_refused({tables, 5, parse_printed_number("7 +- 2")}, "outside"));
}

BOOST_AUTO_TEST_CASE(bad_tables_are_refused) {
  const std::string rows = "\n-0.5,-0.5,1\n-0.5,0.5,2\n0.5,-0.5,3\n";
  const std::string bins = "cos_theta_l,cos_theta_k,data" + rows;
  BOOST_TEST(is_refused_table(bins, "t.csv: of 2 x 2 bins, no row gives (0.5, 0.5)"));
  BOOST_TEST(
      is_refused_table(bins + "-0.5,0.5,4", ":5: the bin at (-0.5, 0.5) is given on line 3"));
  BOOST_TEST(is_refused_table(bins + "0.5,0.7,4", ":5: cos_theta_k is 0.7, which is no centre"));
  BOOST_TEST(is_refused_table(bins + "1.5,0.5,4", ":5: cos_theta_l is 1.5, outside [-1, 1]"));
  BOOST_TEST(is_refused_table(bins + "0.5,0.5,-4", ":5: data is -4"));
  BOOST_TEST(
      is_refused_table("cos_theta_l,cos_theta_k,n" + rows + "0.5,0.5,4", "'data' is missing"));
  BOOST_TEST(
      is_refused_table("cos_theta_l,cos_theta_k,weight" + rows, ":3: the events have unequal"));
  BOOST_TEST(is_refused_table("cos_theta_l,cos_theta_k,sWeight" + rows, "`weight=none`"));
  BOOST_TEST(is_refused_table("cos_theta_l,cos_theta_k\n", "no events"));
  BOOST_TEST(is_refused_table("cos_theta_l,cos_theta_k,efficiency" + rows, "only bins can have"));
  BOOST_TEST(is_refused_table(
      "cos_theta_l,cos_theta_k,data,N_bkg\n-0.5,-0.5,1,0\n-0.5,0.5,2,0\n0.5,-0.5,3,0\n0.5,0.5,4,0",
      "'n_bkg' could be the background"));
}

}  // namespace
}  // namespace recharm::testing
