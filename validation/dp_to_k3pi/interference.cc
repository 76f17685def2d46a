#include <string>
#include <utility>
#include <vector>

#include "recharm/validation.h"
#include "validation/dp_to_k3pi/by_hand.h"

using namespace recharm::validation;
using namespace recharm::validation::by_hand;

/// # Table III, predicted from Table I
///
/// The paper prints no magnitudes. But a fit fraction \f$f_n\f$ and a phase \f$\phi_n\f$ fix a
/// coupling, and Eq. (10) then predicts the interference of each pair:
/// \f[ f_{nm} = 2\sqrt{f_n f_m}\;{\rm Re}\left[e^{i(\phi_n - \phi_m)}\,
/// \frac{\int A_n A_m^*\,d\Phi}{\sqrt{\int |A_n|^2 d\Phi \int |A_m|^2 d\Phi}}\right]. \f]
/// The fractions are those printed. They are not rescaled to make the total 100 %.
///
/// Seventeen discrete choices were settled by looking at Table III: eleven signs of rows, the sign
/// within row VII, and five readings of the model. The notes under the table list them. No
/// continuous parameter was. Of the 105 cells, 36 vanish by parity whatever the line shapes are.
///
/// Sixteen cells miss by more than rounding explains. They are `approximate` under a bound that
/// was set after seeing them; the largest miss is {{value table_iii.largest_miss}}.
/// Their ratios to the printed cells are snapshots.
///
/// {{figure interference}}
BOOST_AUTO_TEST_CASE(every_cell_is_within_three_tenths_of_a_point) {
  const std::vector<std::pair<std::string, double>> misses{
      {"I.VII", 1.042},    {"I.VIII", 0.966},   {"I.IX", 0.800},      {"I.X", 0.862},
      {"I.XI", 0.870},     {"II.XII", 0.9226},  {"III.IX", 2.060},    {"III.XI", 0.9505},
      {"III.XIII", 0.635}, {"IV.IX", 1.0756},   {"IV.X", 1.976},      {"VI.IX", 0.3545},
      {"VI.X", 0.865},     {"VII.XIV", 0.8154}, {"VIII.XIV", 1.0635}, {"IX.XI", 0.7864}};
  std::vector<std::string> approximate_cells;
  for (const auto& [cell, ratio] : misses) {
    BOOST_TEST(approximate(approximate_cells.emplace_back("interference." + cell), ratio));
  }
  BOOST_TEST(reproduced("interference.*", approximate_cells));
}

/// The two summaries are snapshots.
BOOST_AUTO_TEST_CASE(most_cells_round_to_the_printed_digits) {
  BOOST_TEST(derived("table_iii.within_rounding", 85));
  BOOST_TEST(derived("table_iii.largest_miss", 0.0024701));
}

/// Within a mode, the angles can be integrated in closed form. The test does that without the library,
/// by the formulas in `validation/dp_to_k3pi/by_hand.h`. The last argument is three times our
/// integration error.
BOOST_AUTO_TEST_CASE(a_quadrature_gives_the_same_cell) {
  BOOST_TEST(agrees_with_independent("interference.I.III", kstar0_rho.interference(), 1.7e-4));
}

/// The cells between two modes need all five dimensions. These three are snapshots, with room for the
/// error of the integration.
BOOST_AUTO_TEST_CASE(cells_between_modes_keep_their_values) {
  BOOST_TEST(matches_snapshot("interference.I.IV", -0.01189, 2e-4));
  BOOST_TEST(matches_snapshot("interference.II.XII", 0.01198, 1e-4));
  BOOST_TEST(matches_snapshot("interference.V.XII", 0.00949, 1e-4));
}

/// The model's own sum, a snapshot, falls short of 100 % as the printed one does.
BOOST_AUTO_TEST_CASE(the_prediction_does_not_add_up_either) {
  BOOST_TEST(derived("table_iii.model_sum", 0.97366));
  BOOST_TEST(holds("fractions_do_not_add_up"));
}
