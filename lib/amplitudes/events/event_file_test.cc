#include "lib/amplitudes/events/event_file.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_check.h"
#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/events/flat_events.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/testing/checks.h"
#include "lib/testing/gzip.h"

namespace recharm::testing {
namespace {

// Closed form: momentum 12 gives the masses 5 and 9 the energies 13 and 15. With a third daughter
// at rest they add up to 29.
Decay exact() { return {{"X", 29}, {{"a", 5}, {"b", 9}, {"c", 1}}}; }
constexpr std::string_view exact_header = "E1,px1,py1,pz1,E2,px2,py2,pz2,E3,px3,py3,pz3";
constexpr std::string_view exact_row = "13,12,0,0,15,-12,0,0,1,0,0,0";

std::string exact_file(std::string_view more_names, std::string_view more_cells) {
  return fmt::format("{}{}\n{}{}\n", exact_header, more_names, exact_row, more_cells);
}

Events parsed(std::string_view text, const Decay& decay, const EventFileOptions& options = {}) {
  return read_events(TableInput::of_text(std::string(text), "f.csv"), decay, options);
}

struct Sample {
  Decay decay;
  Daughters momenta;
};

// Daughters of 0.45 GeV at the corners of a tilted regular polygon, which add up to zero. The
// parent's mass is then the sum of the energies: 1.61 GeV for K pi pi.
Sample at_rest(std::vector<Body> daughters) {
  Sample sample{{{"D", 0}, std::move(daughters)}};
  const auto corners = static_cast<double>(sample.decay.daughters.size());
  double angle = 0.3;
  for (const Body& daughter : sample.decay.daughters) {
    const double energy = std::hypot(0.45, daughter.mass);
    sample.momenta.push_back(
        {energy, 0.45 * std::cos(angle), 0.36 * std::sin(angle), 0.27 * std::sin(angle)});
    sample.decay.parent.mass += energy;
    angle += 2 * std::numbers::pi / corners;
  }
  return sample;
}

Sample k_pi_pi0() { return at_rest({{"K-", 0.493677}, {"pi+", 0.13957}, {"pi0", 0.134977}}); }

// The textbook boost along z.
Sample boosted(Sample sample, double gamma) {
  const double beta_gamma = std::sqrt(gamma * gamma - 1);
  for (FourVector<double>& p : sample.momenta) {
    p = {gamma * p.e + beta_gamma * p.z, p.x, p.y, gamma * p.z + beta_gamma * p.e};
  }
  return sample;
}

using Format = std::string (*)(double);
std::string as_double(double number) { return fmt::format("{}", number); }
std::string as_float(double number) { return fmt::format("{}", static_cast<float>(number)); }
std::string six_digits(double number) { return fmt::format("{:.6g}", number); }

Events read(const Sample& sample, Format format = as_double) {
  std::string header;
  std::string row;
  for (std::size_t i = 0; i < sample.momenta.size(); ++i) {
    const FourVector<double>& p = sample.momenta[i];
    header += fmt::format("E{0},px{0},py{0},pz{0},", i + 1);
    row += fmt::format("{},{},{},{},", format(p.e), format(p.x), format(p.y), format(p.z));
  }
  return parsed(header + "\n" + row, sample.decay);
}

Outcome holds(const Events& events, const Daughters& expected, double tolerance) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const FourVector<double> d = events.momentum(0, i) - expected[i];
    const double distance = std::abs(d.e) + std::abs(d.x) + std::abs(d.y) + std::abs(d.z);
    if (!(distance <= tolerance)) return outcome(false, fmt::format("{} is {} off", i, distance));
  }
  return true;
}

Outcome refuses(const Sample& sample, std::string_view message, Format format = as_double) {
  return throws<InputError>([&] { read(sample, format); }, message);
}

Outcome refuses(std::string_view text, std::string_view message, const Decay& decay = exact()) {
  return throws<InputError>([&] { parsed(text, decay); }, message);
}

