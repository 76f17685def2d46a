// The files are made here from flat events, which are the expected values.
#include <algorithm>
#include <cmath>
#include <random>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/events/flat_events.h"
#include "lib/base/io/text.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

Decay d0_decay() {
  return {{"D0", 1.86484}, {{"K-", 0.493677}, {"pi+", 0.13957}, {"pi0", 0.134977}}};
}

struct Tuple {
  std::vector<std::string> names{"K", "pi", "pi0"};
  std::vector<std::size_t> order{0, 1, 2};  // The daughter that stands under each name.
  bool has_energies = true;
  double unit = 1000;
  double resolution = 0.005;  // Of each momentum. The pi0's mass has ten times as much.
  double gamma = 5;
  Decay decay = d0_decay();

  Events truth() const { return FlatEvents(decay, 400, 1).batch(0); }

  std::vector<Daughters> rows() const {
    std::mt19937 random(order.size());
    std::normal_distribution<double> normal;
    const Events events = truth();
    std::vector<Daughters> all(events.size());
    for (std::size_t row = 0; row < all.size(); ++row) {
      for (std::size_t i = 0; i < 3; ++i) {
        const FourVector<double> p =
            in_rest_frame(events.momentum(row, i), {gamma, 0, 0, std::sqrt(gamma * gamma - 1)});
        const double mass =
            decay.daughters[i].mass * (1 + (i == 2 ? 10 : 0) * resolution * normal(random));
        all[row].push_back(on_shell((1 + resolution * normal(random)) * p, mass));
      }
    }
    return all;
  }

  std::string text() const {
    std::string text;
    for (const std::string& name : names)
      text += fmt::format("{0}_PX,{0}_PY,{0}_PZ,{0}_{1},", name, has_energies ? "PE" : "PT");
    for (const Daughters& row : rows()) {
      text += '\n';
      for (const std::size_t i : order) {
        const FourVector<double> p = unit * row[i];
        text += fmt::format("{},{},{},{},", p.x, p.y, p.z, p.e);
      }
    }
    return text;
  }
};

struct Reading {
  Events events;
  std::string said;
};

Reading reading_from(const TableInput& table, EventFileOptions options, const Decay& decay) {
  Reading made;
  options.note = [&](const std::string& note) { made.said += note + "\n"; };
  try {
    made.events = read_events(table, decay, options);
  } catch (const InputError& error) {
    made.said = "refused: " + std::string(error.what());
  }
  return made;
}

Reading reading_of(const std::string& text, const EventFileOptions& options = {},
                   const Decay& decay = d0_decay()) {
  return reading_from(TableInput::of_text(text, "f.csv"), options, decay);
}

Reading reading_in(const ColumnsByName& table, const EventFileOptions& options = {},
                   const Decay& decay = d0_decay()) {
  return reading_from({table, "f"}, options, decay);
}

double pair_mass_squared(const Events& events, std::size_t row, std::size_t i, std::size_t j) {
  return mass_squared(events.momentum(row, i) + events.momentum(row, j));
}

// The largest distance in the Dalitz plot. The events must have all four masses.
double distance_between(const Events& events, const Events& truth) {
  BOOST_TEST_REQUIRE(events.size() == truth.size());
  const Decay decay = d0_decay();
  double largest = 0;
  double off_shell = 0;
  for (std::size_t row = 0; row < events.size(); ++row) {
    FourVector<double> rest{decay.parent.mass};
    for (std::size_t i = 0; i < 3; ++i) {
      rest = rest - events.momentum(row, i);
      off_shell +=
          std::abs(pair_mass_squared(events, row, i, i) / 4 - std::pow(decay.daughters[i].mass, 2));
      largest = std::max(largest, std::abs(pair_mass_squared(events, row, i, (i + 1) % 3) -
                                           pair_mass_squared(truth, row, i, (i + 1) % 3)));
    }
    off_shell += std::abs(rest.e) + std::abs(rest.x) + std::abs(rest.y) + std::abs(rest.z);
  }
  BOOST_TEST(off_shell < 1e-9);
  return largest;
}

