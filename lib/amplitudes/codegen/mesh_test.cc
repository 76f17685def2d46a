// The expected values are those of the functions themselves.
#include "lib/amplitudes/codegen/mesh.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <stdexcept>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

const Real s = Real::input(0);
constexpr double tolerance = 1e-6;

Complex peak(const Real& at, const Real& width) { return inverse({0.6 - at, -width}); }

Program curve_of(const Complex& z) { return Program({z.re, z.im}); }

Mesh mesh_for(const Program& curve) {
  std::optional<Mesh> mesh = Mesh::fitted_to({curve}, {0, 2}, tolerance);
  if (!mesh) throw std::runtime_error("no mesh");
  return std::move(*mesh);
}

BOOST_AUTO_TEST_CASE(the_miss_at_the_edges_bounds_that_in_between) {
  for (const double width : {0.1, 0.003}) {
    const Program curve = curve_of(peak(s, width));
    const Mesh mesh = mesh_for(curve);
    const Columns nodes = mesh.values_of(curve);
    double worst = 0;
    for (int step = 0; step <= 4000; ++step) {
      const double at = step / 2000.0;
      const auto [cell, share] = mesh.place_of(at);
      std::complex<double> value;
      std::size_t node = cell * Mesh::order;
      for (const Real& factor : Mesh::basis(share)) {
        value += factor.value() * std::complex(nodes[0][node], nodes[1][node]);
        ++node;
      }
      worst = std::max(worst, std::abs(value / peak(at, width).value() - 1.0));
    }
    BOOST_TEST(worst < 2 * tolerance);
    BOOST_TEST(mesh.cell_count() < 60U);
  }
}

BOOST_AUTO_TEST_CASE(a_curve_that_it_was_not_made_for_is_seen_to_miss) {
  const Mesh mesh = mesh_for(curve_of(peak(s, 0.1)));
  const auto miss = [&](const Complex& z) {
    return std::ranges::max(mesh.misses(mesh.values_of(curve_of(z))));
  };
  BOOST_TEST(miss(peak(s, 0.1)) <= tolerance);
  BOOST_TEST(miss(peak(s, 0.01)) > 100 * tolerance);
  BOOST_TEST(std::isinf(miss(sqrt(1 - s))));
}

BOOST_AUTO_TEST_CASE(a_jump_has_no_mesh) {
  BOOST_TEST(!Mesh::fitted_to({curve_of(if_positive(s - 0.6, 1, 2))}, {0, 2}, tolerance));
}

}  // namespace
}  // namespace recharm::testing
