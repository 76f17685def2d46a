#include "lib/amplitudes/kinematics/phase_space.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "lib/amplitudes/events/event_source.h"
#include "lib/amplitudes/events/flat_events.h"
#include "lib/amplitudes/kinematics/angles.h"
#include "lib/base/io/error.h"
#include "lib/base/numerics/quadrature.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

using std::numbers::pi;
using Vector = FourVector<double>;

constexpr double parent = 1.87;
const RandomStream stream(1, Purpose::flat_events);

double distance(const Vector& a, const Vector& b) {
  return std::abs(a.e - b.e) + std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z);
}

// Leibniz's sum over all permutations.
double determinant(const std::array<Vector, 4>& rows) {
  std::array<std::size_t, 4> order{0, 1, 2, 3};
  double sum = 0;
  do {
    double term = 1;
    for (std::size_t i = 0; i < 4; ++i) {
      const auto [e, x, y, z] = rows.at(i);
      term *= std::array{e, x, y, z}.at(order.at(i));
      for (std::size_t k = 0; k < i; ++k) term *= order.at(k) > order.at(i) ? -1 : 1;
    }
    sum += term;
  } while (std::ranges::next_permutation(order).found);
  return sum;
}

BOOST_AUTO_TEST_CASE(cross_gives_the_determinant) {
  const Vector p{7, 1, -2, 3};
  const Vector a{2, 5, 11, -1};
  const Vector b{-3, 4, 6, 13};
  for (const Vector& v : {Vector{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}) {
    BOOST_TEST(dot(cross(p, a, b), v) == determinant({p, v, a, b}));
  }
}

// Closed form, with gamma = 5/4 and gamma beta = 3/4.
BOOST_AUTO_TEST_CASE(a_boost_leaves_the_transverse_components) {
  BOOST_TEST(distance(in_rest_frame<double>({4, 1, 2, 3}, {5, 0, 0, 3}), {2.75, 1, 2, 0.75}) <
             1e-14);
  const Vector frame{3, 1, -2, 0.5};
  const Vector v{4, 1, 2, 3};
  BOOST_TEST(distance(in_rest_frame(frame, frame), {std::sqrt(3.75), 0, 0, 0}) < 1e-14);
  BOOST_TEST(distance(in_rest_frame(in_rest_frame(v, frame), mirrored(frame)), v) < 1e-13);
}

// Closed form. Two systems of mass 4 fly along +z and -z with gamma = 5/4. In their rest frames, one
// daughter is (2, 0.8, 0, 0.6), and the other (2, 0.36, 0.48, 0.8).
BOOST_AUTO_TEST_CASE(angles_are_the_same_in_any_frame) {
  for (const Vector& frame : {Vector{1, 0, 0, 0}, {3, 1, -2, 0.5}, {9, -4, 1, 7}}) {
    const Vector up = in_rest_frame({5, 0, 0, 3}, frame);
    const Vector down = in_rest_frame({5, 0, 0, -3}, frame);
    const Vector a = in_rest_frame({2.95, 0.8, 0, 2.25}, frame);
    const Vector b = in_rest_frame({1.9, 0.36, 0.48, -0.5}, frame);
    const Vector total = up + down;
    const auto is = [](const Angle<double>& angle, double cosine, double sine) {
      return near(angle.cosine, cosine, 1e-11) && near(angle.sine, sine, 1e-11);
    };
    BOOST_TEST(is(helicity_angle(a, up, total), 0.6, 0.8));
    BOOST_TEST(is(helicity_angle(b, down, total), -0.8, 0.6));
    BOOST_TEST(is(azimuth_between(a, b, up, total), 0.6, 0.8));
    BOOST_TEST(is(azimuth_between(a, b, down, total), 0.6, -0.8));
    BOOST_TEST(
        is(azimuth_between(mirrored(a), mirrored(b), mirrored(up), mirrored(total)), 0.6, -0.8));
  }
}

// No peak, and each shape of tree that this many bodies have, with one pole out of reach.
std::vector<Channel> trees(std::size_t bodies) {
  const Isobar wide{0b11, 0.89, 0.15};
  const Isobar narrow{0b1100, 0.4, 0.05};
  std::vector<Channel> all{{}, {wide}, {{0b110, 0.78, 0.05}}, {{0b101, 2.2, 0.3}}};
  if (bodies > 3) all.insert(all.end(), {{wide, narrow}, {wide, {0b1011, 1.27, 0.2}}});
  if (bodies > 4) {
    all.insert(all.end(), {{wide, narrow, {0b1111, 1.5, 0.3}},
                           {wide, narrow, {0b11100, 0.7, 0.1}},
                           {wide, {0b10011, 1.2, 0.2}, {0b10111, 1.5, 0.3}}});
  }
  return all;
}

std::vector<double> masses_of(std::size_t bodies) {
  std::vector<double> masses{0.494, 0.14, 0.135, 0, 0.106};
  masses.resize(bodies);
  return masses;
}

BOOST_AUTO_TEST_CASE(every_channel_conserves_momentum_on_the_mass_shells) {
  for (const std::size_t bodies : {3, 4, 5}) {
    const PhaseSpace space(parent, masses_of(bodies), trees(bodies));
    BOOST_TEST(space.channel_count() == trees(bodies).size());
    for (const Orientation orientation : {Orientation::fixed, Orientation::random}) {
      Columns cube(space.dimensions(orientation), 500);
      for (std::size_t d = 0; d < cube.width(); ++d) stream.draw(d, cube[d]);
      for (std::size_t channel = 0; channel < space.channel_count(); ++channel) {
        Events events;
        events.momenta = Program(space.momenta(channel, orientation).components())(cube);
        double missed = 0;
        for (std::size_t row = 0; row < events.size(); ++row) {
          Vector total;
          for (std::size_t i = 0; i < bodies; ++i) {
            const Vector p = events.momentum(row, i);
            total = total + p;
            missed += std::abs(p.e - std::hypot(space.masses()[i], std::hypot(p.x, p.y, p.z)));
          }
          missed += distance(total, {parent, 0, 0, 0});
        }
        BOOST_TEST(missed < 1e-10, bodies << " bodies in channel " << channel << ": " << missed);
      }
    }
  }
}

Events drawn(const PhaseSpace& space, std::size_t count) {
  std::vector<std::uint64_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return EventSource(space).events(stream, numbers);
}

// Whether the mean of `formula` is within 4.5 standard deviations of `expected`, and known to
// within `precision`.
Outcome has_mean(const Real& formula, const Events& events, double expected, double precision) {
  const Columns values = Program({formula})(events.momenta);
  const auto count = static_cast<double>(events.size());
  double mean = 0;
  double squares = 0;
  for (const double value : values[0]) mean += value / count;
  for (const double value : values[0]) squares += (value - mean) * (value - mean);
  const double error = std::sqrt(squares) / count;
  return outcome(std::abs(mean - expected) < 4.5 * error && error < precision,
                 std::to_string(mean) + " +- " + std::to_string(error));
}

// Closed forms for n massless bodies: the volume is (2 pi)^(4 - 3n) (pi/2)^(n - 1) s^(n - 2) /
// [(n - 1)! (n - 2)!], and the n (n - 1)/2 pairs share s equally.
BOOST_AUTO_TEST_CASE(the_mean_weight_is_the_massless_volume) {
  const double s = parent * parent;
  for (const int n : {3, 4, 5}) {
    const double volume = std::pow(2 * pi, 4 - 3 * n) * std::pow(pi / 2, n - 1) *
                          std::pow(s, n - 2) / (std::tgamma(n) * std::tgamma(n - 1));
    std::vector<std::vector<Channel>> choices{{}, trees(n)};
    for (const Channel& channel : trees(n)) choices.push_back({channel});
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
      const PhaseSpace space(parent, std::vector<double>(n), choices[choice]);
      const Events events = drawn(space, 100'000);
      const Momenta event(space.masses());
      const Real weight = space.weight(event) / volume;
      BOOST_TEST_CONTEXT(n << " bodies, choice " << choice) {
        // One peaked channel alone suits a flat integrand badly.
        const double precision = choice < 2 ? 0.008 : 0.07;
        BOOST_TEST(has_mean(weight, events, 1, precision));
        BOOST_TEST(
            has_mean(weight * event.s(0b110) * (n * (n - 1) / (2 * s)), events, 1, 2 * precision));
      }
    }
  }
}

// Independent: the area of the Dalitz plot over 128 pi^3 M^2, by GSL.
BOOST_AUTO_TEST_CASE(the_mean_weight_is_the_massive_volume) {
  const std::vector<double> m = masses_of(3);
  const auto height = [&](double s) {
    const double second = (s - m[0] * m[0] + m[1] * m[1]) / (2 * std::sqrt(s));
    const double third = (parent * parent - s - m[2] * m[2]) / (2 * std::sqrt(s));
    return 4 * std::sqrt((second * second - m[1] * m[1]) * (third * third - m[2] * m[2]));
  };
  const double area = integrate(height, std::pow(m[0] + m[1], 2), std::pow(parent - m[2], 2)).value;
  for (const std::vector<Channel>& channels : {std::vector<Channel>{}, trees(3)}) {
    const PhaseSpace space(parent, m, channels);
    BOOST_TEST(has_mean(space.weight(Momenta(m)) * (128 * std::pow(pi, 3) * parent * parent / area),
                        drawn(space, 200'000), 1, 0.002));
  }
}

// The same closed form for the mean, with any shares.
BOOST_AUTO_TEST_CASE(the_shares_of_the_channels_change_no_integral) {
  PhaseSpace space(parent, {0, 0, 0}, trees(3));
  space.set_shares({0.55, 0.05, 0.3, 0.1});
  EventSource source(PhaseSpace(parent, {0, 0, 0}, trees(3)));
  source.set_shares(space.shares());
  const Program weight({space.weight(Momenta(space.masses()))});
  const Columns weights = source.trials(stream, 0, 100'000, weight).values;
  Events as_events;
  as_events.momenta = weights;
  BOOST_TEST(
      has_mean(Real::input(0) * (256 * std::pow(pi, 3) / (parent * parent)), as_events, 1, 0.003));
}

Events flat(const std::vector<double>& masses, std::size_t count) {
  Decay decay{{"X", parent}};
  for (const double mass : masses) decay.daughters.push_back({"x", mass});
  return collected(FlatEvents(decay, count, 1));
}

// Closed forms for n massless bodies: a pair's share of s has the mean 2/[n (n - 1)], and the mean
// square 12/[n^2 (n^2 - 1)].
BOOST_AUTO_TEST_CASE(flat_events_need_no_weight) {
  for (const int n : {3, 4, 5}) {
    const std::vector<double> masses(n);
    const Events events = flat(masses, 100'000);
    BOOST_TEST(events.size() == 100'000U);
    BOOST_TEST(events.weights.empty());
    for (const Subset pair : {Subset{0b11}, Subset{0b101}, Subset{0b11} << (n - 2)}) {
      const Real share = Momenta(masses).s(pair) / (parent * parent);
      BOOST_TEST(has_mean(share, events, 2.0 / (n * (n - 1)), 0.001));
      BOOST_TEST(has_mean(square(share), events, 12.0 / (n * n * (n * n - 1)), 0.001));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_smaller_flat_sample_is_the_start_of_a_larger_one) {
  const Events few = flat(masses_of(4), 1500);
  const Events many = flat(masses_of(4), 4000);
  BOOST_TEST(std::ranges::equal(few.momenta[5], many.momenta[5].first(1500)));
}

// Closed forms: a uniform unit vector has the mean 0, and the second moments delta_ij/3.
BOOST_AUTO_TEST_CASE(daughters_and_decay_planes_are_isotropic) {
  for (const std::size_t bodies : {3, 4, 5}) {
    const PhaseSpace space(parent, masses_of(bodies), trees(bodies));
    const Momenta event(space.masses());
    for (const Events& events : {drawn(space, 30'000), flat(space.masses(), 30'000)}) {
      for (const auto& [e, x, y, z] :
           {event[0], event[bodies - 1], cross({1, 0, 0, 0}, event[0], event[1])}) {
        const Real length = sqrt(x * x + y * y + z * z);
        const std::array unit{x / length, y / length, z / length};
        for (std::size_t i = 0; i < 3; ++i) {
          BOOST_TEST(has_mean(unit.at(i), events, 0, 0.004));
          BOOST_TEST(has_mean(square(unit.at(i)), events, 1.0 / 3, 0.002));
          BOOST_TEST(has_mean(unit.at(i) * unit.at((i + 1) % 3), events, 0, 0.002));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(an_event_is_the_same_in_any_batch) {
  const PhaseSpace space(parent, masses_of(4), trees(4));
  const EventSource source(space);
  const Events all = drawn(space, 1000);
  const std::vector<std::uint64_t> numbers{999, 0, 37, 38, 411};
  const Events some = source.events(stream, numbers);
  const Program mass({Momenta(space.masses()).s(0b110)});
  const Trials trials = source.trials(stream, 0, 1000, mass);
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    const std::uint64_t number = numbers[row];
    for (std::size_t i = 0; i < 4; ++i)
      BOOST_TEST(distance(some.momentum(row, i), all.momentum(number, i)) == 0);
    BOOST_TEST(source.trials(stream, number, 1, mass).lots[0] == trials.lots[number]);
    BOOST_TEST(near(trials.values[0][number],
                    mass_squared(some.momentum(row, 1) + some.momentum(row, 2))));
  }
}

BOOST_AUTO_TEST_CASE(a_decay_needs_room_and_three_to_five_daughters) {
  BOOST_TEST(throws<InputError>([] { PhaseSpace(1.5, {0.5, 0.5, 0.5}, {}); }, "weigh 1.5 GeV"));
  BOOST_TEST(throws<InputError>([] { PhaseSpace(1, {0, 0}, {}); }, "not 2"));
  BOOST_TEST(throws<InputError>([] { PhaseSpace(1, std::vector<double>(6), {}); }, "not 6"));
}

}  // namespace
}  // namespace recharm::testing
