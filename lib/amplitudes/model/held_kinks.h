/// \file
/// A model as a fit can differentiate it.
#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "lib/amplitudes/model/model.h"

namespace recharm {

struct HeldKinks {
  Model model;
  std::set<std::size_t> parameters;  ///< Those that would move a kink. With none, nothing changed.
};

/// The same model at `values`, with no kink that moves with a `free` parameter. See KinkHolder.
HeldKinks with_held_kinks(Model model, const std::set<std::size_t>& free,
                          const std::vector<double>& values);

}  // namespace recharm
