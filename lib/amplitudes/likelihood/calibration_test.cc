// Toys in which every random input is drawn anew: the data, the Monte Carlo events, the sidebands and
// the measured purity. By construction a pull has the width 1, and a p-value is uniform.
//
// The manual's figures are the output of more toys:
//
//     bazel run //lib/amplitudes/likelihood:calibration_test -- --log_level=message -- 1000
#include <algorithm>
#include <cmath>
#include <functional>
#include <random>

#include <fmt/core.h>

#include "lib/amplitudes/likelihood/judgement.h"
#include "lib/amplitudes/likelihood/rate.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"

namespace recharm::testing {
namespace {

constexpr std::size_t data_size = 2000;

std::size_t toy_count() {
  const auto& suite = boost::unit_test::framework::master_test_suite();
  return suite.argc > 1 ? std::stoul(suite.argv[1]) : 120;
}

// Hands out events that no toy has had.
class Supply {
 public:
  explicit Supply(bool is_flat) : is_flat_(is_flat) {}

  Events take(std::size_t count) {
    if (used_ + count > events_.size()) {
      events_ = generate(dalitz_model(), {60'000, ++seed_, is_flat_}).events;
      used_ = 0;
    }
    used_ += count;
    return part_of(events_, used_ - count, count);
  }

 private:
  bool is_flat_;
  Events events_;
  std::size_t used_ = 0;
  std::uint64_t seed_ = 0;
};

struct Toys {
  Model model = dalitz_model();
  Supply signal{false};
  Supply flat{true};
  std::mt19937 random{1};

  double lot() { return static_cast<double>(random()) / 0x1p32; }

  // A share `purity` of them is signal, on average.
  Events mixed(double purity, const std::function<Events(std::size_t)>& background) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < data_size; ++i) count += lot() < purity ? 1 : 0;
    return joined(signal.take(count), background(data_size - count));
  }
  Events sloped(std::size_t count) { return part_of(thinned(flat.take(10 * count)), 0, count); }
  // The sum of twelve lots has the variance 1.
  double measured(double truth, double error) {
    double sum = -6;
    for (int i = 0; i < 12; ++i) sum += lot();
    return truth + error * sum;
  }

  struct Widths {
    double whole = 0;
    double without_others = 0;  // With the error of the data alone.
  };

