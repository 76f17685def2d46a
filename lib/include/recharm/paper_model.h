/// \file
/// Recomputes a paper's numbers from its decay model. It includes recharm/analysis.h and
/// recharm/model.h.
///
/// | For | Names |
/// |---|---|
/// | The model, read through the ledger | recharm::PaperModel |
/// | Rates of a semileptonic model | recharm::fraction_of(), recharm::helicity_fraction(), recharm::WindowRates, recharm::Rates, recharm::Window |
/// | Errors from simulated events | recharm::Closure, recharm::ClosureSample |
#pragma once

#include "lib/amplitudes/semileptonic/observables.h"
#include "lib/amplitudes/semileptonic/window_rates.h"
#include "lib/papers/closure.h"
#include "lib/papers/paper_model.h"
#include "recharm/analysis.h"
#include "recharm/model.h"
