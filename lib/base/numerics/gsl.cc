#include "lib/base/numerics/gsl.h"

#include <mutex>

namespace recharm {
namespace {

std::mutex handler_mutex;
int quiet_scopes = 0;
gsl_error_handler_t* handler_of_others = nullptr;

}  // namespace

QuietGsl::QuietGsl() {
  const std::scoped_lock lock(handler_mutex);
  if (quiet_scopes++ == 0) handler_of_others = gsl_set_error_handler_off();
}

QuietGsl::~QuietGsl() {
  const std::scoped_lock lock(handler_mutex);
  if (--quiet_scopes == 0) gsl_set_error_handler(handler_of_others);
}

}  // namespace recharm
