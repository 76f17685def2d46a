#include <cmath>

#include <boost/test/unit_test.hpp>

#include "recharm/fit.h"

using namespace recharm;

// The truth is the sigma of this text, from which the events are drawn.
constexpr std::string_view peak = R"(
format: 1
decay: D0 -> K- pi+ pi0
particles:
  K(0)*(1430)bar0: {lineshape: my_group/gaussian, mass: 1.2 GeV, sigma: 30 MeV}
amplitudes:
  peak: {chain: 'D0{K(0)*(1430)bar0{K-,pi+},pi0}', fixed: true}
)";

BOOST_AUTO_TEST_CASE(a_fit_finds_the_width_of_the_peak) {
  Model model = load_model(parse_model_file(peak, "peak"));
  const Events events = generate(model, {.events = 5000}).events;
  Parameter& sigma = model.parameters["K(0)*(1430)bar0.sigma"];
  sigma.value = 0.04;
  sigma.fixed = false;

  Likelihood likelihood({{.model = model, .data = shared(events)}});
  const Fitted fitted = fit(likelihood).parameters.at(0);
  // The closed form of the error of a Gaussian's width.
  const double error = 0.030 / std::sqrt(2 * 5000);
  BOOST_TEST(std::abs(fitted.value - 0.030) < 3 * error);
  BOOST_TEST(fitted.error.value_or(0) == error, boost::test_tools::tolerance(0.05));
}
