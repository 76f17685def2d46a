#include "lib/amplitudes/likelihood/fitted_share.h"

#include <algorithm>
#include <cmath>

#include "lib/base/minimise/vectors.h"

namespace recharm {

double error_of(const Sloped& number, const Matrix& covariance) {
  return std::sqrt(std::max(0.0, fitting::quadratic_form(covariance, number.gradient)));
}

Fitted fitted_share(MeanRate& whole_phase_space, const Share& share, const Minimum& minimum) {
  const Sloped number = whole_phase_space.share(minimum.point, share);
  Fitted fitted{share.name, number.value};
  if (std::ranges::any_of(minimum.problems, &Problem::is_fatal)) return fitted;
  bool is_free = false;
  bool has_error = false;
  for (std::size_t i = 0; i < minimum.point.size(); ++i) {
    if (!whole_phase_space.waves().is_coupling_of(i, share.part)) continue;
    is_free = true;
    has_error = has_error || minimum.error(i).has_value();
  }
  if (has_error || !is_free) fitted.error = error_of(number, minimum.covariance);
  return fitted;
}

}  // namespace recharm
