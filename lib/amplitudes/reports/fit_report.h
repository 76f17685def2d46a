/// \file
/// What `fit` prints. The manual's page on fits lists the keys of the JSON.
#pragma once

#include <string>

#include "lib/amplitudes/likelihood/fit.h"
#include "lib/base/document/document.h"

namespace recharm {

Document report(const FitResult& fit);
std::string to_json(const FitResult& fit);

}  // namespace recharm