// The expected values are those in the text, mirrored for the charge -1.
BOOST_AUTO_TEST_CASE(columns_are_found_by_name_and_conjugates_are_mirrored) {
  const Events events = parsed(
      "run;Background;px1;py1;pz1;e1;E3;px3;py3;pz3;E2;px2;py2;pz2;charge;weight;E9\n"
      "a;0;12;0;0;13;1;0;0;0;15;-12;0;0;-1;-0,5;\n\n"
      "b;2,5;12;0;0;13;1;0;0;0;15;-12;0;0;+1;3;\n",
      exact());
  BOOST_TEST(holds(events, {{13, -12, 0, 0}, {15, 12, 0, 0}, {1, 0, 0, 0}}, 0));
  BOOST_TEST(events.momentum(1, 0).x == 12);
  BOOST_TEST((events.weights == std::vector{-0.5, 3.0}));
  BOOST_TEST((events.charges == std::vector<std::int8_t>{-1, 1}));
  BOOST_TEST((events.backgrounds == std::vector{0.0, 2.5}));
  BOOST_TEST((events.lines == std::vector{2, 4}));
}

// The expected text is the one that was read. 0.1 + 0.2 is the double that needs 17 digits.
BOOST_AUTO_TEST_CASE(what_is_read_is_written_back) {
  for (const std::string& text :
       {exact_file("", ""), exact_file(",weight,charge,background", ",0.30000000000000004,-1,0.1"),
        exact_file(",weight", ",-2.2250738585072014e-308")}) {
    std::ostringstream out;
    write_events(out, parsed(text, exact()));
    BOOST_TEST(out.str() == text);
  }
}

// The expected momenta are those before the boost.
BOOST_AUTO_TEST_CASE(a_fast_frame_costs_no_digits) {
  const Body pion{"pi", 0.13957};
  const Body photon{"gamma", 0};
  for (const Sample& sample : {k_pi_pi0(), at_rest({photon, photon, photon}),
                               at_rest({{"K-", 0.493677}, pion, {"e+", 0.000511}, {"nu", 0}}),
                               at_rest({pion, pion, pion, pion, photon})}) {
    const Sample fast = boosted(sample, 100);
    BOOST_TEST(holds(read(sample), sample.momenta, 1e-14));
    BOOST_TEST(holds(read(fast), sample.momenta, 1e-10));
    // The relative rounding, 6e-8 or 5e-6, on four components of about 0.5 GeV. With the
    // energies of the file the errors would be gamma^2 times as large.
    BOOST_TEST(holds(read(fast, as_float), sample.momenta, 1.2e-7));
    BOOST_TEST(holds(read(fast, six_digits), sample.momenta, 1e-5));
  }
}

// Each slip is made here. A boost of 62 gives the parent 100 GeV.
BOOST_AUTO_TEST_CASE(a_slip_gets_its_hint_in_any_frame) {
  for (const double gamma : {1, 62}) {
    const Sample good = boosted(k_pi_pi0(), gamma);
    Sample in_mev = good;
    for (FourVector<double>& p : in_mev.momenta) p = 1000.0 * p;
    Sample exchanged = good;
    std::swap(exchanged.momenta[0], exchanged.momenta[1]);
    Sample energy_last = good;
    for (FourVector<double>& p : energy_last.momenta) p = {p.x, p.y, p.z, p.e};
    Sample both = in_mev;
    std::swap(both.momenta[0], both.momenta[1]);

    for (const Format format : {as_double, as_float, six_digits}) {
      BOOST_TEST(holds(read(in_mev, format), k_pi_pi0().momenta, 1e-3));
      BOOST_TEST(refuses(exchanged,
                         "; particles 1 and 2 (K- and pi+) seem to be exchanged; the order "
                         "expected is K- pi+ pi0, so give `particles=2,1,3`",
                         format));
      BOOST_TEST(refuses(energy_last, "seem to be in the order px,py,pz,E", format));
      BOOST_TEST(refuses(both, "particles 1 and 2 (K- and pi+) seem to be exchanged", format));
    }
    Sample rotated = good;
    std::ranges::rotate(rotated.momenta, rotated.momenta.begin() + 1);
    BOOST_TEST(refuses(rotated, "the daughters seem to be in the order pi+ pi0 K-"));
    BOOST_TEST(refuses(rotated, "give `particles=3,1,2`"));
  }
}

// 0.134977^2 = 0.0182188 and 0.13957^2 = 0.0194798.
BOOST_AUTO_TEST_CASE(a_charged_pion_is_told_from_a_neutral_one) {
  Sample sample = k_pi_pi0();
  std::swap(sample.momenta[1], sample.momenta[2]);
  BOOST_TEST(refuses(sample,
                     "f.csv:2: particle 2 (pi+) has E^2 - p^2 = 0.0182188 GeV^2, expected "
                     "0.0194798"));
  BOOST_TEST(refuses(sample, "; particles 2 and 3 (pi+ and pi0) seem to be exchanged"));
}

