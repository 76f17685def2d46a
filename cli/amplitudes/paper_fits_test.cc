// Fits of the papers' own models.
#include <cmath>

#include "cli/testing.h"
#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/papers/catalogue.h"
#include "lib/testing/fit_models.h"
#include "lib/verdicts/ledger/ledger.h"

namespace recharm::cli {
namespace {

BOOST_AUTO_TEST_CASE(the_gradient_by_every_parameter_is_that_of_finite_differences) {
  const Ledger ledger(built_in_papers());
  for (const char* name : {"dp_to_k3pi", "d0_to_kpi0_munu", "d_to_k1_enu:dp"}) {
    ModelFile file = open_model_file(name, ledger);
    file.rules.push_back({ParameterRule::Kind::free, "*"});
    const Model model = load_model(file);
    Likelihood likelihood(
        {{.model = model, .data = shared(generate(model, {100}).events), .purity = 0.9}}, {1024});
    const Vector point = starts_of(likelihood.unknowns());
    Vector gradient(point.size());
    likelihood.value(point, gradient);
    for (std::size_t i = 0; i < point.size(); ++i) {
      const double expected = testing::numerical_slope(likelihood, point, i, 1e-7);
      BOOST_TEST(std::abs(gradient[i] - expected) < 1e-4 * (1 + std::abs(expected)),
                 likelihood.unknowns()[i].name << ": " << gradient[i] << " against " << expected);
    }
  }
}

// A pull has the mean 0 and the width 1. Each mean gets four of its errors, and the root of the mean
// square of all pulls gets a fifth, which is three of its errors or more.
void check_toys(Arguments arguments, int toys, std::size_t parameters) {
  arguments.insert(arguments.begin(), {"toys", "--toys", std::to_string(toys)});
  const Json study = json_of(arguments);
  BOOST_TEST(study["failed"] == 0);
  BOOST_TEST(study["pulls"].size() == parameters);
  double square = 0;
  for (const auto& [name, pull] : study["pulls"].items()) {
    BOOST_TEST(std::abs(pull["mean"].get<double>()) < 4 / std::sqrt(toys), name);
    BOOST_TEST(testing::near(pull["fitted_error"], pull["expected_error"], 0.15), name);
    square += std::pow(pull["mean"].get<double>(), 2) + std::pow(pull["width"].get<double>(), 2);
  }
  BOOST_TEST(testing::near(std::sqrt(square / static_cast<double>(parameters)), 1, 0.2));
}

BOOST_AUTO_TEST_CASE(toys_of_the_hadronic_model) {
  check_toys({"dp_to_k3pi", "-n", "1739", "--purity", "0.861", "--points", "1e6"}, 40, 28);
}

BOOST_AUTO_TEST_CASE(toys_of_the_muon_mode) {
  check_toys({"d0_to_kpi0_munu", "-n", "3375", "--purity", "0.874", "--points", "65536"}, 24, 6);
}

BOOST_AUTO_TEST_CASE(toys_of_both_k1_modes_together) {
  check_toys({"d_to_k1_enu:dp", "d_to_k1_enu:d0", "-n", "1226", "-n", "882", "--purity", "0.781",
              "--purity", "0.733", "--veto", "m23@2=:0.31", "--points", "65536"},
             16, 8);
}

}  // namespace
}  // namespace recharm::cli
