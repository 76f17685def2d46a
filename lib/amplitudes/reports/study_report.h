/// \file
/// What the studies print. The manual's page on them lists the keys of the JSON.
#pragma once

#include <string>

#include "lib/amplitudes/studies/limit.h"
#include "lib/amplitudes/studies/significance.h"
#include "lib/amplitudes/studies/systematics.h"
#include "lib/amplitudes/studies/toys.h"
#include "lib/base/document/document.h"

namespace recharm {

Document report(const ToyStudy& study);
Document report(const Significances& significances);
Document report(const Limits& limits);
Document report(const Systematics& systematics);

std::string to_json(const ToyStudy& study);
std::string to_json(const Significances& significances);
std::string to_json(const Limits& limits);
std::string to_json(const Systematics& systematics);

}  // namespace recharm
