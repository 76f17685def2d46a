/// \file
/// Unbinned fits of decay models. It includes recharm/model.h.
///
/// | For | Names |
/// |---|---|
/// | The events | recharm::Sample, recharm::Cut, recharm::shared(), recharm::stream_events() |
/// | The likelihood | recharm::Likelihood, recharm::NormalisationOptions, recharm::Unknown |
/// | The fit | recharm::fit(), recharm::AmplitudeFitOptions, recharm::StartOptions |
/// | Its result | recharm::AmplitudeFit, recharm::Fitted, recharm::ErrorParts, recharm::FittedSample, recharm::Goodness, recharm::Search, recharm::Minimum, recharm::Problem, recharm::ProfileInterval |
#pragma once

#include "lib/amplitudes/events/event_stream.h"
#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/likelihood/likelihood.h"
#include "lib/amplitudes/likelihood/sample.h"
#include "lib/amplitudes/likelihood/starts.h"
#include "lib/base/minimise/minimise.h"
#include "lib/base/minimise/objective.h"
#include "recharm/model.h"
