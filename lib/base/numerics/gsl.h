/// \file
/// Makes GSL report its errors by status.
#pragma once

namespace recharm {

/// Turns off GSL's error handler, which would abort the program. Every function of Recharm that
/// calls GSL calls this first, and checks GSL's status itself.
///
/// The handler is one global of the process. It is replaced once and never restored, so a
/// program that also calls GSL directly must check GSL's status codes too.
void keep_gsl_from_aborting();

}  // namespace recharm
