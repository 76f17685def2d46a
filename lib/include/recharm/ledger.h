/// \file
/// The printed numbers of the papers, and their verdicts.
///
/// | For | Names |
/// |---|---|
/// | The numbers | recharm::built_in_papers(), recharm::Entry, and of recharm::Ledger the constructor, `find`, `entry` and `set` |
/// | One verdict | recharm::assess(), recharm::Assessment, recharm::FieldAssessment, recharm::Verdict, recharm::Basis |
/// | Many | recharm::select(), recharm::reproduce(), recharm::Reproduction |
/// | Failures | recharm::InputError, recharm::NumericalError |
#pragma once

#include "lib/base/io/error.h"
#include "lib/verdicts/ledger/assessment.h"
#include "lib/verdicts/ledger/entry.h"
#include "lib/verdicts/ledger/ledger.h"
#include "lib/verdicts/ledger/paper.h"
#include "lib/verdicts/ledger/reproduction.h"
#include "lib/verdicts/ledger/selection.h"
#include "lib/verdicts/ledger/verdict.h"
