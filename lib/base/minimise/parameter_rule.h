/// \file
/// How a user frees, fixes or bounds the parameters of any fit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lib/base/io/error.h"
#include "lib/base/numerics/interval.h"

namespace recharm {

/// What a fit is to do with some parameters. A later rule overrides an earlier one.
struct ParameterRule {
  enum class Kind : std::uint8_t { free, fixed, bounds, constraint, shared };

  Kind kind = Kind::free;
  std::string parameters;  ///< A name, or a shell pattern.
  /// By kind: a start or nothing, a value or nothing, `LOW:HIGH`, a number with its error, or
  /// another name. It stays text, since only the fit knows the unit.
  std::string text;
  Location location;  ///< For messages.
};

/// Reads `NAME=TEXT`, or `NAME` alone for a rule that frees or fixes.
/// \throws InputError if a side is missing
ParameterRule parse_rule(ParameterRule::Kind kind, std::string_view text);

/// The option that gives such a rule, and the form of its text.
struct RuleForm {
  std::string_view option;
  std::string_view text;
};
RuleForm form_of(ParameterRule::Kind kind);

/// A number as a table holds it. If its base `unit` is known, also as a paper prints it: `60 MeV`.
/// \throws InputError for anything else
double rule_number(std::string_view text, std::optional<std::string_view> unit = {});

/// `LOW:HIGH`, each as rule_number() reads it. An end that is left out is infinite.
/// \throws InputError for anything else, and unless LOW lies below HIGH
Interval rule_range(std::string_view text, std::optional<std::string_view> unit = {});

}  // namespace recharm
