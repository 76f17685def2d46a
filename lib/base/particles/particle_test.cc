// Masses and widths are those of the PDG's 2024 table for Monte Carlo programs. Spellings are
// AmpGen's, and quantum numbers follow from the quark model.
#include "lib/base/particles/particle.h"

#include <numbers>

#include "lib/base/io/error.h"
#include "lib/base/particles/particle_table.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

const Flavour& flavour(std::string_view name) { return particle(name).flavours.at(0); }

BOOST_AUTO_TEST_CASE(masses_and_widths_are_in_gev) {
  BOOST_TEST(particle_table_edition() == "PDG 2024");
  BOOST_TEST(particle("pi-").mass == 0.13957039);
  BOOST_TEST(particle("mu+").mass == 0.1056583755);
  BOOST_TEST(particle("K*(892)bar0").width == 0.0473);
  BOOST_TEST(particle("K*(892)bar-").width == 0.0514);
  BOOST_TEST(particle("D0").width == 1.604e-12);
  BOOST_TEST(particle("K0").width == 0);
  BOOST_TEST(particle("nue0").mass == 0);
}

BOOST_AUTO_TEST_CASE(spins_and_parities_are_those_of_the_quark_model) {
  const auto has = [](std::string_view name, int twice_spin, int parity, int c_parity) {
    const Particle& found = particle(name);
    return found.twice_spin == twice_spin && found.parity == parity && found.c_parity == c_parity;
  };
  BOOST_TEST(has("pi0", 0, -1, 1));
  BOOST_TEST(has("rho(770)0", 2, -1, -1));
  BOOST_TEST(has("a(1)(1260)-", 2, 1, 0));
  BOOST_TEST(has("b(1)(1235)0", 2, 1, -1));
  BOOST_TEST(has("f(2)(1270)0", 4, 1, 1));
  BOOST_TEST(has("D(0)*(2300)0", 0, 1, 0));
  BOOST_TEST(has("K0S0", 0, -1, 0));
  BOOST_TEST(has("e+", 1, 0, 0));
  BOOST_TEST(has("NonResA0", 2, 1, 0));
  BOOST_TEST(has("NonResPT-", 4, -1, 0));
}

BOOST_AUTO_TEST_CASE(antiparticles_are_spelled_as_ampgen_spells_them) {
  for (const auto& [name, anti] :
       std::map<std::string, std::string>{{"K+", "K-"},
                                          {"K0", "Kbar0"},
                                          {"K(1)(1270)+", "K(1)(1270)bar-"},
                                          {"a(1)(1260)+", "a(1)(1260)-"},
                                          {"D0", "Dbar0"},
                                          {"D(s)+", "D(s)-"},
                                          {"B(s)0", "B(s)bar0"},
                                          {"e-", "e+"},
                                          {"numu0", "numubar0"},
                                          {"NonResS+", "NonResS-"}}) {
    BOOST_TEST(particle(name).antiparticle == anti);
    BOOST_TEST((particle(anti).is_antiparticle && !particle(name).is_antiparticle), name);
  }
  for (const std::string name : {"pi0", "K0S0", "eta'(958)0", "NonResV0"}) {
    BOOST_TEST(particle(name).antiparticle == name);
  }
}

BOOST_AUTO_TEST_CASE(every_particle_mirrors_its_antiparticle) {
  const std::vector<std::string> names = particle_names();
  BOOST_TEST_REQUIRE(!names.empty());
  for (const std::string& name : names) {
    BOOST_TEST_CONTEXT(name) {
      const Particle& one = particle(name);
      const Particle& other = particle(one.antiparticle);
      BOOST_TEST(one.name == name);
      BOOST_TEST(other.antiparticle == name);
      BOOST_TEST(other.charge == -one.charge);
      BOOST_TEST(other.mass == one.mass);
      BOOST_TEST((one.c_parity != 0) == (&one == &other && one.flavours.size() == 1));
      for (const Flavour& state : one.flavours) BOOST_TEST(state.charge() == one.charge);
    }
  }
}

BOOST_AUTO_TEST_CASE(flavours_follow_from_the_quarks) {
  BOOST_TEST(flavour("K-").strangeness == -1);
  BOOST_TEST(flavour("K-").twice_isospin_z == -1);
  BOOST_TEST(flavour("K-").multiplet == "Kbar0");
  BOOST_TEST(flavour("pi-").multiplet == "pi+");
  BOOST_TEST(flavour("pi0").multiplet == "pi+");
  BOOST_TEST(flavour("D*(2007)0").multiplet == "D*(2010)+");
  BOOST_TEST(flavour("D(s)-").charm == -1);
  BOOST_TEST(flavour("B(s)0").beauty == 1);
  BOOST_TEST(flavour("B(s)0").strangeness == -1);
  BOOST_TEST(flavour("K0L0").multiplet == "K+");
  BOOST_TEST(particle("K0L0").flavours.at(1).strangeness == -1);
  BOOST_TEST(particle("tau-").flavours.empty());
  BOOST_TEST((particle("NonResT+").is_placeholder && particle("NonResT+").flavours.empty()));
}

BOOST_AUTO_TEST_CASE(only_the_lightest_of_a_flavour_decay_weakly) {
  for (const auto* name : {"pi-", "K+", "K0S0", "Dbar0", "D(s)+", "B-", "mu-"}) {
    BOOST_TEST(particle(name).decays_weakly, name);
  }
  for (const auto* name : {"pi0", "eta0", "K*(892)0", "D(s)*+", "eta(c)(1S)0", "NonResS0"}) {
    BOOST_TEST(!particle(name).decays_weakly, name);
  }
}

BOOST_AUTO_TEST_CASE(other_spellings_resolve) {
  for (const auto& [alias, name] :
       std::map<std::string, std::string>{{"K*(892)-", "K*(892)bar-"},
                                          {"K*(892)~0", "K*(892)bar0"},
                                          {"D~0", "Dbar0"},
                                          {"f(0)(600)0", "f(0)(500)0"},
                                          {"K(0)*(800)", "K(0)*(700)0"},
                                          {"K(0)*(800)-", "K(0)*(700)bar-"},
                                          {"K(S)0", "K0S0"},
                                          {"K(L)0", "K0L0"},
                                          {"eta", "eta0"},
                                          {"phi(1020)", "phi(1020)0"},
                                          {"nu(e)~0", "nuebar0"}}) {
    BOOST_TEST(particle(alias).name == name);
  }
}

BOOST_AUTO_TEST_CASE(an_unknown_name_is_refused) {
  for (const auto* name : {"", "0", "eta+", "pibar0", "K*(892)bar+"}) {
    BOOST_TEST(find_particle(name) == nullptr, name);
  }
  BOOST_TEST(throws<InputError>([] { particle("K*(893)0"); }, "the nearest is 'K*(892)0'"));
}

// The constants of BESIII's generator model for D+ -> K_S pi+ pi0 pi0, arXiv:2305.15879.
BOOST_AUTO_TEST_CASE(line_shape_constants_are_in_base_units) {
  const auto& shapes = built_in_particle_table().line_shapes;
  BOOST_TEST(shapes.at("f0-500").size() == 7U);
  BOOST_TEST(shapes.at("f0-500").at("b2") == 1.6663);
  BOOST_TEST(shapes.at("lass").size() == 7U);
  BOOST_TEST(shapes.at("lass").at("effective_range") == -33.8);
  BOOST_TEST(near(shapes.at("lass").at("resonance_phase"), -109.7 * std::numbers::pi / 180));
}

}  // namespace
}  // namespace recharm::testing
