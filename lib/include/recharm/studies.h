/// \file
/// Studies that repeat a fit. It includes recharm/fit.h and recharm/program.h.
///
/// | For | Names |
/// |---|---|
/// | `toys` | recharm::toys(), recharm::ToyOptions, recharm::Slice, recharm::parse_slice(), recharm::ToyStudy, recharm::ToyTruth, recharm::Toy, recharm::PullSummary |
/// | `merge` | recharm::merge(), recharm::MergeOptions |
/// | `significance` | recharm::significance(), recharm::SignificanceOptions, recharm::Significances, recharm::Significance |
/// | `limit` | recharm::limit(), recharm::LimitOptions, recharm::Limits, recharm::UpperLimit, recharm::ScanPoint, recharm::limit_figure(), recharm::LimitFigure, recharm::write_plot() |
/// | `systematics` | recharm::systematics(), recharm::SystematicsOptions, recharm::read_variations(), recharm::Variation, recharm::changed_number(), recharm::ShiftUnit, recharm::Systematics, recharm::SystematicRow |
#pragma once

#include "lib/amplitudes/codegen/kernels.h"
#include "lib/amplitudes/figures/limit_figure.h"
#include "lib/amplitudes/reports/study_report.h"
#include "lib/base/numerics/job_queue.h"
#include "lib/base/numerics/sharing.h"
#include "recharm/fit.h"
#include "recharm/program.h"
