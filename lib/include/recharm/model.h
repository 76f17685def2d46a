/// \file
/// Decay models, their fit fractions and their events.
///
/// | For | Names |
/// |---|---|
/// | Loading | recharm::open_model_file(), recharm::parse_model_file(), recharm::load_model() |
/// | A model | recharm::Model, recharm::Decay, recharm::Parameters, recharm::Parameter, recharm::Interval, recharm::Variable, and of recharm::Amplitude the `name` and `value` |
/// | Fractions | recharm::Integrals, recharm::IntegrationOptions, recharm::Overlaps, recharm::fit_fractions(), recharm::Fractions |
/// | Events | recharm::Events, recharm::FourVector, recharm::read_events(), recharm::EventFileOptions, recharm::write_events() |
/// | Simulation | recharm::generate(), recharm::GenerationOptions, recharm::Generated |
/// | Threads | recharm::with_threads() |
#pragma once

#include "lib/io/error.h"
#include "lib/kinematics/decay.h"
#include "lib/kinematics/event_file.h"
#include "lib/kinematics/events.h"
#include "lib/kinematics/four_vector.h"
#include "lib/model/fractions.h"
#include "lib/model/generation.h"
#include "lib/model/integrals.h"
#include "lib/model/model.h"
#include "lib/model/parameters.h"
#include "lib/model_file/load.h"
#include "lib/numerics/interval.h"
#include "lib/numerics/parallel.h"