  Widths check(const std::string& name, const std::function<Sample()>& draw,
               std::uint64_t points = 1U << 14U) {
    const FreeParameters free({{model}});
    const Vector truth = starts_of(free.unknowns);
    MeanRate everywhere(model, free.bindings[0], {1U << 16U});
    const std::vector<Share> shares = shares_of(model);
    const std::size_t toys = toy_count();
    Vector squares(truth.size() + shares.size());
    Widths widths;
    Vector p_values;
    for (std::size_t toy = 0; toy < toys; ++toy) {
      Likelihood likelihood({draw()}, {points, toy});
      const Judgement judged = judge(likelihood, {minimise(likelihood, likelihood.unknowns())});
      BOOST_TEST_REQUIRE(judged.minimum.problems.empty(), name);
      for (std::size_t i = 0; i < truth.size(); ++i) {
        const double miss = judged.minimum.point[i] - truth[i];
        squares[i] += miss * miss / judged.minimum.covariance[i][i];
        widths.without_others += miss * miss / judged.parts.data[i][i];
      }
      for (std::size_t k = 0; k < shares.size(); ++k) {
        const Fitted fitted = everywhere.fitted(shares[k], judged.minimum);
        const double miss = fitted.value - everywhere.share(truth, shares[k]).value;
        squares[truth.size() + k] += std::pow(miss / fitted.error.value_or(0), 2);
      }
      p_values.push_back(judged.goodness[0].value_or(Goodness()).p_value);
    }

    const auto count = static_cast<double>(toys);
    for (const double square : squares) widths.whole += square;
    widths.whole = std::sqrt(widths.whole / count / static_cast<double>(squares.size()));
    widths.without_others =
        std::sqrt(widths.without_others / count / static_cast<double>(truth.size()));
    std::ranges::sort(p_values);
    double distance = 0;
    for (std::size_t i = 0; i < toys; ++i)
      distance = std::max(distance, std::abs(p_values[i] - (static_cast<double>(i) + 0.5) / count));
    const auto below = [&](double p) {
      return 100 * static_cast<double>(std::ranges::lower_bound(p_values, p) - p_values.begin()) /
             count;
    };
    const auto [least, most] = std::ranges::minmax(squares);
    BOOST_TEST_MESSAGE(fmt::format(
        "{}: pulls {:.2f} to {:.2f}, together {:.2f}, with the data's error alone {:.2f}; p below "
        "0.01, 0.05 and 0.5 in {:.1f}, {:.1f} and {:.1f} %, at most {:.3f} from uniform",
        name, std::sqrt(least / count), std::sqrt(most / count), widths.whole,
        widths.without_others, below(0.01), below(0.05), below(0.5), distance));
    BOOST_TEST(near(widths.whole, 1, 0.1), name);
    // Kolmogorov's bound, which a uniform sample passes 999 times in 1000. The manual promises that
    // only with more points than data: with fewer, their errors dominate and tie the cells together.
    if (points > data_size) BOOST_TEST(distance < 1.95 / std::sqrt(count), name);
    return widths;
  }
};

BOOST_FIXTURE_TEST_CASE(an_even_efficiency, Toys) {
  check("an even efficiency", [&] { return Sample{model, shared(signal.take(data_size))}; });
}

BOOST_FIXTURE_TEST_CASE(few_integration_points, Toys) {
  const auto draw = [&] { return Sample{model, shared(signal.take(5 * data_size))}; };
  BOOST_TEST(check("few integration points", draw, 2000).without_others > 1.1);
}

BOOST_FIXTURE_TEST_CASE(as_many_monte_carlo_events_as_data, Toys) {
  const auto draw = [&] {
    return Sample{model, shared(signal.take(data_size)), shared(flat.take(data_size))};
  };
  BOOST_TEST(check("as many Monte Carlo events as data", draw).without_others > 1.3);
}

BOOST_FIXTURE_TEST_CASE(a_background_density_and_a_measured_purity, Toys) {
  const auto with_density = [](Events events) {
    events.backgrounds = slope_of(events);
    return shared(std::move(events));
  };
  const auto draw = [&] {
    return Sample{.model = model,
                  .data = with_density(mixed(0.8, [&](std::size_t n) { return sloped(n); })),
                  .accepted = with_density(flat.take(data_size)),
                  .purity = measured(0.8, 0.02),
                  .purity_error = 0.02};
  };
  check("a background density", draw);
}

BOOST_FIXTURE_TEST_CASE(a_purity_that_dominates_the_error, Toys) {
  const auto draw = [&] {
    return Sample{.model = model,
                  .data = shared(mixed(0.7, [&](std::size_t n) { return flat.take(n); })),
                  .purity = measured(0.7, 0.04),
                  .purity_error = 0.04};
  };
  BOOST_TEST(check("a purity with a large error", draw).without_others > 1.1);
}

BOOST_FIXTURE_TEST_CASE(subtracted_sidebands, Toys) {
  const auto draw = [&] {
    return Sample{.model = model,
                  .data = shared(mixed(0.8, [&](std::size_t n) { return flat.take(n); })),
                  .accepted = shared(flat.take(data_size)),
                  .background = shared(flat.take(400)),
                  .purity = measured(0.8, 0.02),
                  .purity_error = 0.02};
  };
  check("subtracted sidebands", draw);
}

BOOST_FIXTURE_TEST_CASE(uneven_weights, Toys) {
  const auto draw = [&] {
    Events data = signal.take(4 * data_size);
    for (std::size_t i = 0; i < data.size(); ++i) data.weights.push_back(lot() < 0.1 ? 10 : 1);
    return Sample{model, shared(std::move(data))};
  };
  check("a tenth of the events with weight 10", draw);
}

}  // namespace
}  // namespace recharm::testing
