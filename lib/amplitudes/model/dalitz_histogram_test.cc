// The expected values are those that the tables were filled with.
#include "lib/amplitudes/model/dalitz_histogram.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/amplitudes/events/flat_events.h"
#include "lib/amplitudes/kinematics/angles.h"
#include "lib/base/io/text.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

Decay three_bodies(const char* third = "c") {
  return {{"X", 2}, {{"a", 0.5}, {"b", 0.2}, {third, 0.2}}};
}

SharedHistogram histogram_of(const std::string& text, const Decay& decay = three_bodies()) {
  return read_dalitz_histogram(TableInput::of_text(text, "h.csv"), decay,
                               text.find("efficiency") != std::string::npos
                                   ? HistogramUse::efficiency
                                   : HistogramUse::background);
}

double s_with_first(const Events& events, std::size_t row, std::size_t other) {
  return mass_squared(events.momentum(row, 0) + events.momentum(row, other));
}

// By the helicity angle of four-vectors, which is taken from the direction opposite to the bachelor.
std::array<double, 2> primes_of(const Events& events, std::size_t row) {
  const FourVector<double> pair = events.momentum(row, 0) + events.momentum(row, 1);
  const double cosine = -helicity_angle(events.momentum(row, 0), pair, {2, 0, 0, 0}).cosine;
  return {std::acos(2 * (std::sqrt(mass_squared(pair)) - 0.7) / 1.1 - 1) / std::numbers::pi,
          std::acos(cosine) / std::numbers::pi};
}

BOOST_AUTO_TEST_CASE(an_event_gets_the_value_of_its_bin) {
  const Events events = FlatEvents(three_bodies(), 1000, 1).batch(0);
  const std::vector<double> by_edges = histogram_of(
                                           "m13sq_low,m13sq_high,m12sq_low,m12sq_high,efficiency\n"
                                           "0,4,0,1,0.8\n0,2,1,4,0.4\n2,4,1,4,0.2\n")
                                           ->at(events);
  const std::vector<double> by_centres =
      histogram_of("mprime,thetaprime,density\n.25,.25,1\n.25,.75,2\n.75,.25,3\n.75,.75,4\n")
          ->at(events);
  for (std::size_t row = 0; row < events.size(); ++row) {
    const double expected = s_with_first(events, row, 1) < 1   ? 1
                            : s_with_first(events, row, 2) < 2 ? 0.5
                                                               : 0.25;
    BOOST_TEST(by_edges[row] == expected);
    const auto [m, theta] = primes_of(events, row);
    BOOST_TEST(by_centres[row] == ((m < 0.5 ? 1 : 3) + (theta < 0.5 ? 0 : 1)) / 4.0);
  }
}

// The least of these bins that holds an event in a hundred has 4,000, and so scatters by 1.6 %.
BOOST_AUTO_TEST_CASE(the_counts_of_flat_events_are_a_flat_background) {
  enum class Kind : std::uint8_t { plain, square, folded };
  for (const Kind kind : {Kind::plain, Kind::square, Kind::folded}) {
    BOOST_TEST_INFO_SCOPE(static_cast<int>(kind));
    const Decay decay = three_bodies(kind == Kind::folded ? "b" : "c");
    const FlatEvents stream(decay, 400'000, 1);
    const Events events = collected(stream);
    const double step = kind == Kind::square ? 0.25 : 0.9;
    std::array<std::array<int, 4>, 4> counts{};
    for (std::size_t row = 0; row < events.size(); ++row) {
      std::array point{s_with_first(events, row, 1), s_with_first(events, row, 2)};
      if (kind == Kind::square) point = primes_of(events, row);
      if (kind == Kind::folded) std::ranges::sort(point);
      ++counts.at(static_cast<int>(point[0] / step)).at(static_cast<int>(point[1] / step));
    }
    std::string text = kind == Kind::square ? "mprime,thetaprime,count\n" : "m12sq,m13sq,count\n";
    for (int i = 0; i < 4; ++i) {
      for (int j = 0; j < 4; ++j)
        text += fmt::format("{},{},{}\n", (i + 0.5) * step, (j + 0.5) * step, counts.at(i).at(j));
    }
    const SharedHistogram histogram = histogram_of(text, decay);
    for (const DalitzHistogram& one : {*histogram, histogram->relative_to(stream)}) {
      std::vector<double> values = one.at(stream.batch(0));
      std::ranges::sort(values);
      BOOST_TEST(near(values[20], values[1000], 0.06));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_folded_efficiency_serves_both_orders) {
  const Decay decay = three_bodies("b");
  const Events events = FlatEvents(decay, 200, 1).batch(0);
  const std::vector<double> values =
      histogram_of("m12sq,m13sq,efficiency\n1,1,0.5\n1,3,1\n3,3,1\n", decay)->at(events);
  for (std::size_t row = 0; row < events.size(); ++row) {
    const bool is_low = std::max(s_with_first(events, row, 1), s_with_first(events, row, 2)) < 2;
    BOOST_TEST(values[row] == (is_low ? 0.5 : 1));
  }
}

BOOST_AUTO_TEST_CASE(a_bad_histogram_is_refused_with_its_cause) {
  const std::string head = "m12sq_low,m12sq_high,m13sq_low,m13sq_high,count\n";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {head, "h.csv:1: no bins follow"},
           {head + "0,4,0,4,-1", "h.csv:2: column 'count': found -1"},
           {head + "0,4,0,4,0", "h.csv: no bin in the Dalitz plot has a value above 0"},
           {head + "0,4,4,0,1", "h.csv:2: each low edge"},
           {head + "0,4,0,4,1\n1,2,1,2,1", "h.csv:3: this bin overlaps that of h.csv:2"},
           {head + "0,2,0,4,1", "% of the Dalitz plot of X -> a b c has no bin; its axes run from"},
           {head + "4e5,4e6,4e5,4e6,1", "100 % of the Dalitz plot"},
           {head + "0,4,0,4,1\n4,5,0,4,1", "50 % of the counts lie in bins outside"},
           {"m12sq,m13sq,count\n1,1,1\n2,2,1\n4,3,1", "h.csv:3: the centres in 'm12sq' are not"},
           {"m12sq,mprime,count\n1,1,1", "h.csv:1: a histogram has two of the axes"},
           {"m12sq,m13sq,value\n1,1,1", "h.csv:1: a background needs one column"}}) {
    BOOST_TEST(throws<InputError>([table = text] { histogram_of(table); }, cause));
  }
  BOOST_TEST(
      contains(join(histogram_of(head + "0,4,0,4,99\n4,5,0,4,1")->warnings, ""), "1 % of the"));
}

}  // namespace
}  // namespace recharm::testing
