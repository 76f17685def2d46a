/// \file
/// The printed errors that a user's formula is not held against. add_manuscript() is the way in.
#pragma once

#include "lib/ledger/ledger.h"

namespace recharm::manuscript {

/// `recipe` without the errors whose formula in `entry` is `~`.
Recipe without_waived_errors(Recipe recipe, const Entry& entry);

/// An input's error that has no label may be part of any printed error. So one that differs, and
/// would not with it, is left `taken`.
/// \param calculation that of `entry`, which is already defined by it
void spare_doubtful_errors(Ledger& ledger, const Entry& entry, Calculation calculation);

}  // namespace recharm::manuscript
