// Each table is made up, with one mistake on the line that the expected message names.
#include "lib/base/particles/particle_table.h"

#include "lib/base/io/error.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

// The group stands on line 5, and the aliases on line 6.
Outcome refuses(const std::string& group, std::string_view message,
                const std::string& aliases = "") {
  const std::string text = "format: 1\nedition: e\nsource: s\nline_shapes: {}\ngroups: {g: {" +
                           group + "}}\naliases: {" + aliases + "}";
  return throws<InputError>([&] { parse_particle_table(text, "t.yaml"); }, message);
}

BOOST_AUTO_TEST_CASE(a_malformed_line_is_refused) {
  BOOST_TEST(refuses("particles: {x: [0-, 1]}", "t.yaml:5: 'x' does not end in a charge"));
  BOOST_TEST(refuses("particles: {x0: [0-+]}", "expected [J^PC, mass, width] for x0"));
  BOOST_TEST(refuses("particles: {x0: [0, 1]}", "expected J^P or J^PC"));
  BOOST_TEST(refuses("particles: {x0: [0-+, 1 +- 0.1]}", "expected one plain number"));
  BOOST_TEST(refuses("kind: lepton, particles: {x-: [1]}", "a lepton has spin 1/2"));
  BOOST_TEST(refuses("kind: leptons, particles: {x-: [1/2]}", "the nearest is 'lepton'"));
  BOOST_TEST(refuses("charme: 1, particles: {}", "the nearest is 'charm'"));
}

BOOST_AUTO_TEST_CASE(impossible_quantum_numbers_are_refused) {
  BOOST_TEST(refuses("particles: {x+: [0-, 1]}", "the charge of x+ does not suit"));
  BOOST_TEST(refuses("isospin: 1/2, particles: {x0: [0-, 1]}", "the charge of x0 does not suit"));
  BOOST_TEST(refuses("isospin: 1/3, particles: {x0: [0-, 1]}", "isospin cannot be 1/3"));
  BOOST_TEST(refuses("isospin: 1, particles: {x+: [0-+, 1]}", "x+ is no eigenstate of C"));
  BOOST_TEST(refuses("mixes: [y0], particles: {}", "'y0' is no flavour eigenstate"));
}

BOOST_AUTO_TEST_CASE(a_spelling_names_one_particle) {
  const std::string two = "particles: {x0: [0-+, 1], y0: [0-+, 2]}";
  BOOST_TEST(refuses(two, "t.yaml:5: the spelling 'x0' is taken", "x: y"));
  BOOST_TEST(refuses(two, "t.yaml:6: unknown name without its charge 'y0'", "z: y0"));
}

}  // namespace
}  // namespace recharm::testing
