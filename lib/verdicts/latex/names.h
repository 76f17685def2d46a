#pragma once

#include "lib/verdicts/latex/paper_source.h"

namespace recharm::latex {

/// Gives each numeral its `name` and its `what`, from its row and column or from its sentence.
void name_numerals(PaperSource& paper);

}  // namespace recharm::latex
