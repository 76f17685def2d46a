// The data are made up: a line through four points, whose certified numbers are closed forms.
// With Sxx = 5, Sxy = 7 and a residual sum of squares of 0.2, the slope is 1.4 +- sqrt(0.02) and
// the intercept 0.9 +- sqrt(0.07).
#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include "lib/base/io/error.h"
#include "lib/testing/checks.h"
#include "tools/nist/dataset.h"
#include "tools/nist/formulas.h"
#include "tools/nist/score.h"

namespace recharm::nist {
namespace {

using testing::contains;
using testing::near;
using testing::throws;
using Reals = std::vector<Real>;

const char* const line_file = "tools/nist/testdata/Line.dat";

Real line(const Reals& b, const Reals& x) { return b[0] + b[1] * x[0]; }

Real raised_line(const Reals& b, const Reals& x) { return line(b, x) + 1; }

Score score_of(Formula formula, const Dataset& dataset, std::size_t start = 0) {
  return score({"Line", {2}, formula}, dataset, start);
}

BOOST_AUTO_TEST_CASE(a_file_gives_its_starts_certified_numbers_and_observations) {
  const Dataset dataset = read_dataset(line_file, {2});
  BOOST_TEST(dataset.parameters.at(1).starts[0] == -5);
  BOOST_TEST(dataset.parameters.at(1).starts[1] == 1.5);
  BOOST_TEST(dataset.parameters.at(1).value == 1.4);
  BOOST_TEST(near(dataset.parameters.at(1).error, std::sqrt(0.02), 1e-10));
  BOOST_TEST(dataset.observations.size() == 4);
  BOOST_TEST(dataset.observations.at(3).response == 5);
  BOOST_TEST(dataset.observations.at(3).predictors.at(0) == 3);
}

BOOST_AUTO_TEST_CASE(errors_are_scaled_by_the_residual_deviation_before_they_are_scored) {
  for (const std::size_t start : {0, 1}) {
    const Score result = score_of(line, read_dataset(line_file, {2}), start);
    BOOST_TEST(result.passes());
    BOOST_TEST(result.value_digits > 9);
    BOOST_TEST(result.error_digits > 9);
  }
}

BOOST_AUTO_TEST_CASE(one_value_or_error_that_is_off_in_the_fourth_digit_fails) {
  for (const auto number : {&CertifiedParameter::value, &CertifiedParameter::error}) {
    Dataset dataset = read_dataset(line_file, {2});
    dataset.parameters[1].*number /= 1.001;
    const Score result = score_of(line, dataset);
    BOOST_TEST(!result.passes());
    BOOST_TEST(near(std::min(result.value_digits, result.error_digits), 3, 1e-6));
  }
}

BOOST_AUTO_TEST_CASE(a_failed_fit_does_not_pass_and_keeps_the_fitters_reason) {
  const Formula sum = [](const Reals& b, const Reals&) { return b[0] + b[1]; };
  const Score result = score_of(sum, read_dataset(line_file, {2}));
  BOOST_TEST(!result.passes());
  BOOST_TEST(contains(result.failure, "do not determine b1"));
}

BOOST_AUTO_TEST_CASE(the_other_branch_is_used_only_if_the_file_certifies_it) {
  const Dataset dataset = read_dataset(line_file, {2});
  const Problem stated{.shape = {2}, .formula = line, .other_branch = raised_line};
  const Problem shifted{.shape = {2}, .formula = raised_line, .other_branch = line};
  BOOST_TEST(!is_certified_on_other_branch(stated, dataset));
  BOOST_TEST(is_certified_on_other_branch(shifted, dataset));
  BOOST_TEST(score(shifted, dataset, 0).passes());
}

BOOST_AUTO_TEST_CASE(matching_digits_lie_between_none_and_all_that_are_certified) {
  BOOST_TEST(near(matching_digits(-2.02, -2), 2));
  BOOST_TEST(matching_digits(2, 2) == 11);
  BOOST_TEST(matching_digits(-2, 2) == 0);
  BOOST_TEST(matching_digits(std::nan(""), 2) == 0);
}

BOOST_AUTO_TEST_CASE(a_malformed_file_is_refused_with_its_line) {
  const auto is_refused = [](const std::string& content, std::string_view message) {
    std::istringstream text(content);
    return throws<InputError>([&] { parse_dataset(text, "f.dat", {1}); }, message);
  };
  const std::string head = "b1 = 1 2 3 4\nNumber of Observations: 2\nData: y x\n";
  BOOST_TEST(is_refused("b2 = 1 2 3 4\n", "f.dat:1: expected 'b1 ='"));
  BOOST_TEST(is_refused("b1 = 1 2 3 4\n", "ends before the heading"));
  BOOST_TEST(is_refused("Data: y x\n", "gives 0 parameters, but its formula has 1"));
  BOOST_TEST(is_refused(head + "1 2\n3 4x\n", "f.dat:5: '4x' is not a valid number"));
  BOOST_TEST(is_refused(head + "1 2 3\n", "f.dat:4: expected 2 numbers, not 3"));
  BOOST_TEST(is_refused(head + "1 2\n", "has 1 observations, but announces 2"));
  BOOST_TEST(throws<InputError>([] { read_dataset("absent.dat", {1}); }, "cannot be read"));
}

BOOST_AUTO_TEST_CASE(there_are_27_different_problems) {
  std::set<std::string> names;
  for (const Problem& problem : problems()) names.insert(problem.name);
  BOOST_TEST(names.size() == 27);
  BOOST_TEST(problems().size() == 27);
}

}  // namespace
}  // namespace recharm::nist
