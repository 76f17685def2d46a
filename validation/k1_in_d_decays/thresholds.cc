#include "recharm/validation.h"

using namespace recharm::validation;

/// # Distances from threshold
///
/// At its pole the \f$K_1(1400)\f$ is too heavy for \f$D^0\to K K_1\f$, by much less than its width.
/// The \f$K_1(1270)\f$ is light enough, by about its width. The masses of the \f$D\f$ and the
/// \f$K\f$ are outside inputs.
BOOST_AUTO_TEST_CASE(both_distances_follow) {
  BOOST_TEST(reproduced_with_errors("thresholds.k1_1400"));
  BOOST_TEST(reproduced("thresholds.k1_1270"));
}

/// The paper takes the \f$K_1(1270)\f$ as narrow wherever \f$m_D - m_{K_1} - m_{\pi,K} \gtrsim \Gamma\f$.
/// All decays of Tables 6 and 7 meet that, the tightest only just.
BOOST_AUTO_TEST_CASE(all_listed_decays_have_room) {
  BOOST_TEST(reproduced("thresholds.least_release"));
}
