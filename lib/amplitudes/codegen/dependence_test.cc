// The expected values can be read off each formula.
#include "lib/amplitudes/codegen/dependence.h"

#include <cmath>

#include "lib/amplitudes/codegen/program.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

const Real x = Real::input(0);
const Real y = Real::input(1);
const Real moving = Real::parameter(0);
const Real resting = Real::parameter(1);

Real mass() { return x * x - resting * y; }

BOOST_AUTO_TEST_CASE(formulas_that_are_written_alike_are_one) {
  Dependence dependence({0});
  BOOST_TEST(dependence.identity(mass()) == dependence.identity(mass()));
  BOOST_TEST(dependence.identity(mass()) != dependence.identity(x * x - moving * y));
  BOOST_TEST(dependence.identity(x + 1) != dependence.identity(x + 2));
}

BOOST_AUTO_TEST_CASE(a_formula_moves_with_a_free_parameter_alone) {
  Dependence dependence({0});
  BOOST_TEST(!dependence.moves(mass()));
  BOOST_TEST(dependence.moves(sqrt(mass() + moving)));
  BOOST_TEST(dependence.depends_on_event(mass()));
  BOOST_TEST(!dependence.depends_on_event(moving * resting));
}

BOOST_AUTO_TEST_CASE(a_line_shape_sees_its_mass_alone) {
  Dependence dependence({0});
  const Real shape = sqrt(mass()) / (moving - mass());
  const Real variable = dependence.variable_of(shape).value_or(0);
  BOOST_TEST(dependence.identity(variable) == dependence.identity(mass()));
  const Real at_four = dependence.replaced(shape, variable, 4);
  BOOST_TEST(values_of({at_four}, std::vector{5.0}).front() == 2);

  BOOST_TEST(!dependence.variable_of(shape * y));
  BOOST_TEST(!dependence.variable_of(moving * x + y));
  BOOST_TEST(!dependence.variable_of(moving));
}

}  // namespace
}  // namespace recharm::testing
