/// \file
/// What a window of the hadrons' mass and of q^2 leaves of the other variables.
#pragma once

#include <string>

#include "lib/amplitudes/semileptonic/window_rates.h"

namespace recharm {

/// The range of a variable within a window. That of a mass such as `m12` follows from the masses
/// which the hadrons and the lepton pair can have there. An angle keeps its own.
/// \throws InputError for an unknown variable, and as physical_window() does
Cut implied_cut(const Model& model, const Window& window, const std::string& variable);

}  // namespace recharm
