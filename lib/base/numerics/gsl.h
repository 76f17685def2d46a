/// \file
/// What every call of GSL needs.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <new>

#include <gsl/gsl_errno.h>
#include <gsl/gsl_math.h>

#include "lib/base/numerics/shield.h"

namespace recharm {

/// Turns off GSL's error handler, which would abort the program. Every function of Recharm that
/// calls GSL calls this first, and checks GSL's status itself.
///
/// The handler is one global of the process. It is replaced once and never restored, so a
/// program that also calls GSL directly must check GSL's status codes too.
inline void keep_gsl_from_aborting() {
  static std::once_flag once;
  std::call_once(once, gsl_set_error_handler_off);
}

/// Takes charge of what GSL has allocated.
template <typename Object>
std::unique_ptr<Object, void (*)(Object*)> owned(Object* object, void (*release)(Object*)) {
  if (object == nullptr) throw std::bad_alloc();
  return {object, release};
}

/// A function as GSL calls it. Its exception waits in `shield`.
struct GslCallback {
  std::function<double(double)> f;
  Shield shield;

  gsl_function function() {
    const auto call = [](double x, void* address) {
      auto& self = *static_cast<GslCallback*>(address);
      return self.shield([&] { return self.f(x); });
    };
    return {call, this};
  }
};

}  // namespace recharm
