/// \file
/// Decay models, their fit fractions and their events.
///
/// | For | Names |
/// |---|---|
/// | Loading | recharm::open_model_file(), recharm::parse_model_file(), recharm::load_model(), recharm::build_model(), recharm::catalogue_of(), recharm::write_model_file() |
/// | AmpGen's files | recharm::is_opt_file(), recharm::read_opt_file(), recharm::import_model(), recharm::ImportResult |
/// | The commands on a model | recharm::evaluate(), recharm::variables(), recharm::fractions(), recharm::observables(), recharm::spectrum() and recharm::generate(), each of a recharm::ModelFile, with their options and results; recharm::ModelResult, recharm::Window, recharm::parse_range_in() |
/// | Their reports | `report()` and `to_json()` of each result and of a recharm::Model, recharm::write_values(), recharm::write_variables() |
/// | A model | recharm::Model, recharm::Decay, recharm::Parameters, recharm::Parameter, recharm::Interval, recharm::Variable, and of recharm::Amplitude the `name` and `value` |
/// | Fractions | recharm::Integrals, recharm::IntegrationOptions, recharm::Overlaps, recharm::fit_fractions(), recharm::Fractions |
/// | Events | recharm::Events, recharm::FourVector, recharm::read_events(), recharm::EventFileOptions, recharm::write_events(), recharm::columns_of() |
/// | Simulation | recharm::generate(), recharm::GenerationOptions, recharm::Generated |
/// | Threads | recharm::with_threads() |
#pragma once

#include "lib/amplitudes/commands/model_commands.h"
#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/files/opt_model.h"
#include "lib/amplitudes/kinematics/decay.h"
#include "lib/amplitudes/kinematics/events.h"
#include "lib/amplitudes/kinematics/four_vector.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/amplitudes/model/generation.h"
#include "lib/amplitudes/model/integrals.h"
#include "lib/amplitudes/model/model.h"
#include "lib/amplitudes/model/parameters.h"
#include "lib/amplitudes/reports/model_report.h"
#include "lib/base/io/error.h"
#include "lib/base/numbers/in_unit.h"
#include "lib/base/numerics/interval.h"
#include "lib/base/numerics/parallel.h"
#include "lib/papers/catalogue.h"
