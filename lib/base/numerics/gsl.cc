#include "lib/base/numerics/gsl.h"

#include <mutex>

#include <gsl/gsl_errno.h>

namespace recharm {

void keep_gsl_from_aborting() {
  static std::once_flag once;
  std::call_once(once, gsl_set_error_handler_off);
}

}  // namespace recharm
