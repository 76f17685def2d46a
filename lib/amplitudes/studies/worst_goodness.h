/// \file
/// The one chi-square that a study reports.
#pragma once

#include <optional>

#include "lib/amplitudes/likelihood/judgement.h"

namespace recharm {

/// That of the sample with the lowest p-value.
inline std::optional<Goodness> worst_goodness(const Judgement& judgement) {
  std::optional<Goodness> worst;
  for (const std::optional<Goodness>& one : judgement.goodness) {
    if (one && (!worst || one->p_value < worst->p_value)) worst = one;
  }
  return worst;
}

}  // namespace recharm
