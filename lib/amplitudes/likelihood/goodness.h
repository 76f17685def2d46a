/// \file
/// How well a fit describes its data.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "lib/amplitudes/likelihood/covariance_parts.h"
#include "lib/base/statistics/significance.h"

namespace recharm {

/// Pearson's \f$\chi^2\f$ in at most 1024 cells that hold about equally many events. Phase space is
/// halved at the data's median, in each plotted variable in turn, for as long as the data and the
/// accepted events of a cell are each worth 50. The variance of a cell is that of both.
///
/// An unbinned fit takes up less than one degree of freedom for each parameter: only the share of
/// its information that the cells hold, \f${\rm tr}(V\,I_{\rm cells})\f$. That is estimated from
/// the data.
struct Goodness {
  double chi2 = 0;
  int bins = 0;
  int ndf = 0;  ///< The bins, less one, less what the fit has taken up.
  double p_value = 0;

  bool is_poor() const { return p_value < poor_p_value; }
};

/// As `chi2/ndf = 61.3/58, p = 0.36`.
std::string to_string(const Goodness& goodness);

/// Nothing if there are too few events for two cells.
std::optional<Goodness> goodness_of_fit(Likelihood& likelihood, std::size_t sample,
                                        const Vector& point, const CovarianceParts& covariance);

}  // namespace recharm
