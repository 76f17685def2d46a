/// \file
/// Tells a fit that is nonsense from one that is merely poor.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "lib/amplitudes/likelihood/goodness.h"

namespace recharm {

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

}  // namespace recharm
