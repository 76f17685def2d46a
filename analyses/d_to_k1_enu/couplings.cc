// Table 4: the couplings, solved from Eq. (5) and the fractions of the D+ in Table 2.
#include "analyses/d_to_k1_enu/couplings.h"

#include <cmath>
#include <complex>

namespace recharm::d_to_k1_enu {

std::optional<Couplings> solve_couplings(const Overlaps& dp, double rho, double kstar,
                                         const OpenChoices& choices) {
  const std::complex<double> s = std::sqrt((1 - choices.d_wave_share) / dp.norm(1));
  const std::complex<double> d =
      std::polar(std::sqrt(choices.d_wave_share / dp.norm(2)), choices.d_wave_phase);
  // The ratio of the fractions gives the size, and what they lack of 1 gives the phase.
  const double size = std::sqrt(kstar / rho * dp.norm(0) / dp.rate({0, s, d}));
  const std::complex<double> overlap = s * dp(1, 0) + d * dp(2, 0);
  const double cosine = (1 - rho - kstar) / rho * dp.norm(0) / (2 * size * std::abs(overlap));
  if (!(std::abs(cosine) <= 1)) return std::nullopt;
  const std::complex<double> common =
      std::polar(size, choices.root * std::acos(cosine) - std::arg(overlap));
  return Couplings{1, common * s, common * d};
}

Couplings solution(const Inputs& in) {
  const double phase = in.recomputed_value("solution.phase");
  return {1, std::polar(in.recomputed_value("solution.s_wave"), phase),
          std::polar(in.recomputed_value("solution.d_wave"), phase)};
}

Window window_of(const Inputs& in) {
  return {.mass = {in.printed_value("fixed.window_low"), in.printed_value("fixed.window_high")}};
}

}  // namespace recharm::d_to_k1_enu