// Closed form: the momentum 12 gives the masses 5 and 9 the energies 13 and 15, and so the sum 29.
BOOST_AUTO_TEST_CASE(momenta_are_scaled_to_the_mass_of_the_parent) {
  const Reading read = reading_of("px1,py1,pz1,px2,py2,pz2,px3,py3,pz3\n12.1,0,0,-12.1,0,0,0,0,0",
                                  {}, {{"X", 29}, {{"a", 5}, {"b", 9}, {"c", 1}}});
  BOOST_TEST(contains(read.said, "scaled together, by 0.83 % at most"));
  BOOST_TEST(near(read.events.momentum(0, 0).x, 12));
  BOOST_TEST(near(read.events.momentum(0, 1).e, 15));
}

// Four resolutions on two momenta move a squared mass of 3 GeV^2 by 0.085.
BOOST_AUTO_TEST_CASE(a_measured_tuple_is_found_and_put_on_shell) {
  for (const bool has_energies : {true, false}) {
    for (const double gamma : {1, 5, 50}) {
      BOOST_TEST_INFO_SCOPE(has_energies << " " << gamma);
      const Tuple tuple{.names = {"pi0", "K", "pi"},
                        .order = {2, 0, 1},
                        .has_energies = has_energies,
                        .gamma = gamma};
      const Reading read = reading_of(tuple.text());
      BOOST_TEST(contains(read.said, "`particles=K,pi,pi0` `momentum_unit=MeV`"));
      BOOST_TEST(contains(read.said, "not mass-constrained: the mass of the D0 was off by"));
      BOOST_TEST(distance_between(read.events, tuple.truth()) < 0.085);
      const Events streamed =
          collected(*stream_events(TableInput::of_text(tuple.text(), "f.csv"), tuple.decay));
      BOOST_TEST(distance_between(streamed, read.events) == 0);
    }
  }
  BOOST_TEST(contains(reading_of(Tuple().text()).said, "that of the pi0 by"));
  const Tuple exact_tuple{.has_energies = false, .resolution = 0};
  const Reading read = reading_of(exact_tuple.text());
  BOOST_TEST(read.said.find("constrained") == std::string::npos);
  BOOST_TEST(distance_between(read.events, exact_tuple.truth()) < 1e-10);
}

BOOST_AUTO_TEST_CASE(resolution_hides_no_wrong_order_unit_or_particle) {
  const EventFileOptions named{{"K", "pi", "pi0"}};
  for (const bool has_energies : {true, false}) {
    for (const double gamma : {1, 5}) {
      BOOST_TEST_INFO_SCOPE(has_energies << " " << gamma);
      const Tuple good{.has_energies = has_energies, .gamma = gamma};
      const auto said = [](const Tuple& tuple, const EventFileOptions& options) {
        const std::string text = reading_of(tuple.text(), options).said;
        return text.starts_with("refused: f.csv") ? text : "read";
      };
      BOOST_TEST(said(good, named) == "read");
      BOOST_TEST(contains(said(good, {{"pi", "K", "pi0"}}), "so give `particles=K,pi,pi0`"));
      BOOST_TEST(contains(said(good, {named.particles, MomentumUnit::gev}), "seem to be in MeV"));

      Tuple heavier = good;
      heavier.decay.parent.mass = 1.96835;
      BOOST_TEST(contains(said(heavier, named), "which their scatter does not explain"));
      BOOST_TEST(said(heavier, {}) != "read");
      BOOST_TEST(said(heavier, {.particles = named.particles, .is_sideband = true}) == "read");
      Tuple pions = good;
      pions.decay.daughters[0].mass = 0.13957;
      BOOST_TEST(said(pions, named) != "read");
    }
  }
  BOOST_TEST(contains(reading_of(Tuple().text(), {{"K", "pi0", "pi"}}).said,
                      "(pi+ and pi0) seem to be exchanged"));
  Tuple muon;
  muon.decay.daughters[1].mass = 0.105658;
  BOOST_TEST(
      contains(reading_of(muon.text(), named).said, "the mean of the rows is -33.9 MeV off"));
  BOOST_TEST(contains(reading_of(Tuple{{"a", "b", "c"}, {0, 1, 2}, false}.text()).said,
                      "the masses leave it open"));
}

