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

#include "lib/io/error.h"
#include "lib/ledger/assessment.h"
#include "lib/ledger/entry.h"
#include "lib/ledger/ledger.h"
#include "lib/ledger/paper.h"
#include "lib/ledger/reproduction.h"
#include "lib/ledger/selection.h"
#include "lib/ledger/verdict.h"
