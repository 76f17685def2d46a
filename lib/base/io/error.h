/// \file
/// The two exceptions that reach a user, and the place in a file that they name.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace recharm {

/// A place in a file, or a command-line argument (which has no line).
struct Location {
  std::string file;
  int line = 0;  ///< Counted from 1; 0 if there is none.
};

/// "file:line", or "file" alone.
std::string to_string(const Location& location);

/// How a message names a member of a struct of options: "option `purity`". The program shows it as
/// its flag.
std::string option(std::string_view name);
/// The same with a value to give it: "`weight=none`".
std::string option(std::string_view name, std::string_view value);

/// Something that a user wrote is wrong. The message is one line; the program exits with 2.
class InputError : public std::runtime_error {
 public:
  /// For code that sees only a piece of text. Its caller adds the place, through at().
  explicit InputError(std::string_view cause);
  InputError(const Location& location, std::string_view cause);

  bool has_location() const { return has_location_; }

 private:
  bool has_location_ = false;
};

/// An integral or a fit did not converge. The program exits with 1.
class NumericalError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs `action`, and gives `location` to an InputError that has none yet.
template <typename Action>
auto at(const Location& location, const Action& action) {
  try {
    return action();
  } catch (const InputError& error) {
    if (error.has_location()) throw;
    throw InputError(location, error.what());
  }
}

}  // namespace recharm
