/// \file
/// The JSON of a fit and of the studies. The manual's pages on them list the keys.
#pragma once

#include <ostream>
#include <vector>

#include "lib/amplitudes/reports/study_report.h"

namespace recharm {

void write_json(std::ostream& out, const Likelihood& likelihood, const AmplitudeFit& fit);
void write_json(std::ostream& out, const ToyStudy& study, bool is_what_if);
void write_json(std::ostream& out, const std::vector<Significance>& significances, bool is_what_if);
void write_json(std::ostream& out, const LimitReport& report, bool is_what_if);
void write_json(std::ostream& out, const Systematics& systematics, bool is_what_if);

}  // namespace recharm