// By the manual's formulas, the kaon's mass may be 1.01 MeV off, and the parent's 2.03 MeV.
BOOST_AUTO_TEST_CASE(the_tolerances_are_those_of_the_manual) {
  const auto with_kaon_shifted = [](double shift) {
    Sample sample = k_pi_pi0();
    sample.momenta[0].e = std::hypot(0.45, sample.decay.daughters[0].mass + shift);
    return sample;
  };
  BOOST_TEST(holds(read(with_kaon_shifted(0.00095)), k_pi_pi0().momenta, 1e-14));
  BOOST_TEST(refuses(with_kaon_shifted(0.00105), "the mean of the rows is 1.05 MeV off"));

  Sample sample = k_pi_pi0();
  sample.decay.parent.mass += 0.0020;
  BOOST_TEST(holds(read(sample), sample.momenta, 1e-14));
  sample.decay.parent.mass += 0.0001;
  BOOST_TEST(!holds(read(sample), sample.momenta, 1e-3));
  sample.decay.parent.mass += 0.017;  // A momentum scale may explain 1 % more, which is 16.3 MeV.
  BOOST_TEST(refuses(sample, "f.csv:2: the daughters have the invariant mass"));
}

// The expected messages name what is wrong in each text.
BOOST_AUTO_TEST_CASE(impossible_numbers_are_refused) {
  const std::string header = std::string(exact_header) + "\n";
  BOOST_TEST(refuses(header + "-13,12,0,0,15,-12,0,0,1,0,0,0",
                     "f.csv:2: particle 1 (a) has the energy -13"));
  BOOST_TEST(refuses(header + "13,12,0,0,15,-12,0,0,1e200,0,0,0", "f.csv:2: particle 3 (c)"));
  BOOST_TEST(refuses(exact_file(",charge", ",0"), "f.csv:2: column 'charge': found 0"));
  BOOST_TEST(refuses(exact_file(",background", ",-1"), "f.csv:2: column 'background': found -1"));
  BOOST_TEST(refuses(exact_file(",weight", ",inf"), "f.csv:2: column 'weight': 'inf' is not"));
}

BOOST_AUTO_TEST_CASE(a_header_that_does_not_suit_the_decay_is_refused) {
  BOOST_TEST(refuses(exact_header, "f.csv:1: no events follow the header"));
  BOOST_TEST(
      refuses("E1,px1,pz1,E2,E3,px3", "'py1' is missing; X -> a b c needs E1,px1,py1,pz1 to E3"));
  BOOST_TEST(refuses("E1,px1,py1,pz1,E2,px2,py2,pz2",
                     "'E3' is missing; the file has momenta up to particle 2"));

  BOOST_TEST(refuses(exact_file(",E4,px4,py4,pz4", ",1,0,0,0"),
                     "f.csv:1: the file has momenta up to particle 4, but X -> a b c has 3"));
  BOOST_TEST(
      throws<InputError>([] { read_events("no.csv", exact()); }, "no.csv: there is no such"));
}

// `pattern` makes a name of {0}, the particle, and {1}, the component.
std::string header_of(const std::vector<std::string>& particles, std::string_view pattern,
                      const std::vector<std::string>& parts = {"PE", "PX", "PY", "PZ"}) {
  std::vector<std::string> names;
  for (const std::string& particle : particles) {
    for (const std::string& part : parts)
      names.push_back(fmt::format(fmt::runtime(pattern), particle, part));
  }
  return join(names, ",");
}

Outcome refuses(const std::string& text, const EventFileOptions& options,
                std::string_view message) {
  return throws<InputError>([&] { parsed(text, exact(), options); }, message);
}

// The closed form above in MeV, with the parent first and the daughters in reverse.
constexpr std::string_view tuple_row = "\n29e3,0,0,0,1e3,0,0,0,15e3,-12e3,0,0,13e3,12e3,0,0";

// What is said of a file that gives the closed form.
std::string note_on(const std::string& text, EventFileOptions options = {}) {
  std::string said;
  options.note = [&](const std::string& note) { said += note; };
  BOOST_TEST(
      holds(parsed(text, exact(), options), {{13, 12, 0, 0}, {15, -12, 0, 0}, {1, 0, 0, 0}}, 0));
  return said;
}

