#include "lib/base/io/error.h"

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {

std::string to_string(const Location& location) {
  return location.line > 0 ? fmt::format("{}:{}", location.file, location.line) : location.file;
}

std::string option(std::string_view name) { return fmt::format("option `{}`", name); }

std::string option(std::string_view name, std::string_view value) {
  return fmt::format("`{}={}`", name, value);
}

InputError::InputError(std::string_view cause) : std::runtime_error(one_line(cause)) {}

InputError::InputError(const Location& location, std::string_view cause)
    : std::runtime_error(one_line(fmt::format("{}: {}", to_string(location), cause))),
      has_location_(true) {}

}  // namespace recharm