BOOST_AUTO_TEST_CASE(a_measured_row_among_constrained_ones_is_refused) {
  const std::string measured = Tuple{.resolution = 0.02, .gamma = 1}.text();
  const std::string text =
      Tuple{.resolution = 0, .gamma = 1}.text() + measured.substr(measured.rfind('\n'));
  const std::string said = reading_of(text).said;
  BOOST_TEST(contains(said, "refused: f.csv:402: "));
  BOOST_TEST(contains(said, "which nearly all other rows have"));
}

// The columns of a tuple as a table in memory, with this ending on the names of its particles.
ColumnsByName table_of(const Tuple& tuple, const std::string& ending = "") {
  ColumnsByName table;
  for (const Daughters& row : tuple.rows()) {
    for (std::size_t i = 0; i < 3; ++i) {
      const auto [e, x, y, z] = row[i];
      for (const auto& [part, number] : {std::pair("_PE", e), {"_PX", x}, {"_PY", y}, {"_PZ", z}})
        table[tuple.names[i] + ending + part].push_back(number);
    }
  }
  return table;
}

BOOST_AUTO_TEST_CASE(generator_truth_is_not_taken_unasked) {
  const Events measured = reading_of(Tuple().text()).events;
  for (const char* ending : {"_TRUE", "_mc", "Gen"}) {
    ColumnsByName table = table_of({});
    table.merge(table_of({.resolution = 0}, ending));
    const Reading read = reading_in(table);
    BOOST_TEST(contains(read.said, "`particles=K,pi,pi0`; its generator truth is not used"));
    BOOST_TEST(distance_between(read.events, measured) < 1e-9);
    table["K_PE"] = table["pi_PE"];
    BOOST_TEST(contains(reading_in(table).said, "only generator truth suits the decay; to read"));
  }
  BOOST_TEST(contains(reading_in(table_of({}, "_TRUE")).said, "read as D0"));
}

BOOST_AUTO_TEST_CASE(a_failed_search_names_its_cause) {
  for (const double bad : {-999.0, std::nan("")}) {
    ColumnsByName table = table_of({});
    table["K_PX"][5] = bad;
    BOOST_TEST(contains(reading_in(table).said, "refused: f:6: "));
  }
  ColumnsByName table = table_of({});
  for (int i = 0; i < 120; ++i) {
    for (const char* part : {"PE", "PX", "PY", "PZ"})
      table[fmt::format("A{}_{}", i, part)].assign(400, 1);
  }
  BOOST_TEST(contains(reading_in(table).said, "read as D0"));
  table = table_of({});
  table.merge(table_of({{"K2", "pi", "pi0"}}));
  BOOST_TEST(contains(reading_in(table).said, "; the other candidates are K"));
  for (auto& [name, column] : table) column.clear();
  BOOST_TEST(reading_in(table).said == "refused: f: it has no events");
  const std::string said = reading_in(ColumnsByName{{"mass", {1}}, {"time", {1}}}).said;
  BOOST_TEST(said.starts_with("refused: f: the daughters are not found; "));
  BOOST_TEST(said.ends_with("; it has the columns mass,time"));
}

