/// \file
/// What every call of GSL needs.
#pragma once

#include <functional>
#include <memory>
#include <new>

#include <gsl/gsl_errno.h>
#include <gsl/gsl_math.h>

#include "lib/base/numerics/shield.h"

namespace recharm {

/// While one exists, GSL's error handler is off, which would abort the program. Every function of
/// Recharm that calls GSL has one, and checks GSL's status itself.
///
/// The handler is one global of the process, so the last of them puts back what the first found.
class QuietGsl {
 public:
  QuietGsl();
  QuietGsl(const QuietGsl&) = delete;
  QuietGsl& operator=(const QuietGsl&) = delete;
  ~QuietGsl();
};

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
