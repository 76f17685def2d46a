/// \file
/// Carries an exception past GSL or Ceres, neither of which is written to be unwound.
#pragma once

#include <exception>

#include "lib/base/numerics/interruption.h"

namespace recharm {

class Shield {
 public:
  /// What `callback` returns. From its first exception on, it is not called and the result is 0.
  template <typename Callback>
  auto operator()(const Callback& callback) noexcept -> decltype(callback()) {
    try {
      if (caught_) return {};
      Stoppable::check();
      return callback();
    } catch (...) {
      caught_ = std::current_exception();
    }
    return {};
  }

  void rethrow() const {
    if (caught_) std::rethrow_exception(caught_);
  }

 private:
  std::exception_ptr caught_;
};

}  // namespace recharm