// The second half of the rows are conjugate decays, as in a tuple that is sorted by flavour.
BOOST_AUTO_TEST_CASE(the_pions_of_a_self_conjugate_decay_go_by_their_charges) {
  const Decay decay{{"D0", 1.86484}, {{"K0S0", 0.497611}, {"pi+", 0.13957}, {"pi-", 0.13957}}};
  const Tuple tuple{.names = {"KS", "piplus", "piminus"}, .resolution = 0, .decay = decay};
  ColumnsByName by_role = table_of(tuple);
  by_role["D0_ID"].assign(200, 421);
  by_role["D0_ID"].resize(400, -421);
  ColumnsByName by_charge = by_role;
  for (const std::string part : {"_PE", "_PX", "_PY", "_PZ"}) {
    std::swap_ranges(by_charge["piplus" + part].begin() + 200, by_charge["piplus" + part].end(),
                     by_charge["piminus" + part].begin() + 200);
  }
  const EventFileOptions options{.charge_from = "D0_ID"};
  BOOST_TEST(contains(reading_in(by_role, {}, decay).said, "'D0_ID' has both signs"));
  BOOST_TEST(contains(reading_in(by_role, options, decay).said,
                      "warning: f: in a conjugate decay, piplus is taken as the pi-"));

  by_role["piplus_ID"] =
      transformed(by_role["D0_ID"], [](double id) { return id > 0 ? 211.0 : -211; });
  by_charge["piminus_Q"].assign(400, -1);
  const Events truth = tuple.truth();
  for (const ColumnsByName& table : {by_role, by_charge}) {
    const Reading read = reading_in(table, options, decay);
    BOOST_TEST_REQUIRE(read.events.size() == 400);
    BOOST_TEST((read.said.find("exchanged in 200 rows") == std::string::npos) ==
               (table == by_role));
    BOOST_TEST(read.said.find("warning") == std::string::npos);
    for (const std::size_t row : {0, 199, 200, 399})
      BOOST_TEST(near(pair_mass_squared(read.events, row, 0, 1),
                      pair_mass_squared(truth, row, 0, 1), 1e-9));
  }
  by_charge["piplus_charge"].assign(400, -1);
  BOOST_TEST(contains(reading_in(by_charge, options, decay).said, "do not have opposite charges"));
}

std::string as_squared_masses(const Events& events, const std::vector<std::string>& names,
                              double factor = 1) {
  std::string text = join(names, ",");
  for (std::size_t row = 0; row < events.size(); ++row) {
    text += '\n';
    for (const std::string& name : names)
      text +=
          fmt::format("{},", factor * pair_mass_squared(events, row, name[1] - '1', name[2] - '1'));
    text.pop_back();
  }
  return text;
}

BOOST_AUTO_TEST_CASE(any_two_squared_masses_give_the_event) {
  const Events truth = Tuple().truth();
  for (const std::vector<std::string>& names : {std::vector<std::string>{"m12sq", "m13sq"},
                                                {"M23Sq", "m12sq"},
                                                {"m13sq", "m23sq"},
                                                {"m23sq", "m13sq", "m12sq"}}) {
    const Reading read = reading_of(as_squared_masses(truth, names));
    BOOST_TEST(read.said == "");
    BOOST_TEST(distance_between(read.events, truth) < 1e-11);
    const std::string in_mev2 = as_squared_masses(truth, names, 1e6);
    BOOST_TEST(contains(reading_of(in_mev2).said, "seem to be in MeV^2"));
    BOOST_TEST(distance_between(reading_of(in_mev2, {.unit = MomentumUnit::mev}).events, truth) <
               1e-11);
  }
  const std::string misnamed =
      replaced(as_squared_masses(truth, {"m12sq", "m23sq"}), "m23sq", "m13sq");
  BOOST_TEST(contains(reading_of(misnamed).said, "outside the Dalitz plot of D0 -> K- pi+ pi0"));
  BOOST_TEST(contains(reading_of("m12sq,m13sq\n1,1\n2.5,2.5").said,
                      "f.csv:3: the point m12sq = 2.5, m13sq = 2.5 lies outside"));
  BOOST_TEST(contains(reading_of("m12sq\n1").said, "or two of m12sq, m13sq and m23sq"));
}

BOOST_AUTO_TEST_CASE(three_measured_squared_masses_give_what_their_momenta_do) {
  const Tuple tuple;
  Events measured = tuple.truth();
  const std::vector<Daughters> rows = tuple.rows();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t i = 0; i < 3; ++i)
      measured.set_momentum(row, i, on_shell(rows[row][i], tuple.decay.daughters[i].mass));
  }
  const Reading read = reading_of(as_squared_masses(measured, {"m12sq", "m13sq", "m23sq"}));
  BOOST_TEST(contains(read.said, "They were put on shell"));
  BOOST_TEST(distance_between(read.events, reading_of(tuple.text()).events) < 1e-9);
}

}  // namespace
}  // namespace recharm::testing
