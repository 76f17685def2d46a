/// \file
/// The data of the library's figures as JSON, from which Python draws them.
#pragma once

#include <nlohmann/json.hpp>

#include "recharm/report.h"
#include "recharm/review.h"

namespace recharm::python {

nlohmann::json json_of(const Figure& figure);
nlohmann::json json_of(const AverageFigure& figure);
nlohmann::json json_of(const std::vector<ScanPanel>& panels);

}  // namespace recharm::python
