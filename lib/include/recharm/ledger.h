/// \file
/// The printed numbers of the papers, and their verdicts.
///
/// | For | Names |
/// |---|---|
/// | The numbers | recharm::built_in_papers(), recharm::Entry, and of recharm::Ledger the constructor, `find`, `entry` and `set` |
/// | A number as it is printed | recharm::parse_printed_number(), recharm::printed_number(), recharm::PrintedNumber |
/// | A what-if | recharm::what_if() |
/// | One verdict | recharm::assess(), recharm::Assessment, recharm::FieldAssessment, recharm::Verdict, recharm::Basis |
/// | Many | recharm::select(), recharm::reproduce(), recharm::Reproduction |
/// | Failures | recharm::InputError, recharm::NumericalError |
#pragma once

#include "lib/base/io/error.h"
#include "lib/base/numbers/printed_number.h"
#include "lib/verdicts/ledger/assessment.h"
#include "lib/verdicts/ledger/entry.h"
#include "lib/verdicts/ledger/ledger.h"
#include "lib/verdicts/ledger/paper.h"
#include "lib/verdicts/ledger/reproduction.h"
#include "lib/verdicts/ledger/verdict.h"