BOOST_AUTO_TEST_CASE(the_one_reading_of_a_file_is_taken_and_told) {
  const std::vector<std::string> particles{"D0", "pi1", "pi12", "K"};
  for (const std::string& header : {header_of(particles, "{}_{}"), header_of(particles, "{}{}"),
                                    header_of(particles, "{}.{}", {"energy", "px", "py", "pz"}),
                                    header_of(particles, "{}{}", {"P_E", "P_X", "P_Y", "P_Z"}),
                                    header_of(particles, "{1}_{0}", {"E", "Px", "Py", "Pz"}),
                                    header_of(particles, "{}[{}]", {"0", "1", "2", "3"}),
                                    header_of(particles, "{}[{}]", {"3", "0", "1", "2"})}) {
    BOOST_TEST_INFO_SCOPE(header);
    const std::string text = "px of a run\n" + header + std::string(tuple_row);
    BOOST_TEST(note_on(text) ==
               "f.csv: read as X -> a b c, with `particles=K,pi12,pi1` `momentum_unit=MeV`");
    BOOST_TEST(note_on(text, {{"k", "pi12", "pi1"}, MomentumUnit::mev}).empty());
    BOOST_TEST(refuses(text, {{"k", "pi12", "pi1"}, MomentumUnit::gev}, "f.csv:3: particle 1"));
  }
  const auto note_for = [](const std::string& header) {
    return note_on(header + std::string(tuple_row));
  };
  BOOST_TEST(
      contains(note_for(header_of({"D", "$c", "it's", "K~"}, "{}_{}")), R"(='K~,it'\''s,$c'`)"));
  BOOST_TEST(contains(note_for(header_of({"0", "1", "2", "3"}, "{1}[{0}]")), "=3,2,1`"));
  BOOST_TEST(contains(note_for(header_of({"0", "1", "2", "3"}, "trk_{1}[{0}]")),
                      "='trk[3],trk[2],trk[1]'`"));
  BOOST_TEST(note_on("E0,px0,py0,pz0,E1,px1,py1,pz1,E2,px2,py2,pz2\n" + std::string(exact_row))
                 .ends_with("=0,1,2`"));
}

BOOST_AUTO_TEST_CASE(the_names_decide_what_the_masses_leave_open_or_else_the_user) {
  const auto said = [](const std::vector<std::string>& names, const char* second = "pi-") {
    const Decay decay{{"X", 27}, {{"pi+", 5}, {second, 5}, {"K-", 1}}};
    std::string text;
    try {
      parsed(header_of(names, "{}_{}") + "\n13,12,0,0,13,-12,0,0,1,0,0,0", decay,
             {.note = [&](const std::string& note) { text = note; }});
    } catch (const InputError& error) {
      return "refused: " + std::string(error.what());
    }
    return text;
  };
  BOOST_TEST(said({"pim", "pip", "K"}).ends_with("with `particles=pip,pim,K`"));
  BOOST_TEST(said({"_1_pi~", "_2_pi#", "K"}).ends_with("with `particles='_2_pi#,_1_pi~,K'`"));
  // These are named after the conjugate decay.
  BOOST_TEST(
      said({"piplus", "piminus", "Kplus"}).ends_with("with `particles=piminus,piplus,Kplus`"));
  BOOST_TEST(said({"pi1", "pi2", "K"}, "pi+").ends_with("with `particles=pi1,pi2,K`"));
  BOOST_TEST(
      said({"prim", "sec", "K"}) ==
      "refused: f.csv:1: the daughters have to be named; to read it as X -> pi+ pi- K-, give "
      "`particles=prim,sec,K`; the masses leave it open, so check that prim is the pi+ and "
      "sec is the pi-");
}

BOOST_AUTO_TEST_CASE(the_sign_of_a_column_is_the_charge_of_the_rows_that_pass) {
  const std::string text = exact_file(",D_ID,charge", ",-421,0") + "1,1,1,1,1,1,1,1,1,1,1,1,0,0\n";
  const Events events = parsed(text, exact(), {.cut = {"E1 > 1"}, .charge_from = "D_ID"});
  BOOST_TEST(holds(events, {{13, -12, 0, 0}, {15, 12, 0, 0}, {1, 0, 0, 0}}, 0));
  BOOST_TEST(columns_of(events).at(1).second == std::vector{12.0});
  BOOST_TEST(refuses(text, {.charge_from = "D_ID"}, "f.csv:3: column 'D_ID': found 0"));
  BOOST_TEST(refuses(text, {.charge_from = "D0_ID"}, "the nearest is 'D_ID'"));
}

