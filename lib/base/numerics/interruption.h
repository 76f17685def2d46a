/// \file
/// Stops long work from another thread, as Ctrl-C in a notebook does:
///
///     std::jthread worker([&](std::stop_token token) {
///       const Stoppable scope(&token);
///       fit(options);
///     });
#pragma once

#include <exception>
#include <stop_token>

namespace recharm {

/// It is no std::runtime_error, so that nothing takes it for a failed fit.
class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "interrupted"; }
};

/// While it lasts, the work of this thread, and all that it hands to others, ends in Interrupted
/// soon after `token` asks for a stop.
class Stoppable {
 public:
  explicit Stoppable(const std::stop_token* token);
  Stoppable(const Stoppable&) = delete;
  Stoppable& operator=(const Stoppable&) = delete;
  ~Stoppable();

  /// That of this thread, or nullptr.
  static const std::stop_token* token();
  /// \throws Interrupted if it asks for a stop
  static void check();

 private:
  const std::stop_token* outer_;
};

}  // namespace recharm
