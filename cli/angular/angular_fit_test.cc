// The command angular-fit, as its users call it. Expected values are those that the tables are
// made from: A'_ud = 0.4, d+ = 0.25 and d- = 0.75, so that F_L = 0.5.
#include <cmath>

#include "cli/testing.h"
#include "lib/angular/angular_distribution.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::near;
using testing::scratch_file;

// Calls `write` with the centre of each of 5 x 5 bins, as two cells, and with its probability.
template <typename Write>
std::string table(const std::string& header, const Write& write) {
  const AngularGrid grid(5, 5);
  const auto probabilities = AngularDistribution::from_ratios(0.4, 0.25, 0.75).probabilities(grid);
  std::ostringstream text;
  text.precision(15);
  text << "cos_theta_l,cos_theta_k" << header << '\n';
  for (std::size_t i = 0; i < grid.size(); ++i) {
    write(text, std::to_string(grid.cos_theta_l(i)) + "," + std::to_string(grid.cos_theta_k(i)),
          probabilities[i]);
  }
  return text.str();
}

std::string bin_file(double events) {
  double efficiency = 0;
  const auto write = [&](std::ostream& out, const std::string& centre, double probability) {
    efficiency += 0.04;
    out << centre << ',' << 3 + events * efficiency * probability << ",3," << efficiency << '\n';
  };
  return scratch_file("bins.csv", table(",data,background,efficiency", write));
}

std::string event_file() {
  const auto write = [](std::ostream& out, const std::string& centre, double probability) {
    for (long i = std::lround(20000 * probability); i > 0; --i) out << centre << ",0.3\n";
  };
  return scratch_file("events.csv", table(",q2", write));
}

double value_of(const Json& number) { return number.at("value"); }

BOOST_AUTO_TEST_CASE(a_column_may_be_renamed) {
  const std::string path = bin_file(1e4);
  const Json plain = json_of({"angular-fit", path});
  scratch_file("bins.csv", replaced(read_text_file(path), "cos_theta_k,data", "ctk,N"));
  BOOST_TEST(json_of({"angular-fit", path, "--rename", "ctk=cos_theta_k", "--rename", "N=data"}) ==
             plain);
}

// The events are rounded to whole ones, which moves a bin by about a thousandth.
BOOST_AUTO_TEST_CASE(bins_and_events_are_fitted_together) {
  const Json fit = json_of({"angular-fit", bin_file(1e4), event_file(), "--bins", "5"});
  BOOST_TEST(near(value_of(fit.at("asymmetry")), 0.4, 2e-3));
  BOOST_TEST(near(value_of(fit.at("d_plus")), 0.25, 2e-3));
  BOOST_TEST(near(value_of(fit.at("d_minus")), 0.75, 2e-3));
  BOOST_TEST(near(value_of(fit.at("longitudinal_fraction")), 0.5, 2e-3));
  BOOST_TEST(fit.at("ndf") == 2 * 25 - 2 - 3);
  BOOST_TEST(fit.at("modes").at(0).at("background") == 3 * 25);
  BOOST_TEST(fit.at("photon").is_null());
}

// (4/3) 0.15 / 0.4 = 0.5.
BOOST_AUTO_TEST_CASE(the_photon_polarisation_is_given_only_for_a_significant_asymmetry) {
  const auto with = [](double events) -> Arguments {
    return {"angular-fit", bin_file(events), "--radiative-asymmetry", "0.15 +- 0.03"};
  };
  BOOST_TEST(near(value_of(json_of(with(1e6)).at("photon").at("polarisation")), 0.5, 1e-6));

  const Json fit = json_of(with(500));
  const double error = fit.at("asymmetry").at("error");
  BOOST_TEST(fit.at("photon").at("polarisation").is_null());
  BOOST_TEST(near(fit.at("photon").at("pull"), (0.4 - 0.2) / std::hypot(error, 0.04), 1e-6));
  BOOST_TEST(contains(text_of(with(500)), "No lambda_gamma is given"));
}

BOOST_AUTO_TEST_CASE(an_id_stands_for_its_printed_number) {
  const std::string id = "d_to_k1_enu/radiative_asymmetry";
  const Json fit = json_of({"angular-fit", bin_file(1e4), "--radiative-asymmetry", id});
  BOOST_TEST(fit.at("photon").at("radiative_asymmetry").at("value") ==
             json_of({"explain", id}).at("entries").at(0).at("printed_value"));
}

// The events stand on 25 points, which leaves 75 of the 10 x 10 bins empty.
BOOST_AUTO_TEST_CASE(a_gross_misfit_fails_and_its_empty_bins_are_named) {
  const Run done = run({"angular-fit", event_file(), "--format", "json"});
  BOOST_TEST(done.status == 1);
  BOOST_TEST(contains(done.err, "the chi2 is poor"));
  BOOST_TEST(contains(run({"angular-fit", event_file()}).out, "The fit has failed"));
  BOOST_TEST(contains(done.err, "(-0.9, -0.1), (-0.9, 0.1) and 69 more"));
  BOOST_TEST(Json::parse(done.out).at("modes").at(0).at("empty_bins").size() == 75U);
}

BOOST_AUTO_TEST_CASE(a_failed_fit_exits_with_1) {
  const Run done =
      run({"angular-fit", scratch_file("one.csv", "cos_theta_l,cos_theta_k\n0.1,0.2\n")});
  BOOST_TEST(done.status == 1);
  BOOST_TEST(done.out == "");
  BOOST_TEST(contains(done.err, "did not converge"));
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_refused) {
  const std::string bins = bin_file(1e4);
  BOOST_TEST(is_refused({"angular-fit"}, "FILE"));
  BOOST_TEST(is_refused({"angular-fit", bins, bins}, "given twice"));
  BOOST_TEST(is_refused({"angular-fit", bins, "--bins", "4"}, "has 5 x 5 bins, but 4 x 4"));
  BOOST_TEST(is_refused({"angular-fit", bins, "--radiative-asymmetry", "< 0.1"}, "not a limit"));
  BOOST_TEST(is_refused({"angular-fit", bins, "--radiative-asymmetry", "1 MeV"}, "plain number"));
  BOOST_TEST(is_refused({"angular-fit", bins, "--radiative-asymmetry", "7 +- 2"}, "outside"));
}

}  // namespace
}  // namespace recharm::cli