BOOST_AUTO_TEST_CASE(options_that_do_not_suit_the_file_are_refused) {
  const std::string header = header_of({"D", "c", "b", "a"}, "{}_{}");
  const std::string text = header + std::string(tuple_row);
  const EventFileOptions right{{"a", "b", "c"}, MomentumUnit::mev};
  BOOST_TEST(
      refuses(text, {{"a", "b"}}, "option `particles` names 2, but X -> a b c has 3 daughters"));
  BOOST_TEST(refuses(text, {{"a", "b", "x"}}, "no px, py and pz of 'x'; to read it as"));
  BOOST_TEST(refuses(text, {{"a", "b", "A"}}, "option `particles` names 'A' twice"));
  BOOST_TEST(refuses(text, {{"b", "a", "c"}, MomentumUnit::mev}, "so give `particles=a,b,c`"));
  BOOST_TEST(refuses(exact_file("", ""), {.unit = MomentumUnit::mev}, "seem to be in GeV"));
  BOOST_TEST(refuses(replaced(text, "29e3,0,0,0,1e3", "29e3,0,0,0,2e3"), EventFileOptions(),
                     "name the daughters of X -> a b c in that order, from D,c,b,a"));
  BOOST_TEST(note_on(replaced(text, "_PE", "_M"), right).empty());
  BOOST_TEST(note_on(replaced(text, "a_PE", "a_M"), right).empty());

  const std::string doubled = header + ",a_E" + std::string(tuple_row) + ",7";
  BOOST_TEST(refuses(doubled, right, "both 'a_e' and 'a_pe' could be the energy of 'a'"));
  EventFileOptions renamed = right;
  renamed.renames = {{"a_E", "weight"}};
  BOOST_TEST((parsed(doubled, exact(), renamed).weights == std::vector{7.0}));
}

// The expected weights are those in the text.
BOOST_AUTO_TEST_CASE(a_column_that_looks_like_a_weight_needs_a_choice) {
  const auto weights = [](const std::string& text, const EventFileOptions& options) {
    return parsed(text, exact(), options).weights;
  };
  for (const std::string name :
       {"sWeight", "weights", "nsig_sw", "Weight_MC", "w", "sw", "wgt", "SWEIGHT", "sw_signal",
        "N_D0_sw", "evtWeight", "mcweight", "w_sig", "sigSW", "evt.wt", "w2", "PIDWgt"}) {
    const std::string text = exact_file("," + name, ",-0.5");
    BOOST_TEST(refuses(text, fmt::format("f.csv:1: the column '{0}' looks like a weight; give "
                                         "`weight={0}` to use it, or `weight=none` to ignore it",
                                         name)));
    BOOST_TEST((weights(text, {.weight = name}) == std::vector{-0.5}));
    BOOST_TEST((weights(text, {.renames = {{name, "weight"}}}) == std::vector{-0.5}));
    BOOST_TEST(weights(text, {.weight = "none"}).empty());
    BOOST_TEST(weights(text, {.renames = {{name, ""}}}).empty());
  }
  for (const std::string name : {"width", "W_mass", "m_W", "swap", "answer", "sw_version", "row",
                                 "weighted_time", "cos_theta_w", "new", "height", "event", "mc"})
    BOOST_TEST(weights(exact_file("," + name, ",2"), {}).empty(), name);
}

BOOST_AUTO_TEST_CASE(one_of_several_weights_is_chosen_and_can_be_named_again) {
  const std::string text = exact_file(",weight,sig sw,bkg_sw,charge", ",2,3,4,1");
  BOOST_TEST(refuses(text, "look like weights; choose one, as `weight='sig sw'` does, or give"));
  BOOST_TEST(refuses(text, {.weight = "bkg_w"}, "for option `weight`; the nearest is 'bkg_sw'"));
  BOOST_TEST(refuses(text, {.weight = "Charge"}, "has a meaning of its own"));
  for (const auto& [options, column] : {std::pair{EventFileOptions{.weight = "weight"}, "weight"},
                                        {{.renames = {{"bkg_sw", "Weight"}}}, "bkg_sw"},
                                        {{.weight = "none"}, "none"}}) {
    const Events events = parsed(text, exact(), options);
    BOOST_TEST(options.chooses_weight());
    BOOST_TEST(weight_column(options, events) == column);
    BOOST_TEST((parsed(text, exact(), {.weight = column}).weights == events.weights));
  }
}

