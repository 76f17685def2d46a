/// \file
/// The operators and functions of a user's formula. The manual's page on checking lists them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lib/base/numbers/quantity.h"

namespace recharm::manuscript {

/// How the unit of a result follows from those of the arguments.
enum class UnitRule : std::uint8_t {
  same,      ///< The arguments have one dimension, and the result has it too.
  compared,  ///< The arguments have one dimension, and the result has none.
  plain,     ///< Neither has any.
  product,
  quotient,
  root,
  power,  ///< The exponent is plain, and is a constant unless the base is plain.
};

/// Which errors a function needs of its arguments.
enum class Needs : std::uint8_t {
  as_result,  ///< Those that are asked of its result.
  none,
  all,
};

struct Function {
  std::string_view name;
  /// How many arguments it takes. It is then applied to columns row by row. With 0, it takes any
  /// number, and all cells of a column at once.
  std::size_t arguments = 1;
  UnitRule units = UnitRule::plain;
  Quantity (*apply)(const std::vector<Quantity>&) = nullptr;
  Needs needs = Needs::as_result;
};

/// \throws InputError that names the nearest
const Function& function_named(std::string_view name);

}  // namespace recharm::manuscript
