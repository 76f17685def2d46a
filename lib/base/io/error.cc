#include "lib/base/io/error.h"

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

// Whatever quotes a stray byte also says how to be rid of it.
std::string explained(std::string_view cause) {
  constexpr std::string_view advice =
      " stands for a byte that is not UTF-8, so save the file as UTF-8";
  std::string line = one_line(as_utf8(cause));
  if (line.find(stray_byte) == std::string::npos || line.find(advice) != std::string::npos)
    return line;
  return fmt::format("{}; {}{}", line, stray_byte, advice);
}

}  // namespace

std::string to_string(const Location& location) {
  return location.line > 0 ? fmt::format("{}:{}", location.file, location.line) : location.file;
}

std::string option(std::string_view name) { return fmt::format("option `{}`", name); }

std::string option(std::string_view name, std::string_view value) {
  return fmt::format("`{}={}`", name, value);
}

InputError::InputError(std::string_view cause) : std::runtime_error(explained(cause)) {}

InputError::InputError(const Location& location, std::string_view cause)
    : std::runtime_error(one_line(fmt::format("{}: {}", to_string(location), explained(cause)))),
      has_location_(true) {}

}  // namespace recharm