// Saves a table in a random one of the ways that the manual allows.
class Dialect {
 public:
  explicit Dialect(unsigned seed) : random_(seed) {}

  std::string saved(const std::string& plain) {
    std::vector<std::vector<std::string_view>> rows;
    for (const std::string_view line : split(trim(plain), '\n')) rows.push_back(split(line, ','));
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < rows.front().size(); ++i) {
      order.push_back(i);
      std::swap(order.back(), order[random_() % order.size()]);
    }
    std::string text = one_of({"", "Run 7, signal region" + end_, "# px in GeV" + end_ + end_});
    for (std::size_t row = 0; row < rows.size(); ++row) {
      std::vector<std::string> cells;
      if (has_index_) cells.push_back(row == 0 ? "\"\"" : std::to_string(row));
      for (const std::size_t i : order)
        cells.push_back(quote_ + (row == 0 ? name(rows[0][i]) : number(rows[row][i])) + quote_);
      text += join(cells, separator_) + end_ + one_of({"", "", end_, "# a \"remark" + end_});
    }
    return packed(encoded(text));
  }

  EventFileOptions options() const {
    if (!has_names_) return {};
    return {.particles = {"h1", "h2", "h3"}, .renames = {{"sw", "weight"}}};
  }

 private:
  bool toss() { return random_() % 2 == 0; }
  std::string one_of(const std::vector<std::string>& all) { return all[random_() % all.size()]; }

  std::string name(std::string_view own) {
    std::string text(own);
    if (has_names_ && own == "weight") return "SW";
    if (has_names_ && own.back() <= '9')
      text = fmt::format("H{}_{}", own.back(), own.substr(0, own.size() - 1));
    return toss() ? lower_case(text) : text;
  }
  std::string number(std::string_view plain) {
    const std::string text = replaced(fmt::format("{:+.16e}", exactly<double>(plain).value_or(NAN)),
                                      "e", one_of({"e", "E", "D"}));
    return replaced(toss() ? text : std::string(plain), ".", mark_);
  }
  std::string encoded(const std::string& text) {
    if (toss()) return one_of({"", "\ufeff"}) + text;
    std::string bytes = "\xff\xfe";
    for (const char c : text) bytes.append({c, '\0'});
    return bytes;
  }
  std::string packed(const std::string& bytes) {
    const std::size_t cut = random_() % bytes.size();
    return toss() ? bytes : gzipped(bytes.substr(0, cut)) + gzipped(bytes.substr(cut));
  }

  std::mt19937 random_;
  std::string separator_ = one_of({",", ", ", ";", "\t", " ", "   "});
  std::string end_ = one_of({"\n", "\r\n", "\r"});
  std::string quote_ = one_of({"", "\""});
  std::string mark_ = separator_.front() == ',' && quote_.empty() ? "." : one_of({".", ","});
  bool has_index_ = toss();
  bool has_names_ = toss();
};

// The expected events are those of the clean file, to the last bit.
BOOST_AUTO_TEST_CASE(random_events_in_a_random_dialect_are_read_back) {
  const Decay decay = k_pi_pi0().decay;
  const auto text_of = [](const Events& events) {
    std::ostringstream out;
    write_events(out, events);
    return out.str();
  };
  const FlatEvents flat(decay, 20 * EventStream::batch_size, 1);
  for (unsigned seed = 0; seed < 400; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Events events = part_of(flat.batch(seed / 20), 10 * std::size_t{seed % 20}, 1 + seed % 7);
    for (std::size_t i = 0; i < events.size(); ++i) {
      events.weights.push_back(std::exp(50 * events.momentum(i, 0).x) - 1);
      events.charges.push_back(events.momentum(i, 0).y < 0 ? -1 : 1);
    }
    const std::string plain = text_of(events);
    Dialect dialect(seed);
    const Events read = parsed(dialect.saved(plain), decay, dialect.options());
    BOOST_TEST(text_of(read) == text_of(parsed(plain, decay)));
    BOOST_TEST((read.weights == events.weights));
  }
}

}  // namespace
}  // namespace recharm::testing
