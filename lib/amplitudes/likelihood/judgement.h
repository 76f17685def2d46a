/// \file
/// What every command does with the minimum that it has found, before it trusts it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/covariance_parts.h"
#include "lib/amplitudes/likelihood/goodness.h"
#include "lib/amplitudes/likelihood/starts.h"

namespace recharm {

/// The minimum with the whole of `parts`, in place of the inverse of the Hessian.
Minimum with_covariance(Minimum minimum, const CovarianceParts& parts,
                        const Likelihood& likelihood);
/// The same with its own covariance_parts().
Minimum with_corrected_errors(Likelihood& likelihood, Minimum minimum);

/// Warnings of too few accepted events, or of a constraint that is far missed.
std::vector<std::string> warnings_at(Likelihood& likelihood, const Vector& point);

struct Judgement {
  /// With corrected errors, and with Trouble::misfit if it does not describe a sample at all.
  Minimum minimum;
  CovarianceParts parts;
  std::vector<std::optional<Goodness>> goodness;  ///< For each sample.
  /// Those of the likelihood and of warnings_at(), and any for a poor \f$\chi^2\f$ or a given start
  /// that was not the best.
  std::vector<std::string> warnings;

  /// That of the sample with the lowest p-value, which a study reports.
  std::optional<Goodness> worst_goodness() const;
};

Judgement judge(Likelihood& likelihood, const Search& search);

}  // namespace recharm
