// A parent of 1 GeV decays into three massless bodies. Their three squared pair masses are then
// uniform on a triangle, which gives the closed forms: the volume is 1/(256 pi^3), one of them has
// the density 2 (1 - s), and the means of s, s^2 and s s' are 1/3, 1/6 and 1/12.
#include "lib/amplitudes/model/model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/model/overlap_sum.h"
#include "lib/amplitudes/model/values.h"
#include "lib/base/io/error.h"
#include "lib/base/numerics/parallel.h"
#include "lib/base/numerics/quadrature.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

using std::numbers::pi;

constexpr double volume = 1 / (256 * pi * pi * pi);
constexpr double pole = 0.78;
constexpr IntegrationOptions few{.points = 1U << 14U};
const Real s01 = Momenta({0, 0, 0}).s(0b011);
const Real s12 = Momenta({0, 0, 0}).s(0b110);

// Amplitudes with the names a, b and so on, whose magnitudes and phases are parameters.
Model model_of(const std::vector<Complex>& shapes, const std::vector<Channel>& channels = {}) {
  Model model{{{"X", 1}, {{"a"}, {"b"}, {"c"}}}};
  for (const Complex& shape : shapes) {
    const std::string name(1, static_cast<char>('a' + model.amplitudes.size()));
    const Complex coupling = model.parameters.add_coupling(name, {.value = 1}, {});
    model.amplitudes.push_back({name, coupling, {{1, shape}}, channels});
  }
  return model;
}

// It is i on its pole.
Complex peak(double width) { return pole * width * inverse({pole * pole - s01, -pole * width}); }

// Within five of its own errors, which have 15 degrees of freedom and are below 0.2 %.
Outcome agrees(const Estimate& estimate, double expected) {
  const auto [value, error] = estimate;
  return outcome(std::abs(value - expected) < 5 * error && error < 0.002 * std::abs(expected),
                 std::to_string(value / expected) + " +- " + std::to_string(error / expected));
}

Fractions fractions_of(const Model& model) {
  return fit_fractions(model, Integrals(model, {.points = 1U << 17U}));
}

BOOST_AUTO_TEST_CASE(one_component_is_everything) {
  Model model = model_of({peak(0.15)});
  model.parameters["a.magnitude"].value = 3.7;
  model.parameters["a.phase"].value = 1.1;
  const Fractions fractions = fractions_of(model);
  BOOST_TEST(fractions.amplitudes[0].value == 1);
  BOOST_TEST(fractions.amplitudes[0].error == 0);
}

// For 1 + 2 e^(i pi/6) (i s01) + 3 s12 the squares are 1, 2/3 and 3/2, and the interference terms
// -2/3, 2 and -1/2. They add up to 4.
BOOST_AUTO_TEST_CASE(fractions_are_those_of_flat_phase_space_with_any_channels) {
  const std::vector<Channel> peaks{{{0b011, 0.5, 0.2}}, {{0b101, 0.8, 0.1}}};
  for (const std::vector<Channel>& channels : {std::vector<Channel>{}, peaks}) {
    Model model = model_of({1, {0, s01}, s12}, channels);
    model.parameters["b.magnitude"].value = 2;
    model.parameters["b.phase"].value = pi / 6;
    model.parameters["c.magnitude"].value = 3;
    model.groups = {{"outer", {0, 2}}, {"all", {0, 1, 2}}};
    const Fractions f = fractions_of(model);
    BOOST_TEST(agrees(f.amplitudes[0], 1.0 / 4));
    BOOST_TEST(agrees(f.amplitudes[1], 1.0 / 6));
    BOOST_TEST(agrees(f.amplitudes[2], 3.0 / 8));
    BOOST_TEST(agrees(f.interference[0][1], -1.0 / 6));
    BOOST_TEST(agrees(f.interference[2][0], 1.0 / 2));
    BOOST_TEST(agrees(f.interference[1][2], -1.0 / 8));
    BOOST_TEST(agrees(f.sum_of_amplitudes, 19.0 / 24));
    BOOST_TEST(agrees(f.groups[0], 9.0 / 8));
    BOOST_TEST(near(f.groups[1].value, 1));
    double sum = 0;
    for (std::size_t j = 0; j < 3; ++j) {
      sum += f.amplitudes[j].value;
      for (const Estimate& term : f.interference[j]) sum += term.value / 2;
    }
    BOOST_TEST(near(sum, 1, 1e-12));
  }
}

