/// \file
/// What a program around the library needs, as Recharm's own does.
///
/// | For | Names |
/// |---|---|
/// | Failures | recharm::InputError, recharm::NumericalError, recharm::Location, recharm::at() |
/// | Files, written whole or not at all | recharm::write_file(), recharm::check_writable() |
/// | Long work | recharm::with_threads(), recharm::Progress, recharm::JobRunner, recharm::Stoppable, recharm::Interrupted |
/// | The values of options | recharm::whole_number(), recharm::place_among() |
/// | The release | recharm::version |
#pragma once

#include "lib/base/io/error.h"
#include "lib/base/io/file.h"
#include "lib/base/io/progress.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/io/unfinished.h"
#include "lib/base/io/version.h"
#include "lib/base/numbers/option_values.h"
#include "lib/base/numerics/interruption.h"
#include "lib/base/numerics/jobs.h"
#include "lib/base/numerics/parallel.h"
