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

/// The efficiency where a model lies, over its mean. It is high for simulated signal.
struct Enrichment {
  double whole = 0;
  double largest = 0;  ///< Of any one amplitude.
};

Enrichment enrichment_of(const Likelihood& likelihood, std::size_t sample, const Vector& point);

/// Why the minimum says nothing about a sample, if so:
///
/// - It is worse than a flat signal, or it is no better although its fixed amplitudes are not flat.
/// - The accepted events are not phase space, but hold the model's resonances themselves.
///
/// \param inflation by which weights and few accepted events widen the scatter of the likelihood
std::optional<std::string> misfit_of(Likelihood& likelihood, std::size_t sample,
                                     const Vector& point, double inflation,
                                     const std::optional<Goodness>& goodness);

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