// The normalised overlap of 1 and s01 is the root of 2/3.
BOOST_AUTO_TEST_CASE(given_fractions_fix_the_magnitudes) {
  Model model = model_of({1, s01});
  model.given_fractions = {0.5, 0.25};
  model.parameters["b.phase"].value = pi / 3;
  model.parameters["b.magnitude"].error = 0.1;
  const double sum = 0.75 + std::sqrt(0.5 * 0.25 * 2 / 3);
  const Integrals integrals(model, few);
  const Fractions given = fit_fractions(model, integrals);
  BOOST_TEST(agrees(given.given_sum.value_or(Estimate()), sum));
  BOOST_TEST(agrees(given.amplitudes[1], 0.25 / sum));

  set_magnitudes(model, integrals.overlaps());
  const Parameter& magnitude = model.parameters["b.magnitude"];
  BOOST_TEST(near(model.parameters["a.magnitude"].value, std::sqrt(0.5)));
  BOOST_TEST(near(magnitude.value, std::sqrt(0.25 * 6), 1e-3));
  BOOST_TEST(near(magnitude.error, 0.1 * magnitude.value));
  model.given_fractions.clear();
  BOOST_TEST(near(fit_fractions(model, integrals).amplitudes[1].value, given.amplitudes[1].value));
}

BOOST_AUTO_TEST_CASE(two_helicities_do_not_interfere) {
  Model model = model_of({1, 2});
  model.helicities = {"+", "-"};
  model.amplitudes[1].terms[0].helicity = 1;
  const Fractions fractions = fractions_of(model);
  BOOST_TEST(near(fractions.amplitudes[1].value, 0.8));
  BOOST_TEST(fractions.interference[0][1].value == 0);
  const ModelValues values(model, generate(model, {.events = 1}).events);
  BOOST_TEST(values.intensity()[0] == 5);
  BOOST_TEST(values.amplitude(1, 0, 0) == 0.0);
  BOOST_TEST(values.amplitude(1, 0, 1) == 2.0);
}

BOOST_AUTO_TEST_CASE(amplitudes_that_cancel_have_no_rate) {
  const Model model = model_of({s01, -s01});
  BOOST_TEST(throws<InputError>([&] { fractions_of(model); }, "no rate"));
  BOOST_TEST(throws<InputError>([&] { generate(model, {.events = 1}); }, "no rate"));
}

// The closed form of the integral of |peak|^2.
double peak_integral(double width) {
  const double s0 = pole * pole;
  const double g = pole * width;
  return 2 * volume * g *
         ((1 - s0) * (std::atan((1 - s0) / g) + std::atan(s0 / g)) -
          g * std::log(std::hypot(1 - s0, g) / std::hypot(s0, g)));
}

Estimate integral_of(const Model& model, const IntegrationOptions& options) {
  return Integrals(model, options).estimate([](const Overlaps& all) { return all.norm(0); });
}

// Student's t with 15 degrees of freedom has the variance 15/13, and its square the variance 3.4.
// Both tolerances are four standard deviations.
BOOST_AUTO_TEST_CASE(integration_errors_are_honest) {
  constexpr int seeds = 600;
  const Model model = model_of({peak(0.15)}, {{}, {{0b110, 0.6, 0.3}}});
  double sum = 0;
  double squares = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const auto [value, error] = integral_of(model, {.points = 4096, .seed = seed});
    const double pull = (value - peak_integral(0.15)) / error;
    sum += pull;
    squares += pull * pull;
  }
  BOOST_TEST(std::abs(sum / seeds) < 4 * std::sqrt(15.0 / 13 / seeds));
  BOOST_TEST(std::abs(squares / seeds - 15.0 / 13) < 4 * std::sqrt(3.4 / seeds));
}

// Two errors from 16 replicas each differ by a factor 3 at four standard deviations.
BOOST_AUTO_TEST_CASE(a_narrow_peak_is_integrated_as_precisely_as_a_wide_one) {
  const auto precision = [](double width, Subset channel) {
    const Estimate estimate = integral_of(model_of({peak(width)}, {{{channel, pole, width}}}), few);
    if (channel == 0b011) BOOST_TEST(agrees(estimate, peak_integral(width)));
    return estimate.error / estimate.value;
  };
  BOOST_TEST(precision(0.0087, 0b011) < 3 * precision(0.15, 0b011));
  // That is owed to the channel, as one for the wrong pair shows.
  BOOST_TEST(precision(0.0087, 0b110) > 100 * precision(0.0087, 0b011));
}

// The weighted share of events within one width of the pole, with its error.
Estimate share_in_peak(const Events& events) {
  std::array<double, 2> sums{};
  std::array<double, 2> squares{};
  for (std::size_t row = 0; row < events.size(); ++row) {
    const double mass = std::sqrt(mass_squared(events.momentum(row, 0) + events.momentum(row, 1)));
    const double weight = events.weights.empty() ? 1 : events.weights[row];
    const std::size_t side = std::abs(mass - pole) < 0.0087 ? 0 : 1;
    sums.at(side) += weight;
    squares.at(side) += weight * weight;
  }
  const double total = sums[0] + sums[1];
  return {
      sums[0] / total,
      std::sqrt(squares[0] * sums[1] * sums[1] + squares[1] * sums[0] * sums[0]) / total / total};
}

// Independent: the density of s01, integrated by GSL. The tolerances are four standard deviations.
BOOST_AUTO_TEST_CASE(weighted_and_unweighted_events_find_a_narrow_peak) {
  const auto density = [](double s) {
    const double g = pole * 0.0087;
    return 2 * (1 - s) * std::norm(0.15 + g / std::complex(pole * pole - s, -g));
  };
  const double total = integrate(density, 0, 1, {.peaks = {{pole * pole, 0.01}}}).value;
  const double share =
      integrate(density, square(pole - 0.0087).value(), square(pole + 0.0087).value()).value /
      total;
  for (const Channel& channel : {Channel{}, {{0b011, pole, 0.0087}}}) {
    const Model model = model_of({0.15, peak(0.0087)}, {{}, channel});
    const Generated plain = Generator(model)({.events = 20'000}, 100);
    const Events weighted = generate(model, {.events = 400'000, .weighted = true}).events;
    BOOST_TEST(plain.envelope_raises > 0);
    BOOST_TEST(plain.events.size() == 20'000);
    for (const auto [value, error] : {share_in_peak(plain.events), share_in_peak(weighted)}) {
      BOOST_TEST(std::abs(value - share) < 4 * error);
    }
    double sum = 0;
    double squares = 0;
    for (const double weight : weighted.weights) {
      sum += weight;
      squares += std::pow(weight - total * volume, 2);
    }
    BOOST_TEST(std::abs(sum - 400'000 * total * volume) < 4 * std::sqrt(squares));
  }
}

// Independent: plain accept and reject of the same trials, with the largest weight known ahead.
BOOST_AUTO_TEST_CASE(a_raised_envelope_judges_earlier_events_again) {
  const Model model = model_of({0.15, peak(0.0087)});
  int raised = 0;
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Generated made = Generator(model)({.events = 200, .seed = seed}, 10);
    raised += made.envelope_raises > 0 ? 1 : 0;
    const Events trials =
        generate(model, {.events = made.trials, .seed = seed, .weighted = true}).events;
    const std::vector<double> lots = Generator(model).trials(seed, 0, made.trials).lots;
    const double envelope = std::ranges::max(trials.weights);
    std::vector<double> accepted;
    for (std::size_t row = 0; row < trials.size() && accepted.size() < 200; ++row) {
      if (trials.weights[row] > lots[row] * envelope) accepted.push_back(trials.momenta[1][row]);
    }
    BOOST_TEST(std::ranges::equal(made.events.momenta[1], accepted));
  }
  BOOST_TEST(raised >= 2);  // The first step may hold the largest weight, by chance.
}

BOOST_AUTO_TEST_CASE(results_have_the_same_bytes_on_any_number_of_threads) {
  const Model model = model_of({s12, peak(0.05)}, {{}, {{0b011, pole, 0.05}}});
  const auto run = [&](int threads, std::uint64_t seed) {
    std::vector<double> all;
    with_threads(threads, [&] {
      for (const bool weighted : {false, true}) {
        const Events events =
            generate(model, {.events = 50'000, .seed = seed, .weighted = weighted}).events;
        for (std::size_t column = 0; column < events.momenta.width(); ++column) {
          std::ranges::copy(events.momenta[column], std::back_inserter(all));
        }
        std::ranges::copy(events.weights, std::back_inserter(all));
        all.push_back(sum_overlaps(model, *shared(events))(1, 0).imag());
      }
      const auto [value, error] = integral_of(model, {.points = 1U << 16U, .seed = seed});
      all.insert(all.end(), {value, error});
    });
    return all;
  };
  const std::vector<double> one = run(1, 1);
  for (const int threads : {2, 7}) {
    BOOST_TEST(std::ranges::equal(std::as_bytes(std::span(one)),
                                  std::as_bytes(std::span<const double>(run(threads, 1)))));
  }
  const std::vector<double> other = run(1, 2);
  BOOST_TEST((std::ranges::equal(one, other, std::not_equal_to())));
}

// With a constant amplitude, the two would be the same events if they shared their random numbers.
BOOST_AUTO_TEST_CASE(flat_and_signal_samples_share_no_event) {
  std::set<double> seen;
  for (const bool flat : {false, true}) {
    const Events events = generate(model_of({1}), {.events = 5000, .flat = flat}).events;
    seen.insert(events.momenta[1].begin(), events.momenta[1].end());
  }
  BOOST_TEST(seen.size() == 10'000);
}

}  // namespace
}  // namespace recharm::testing
