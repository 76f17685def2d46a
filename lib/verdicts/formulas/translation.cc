#include "lib/verdicts/formulas/translation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/transformed.h"
#include "lib/base/particles/isospin.h"
#include "lib/base/particles/particle.h"
#include "lib/verdicts/formulas/functions.h"

namespace recharm::manuscript {
namespace {

using Kind = Syntax::Kind;

// Of GeV, seconds and femtobarns. A root can leave them fractional on the way to a result.
using Powers = std::array<double, 3>;

Powers combined(double times_a, const Powers& a, double times_b = 0, const Powers& b = {}) {
  Powers result{};
  for (std::size_t i = 0; i < result.size(); ++i) {
    result[i] = times_a * a[i] + times_b * b[i];
    if (std::abs(result[i] - std::round(result[i])) < 1e-9) result[i] = std::round(result[i]);
  }
  return result;
}

Powers powers_of(const Dimension& dimension) {
  return {1.0 * dimension.energy, 1.0 * dimension.time, 1.0 * dimension.area};
}

// Nothing if a power is not whole.
std::optional<Dimension> dimension_of(const Powers& powers) {
  if (std::ranges::any_of(powers,
                          [](double p) { return p != std::round(p) || std::abs(p) > 99; })) {
    return {};
  }
  return Dimension{static_cast<int>(powers[0]), static_cast<int>(powers[1]),
                   static_cast<int>(powers[2])};
}

std::string described(const Powers& powers) {
  const std::optional<Dimension> dimension = dimension_of(powers);
  return dimension ? in_words(*dimension) : "in no whole power of a unit";
}

// Shared, since one number can enter each row of a column.
using Term = std::shared_ptr<const Recipe>;

Term term(Recipe recipe) { return std::make_shared<const Recipe>(std::move(recipe)); }

// A number, or a column of them.
struct Operand {
  std::vector<Term> cells;
  std::vector<std::string> rows;  // Empty for a number.
  Powers powers{};
  std::optional<double> constant;
};

Operand constant(double value, const Powers& powers = {}) {
  return {{term([value](const Inputs&) { return Quantity(value); })}, {}, powers, value};
}

Powers powers_of(const Function& function, const Syntax& call,
                 const std::vector<Operand>& operands) {
  const auto is = [&](std::size_t i) {
    const Syntax& argument = call.arguments[i];
    const bool is_subtracted = argument.kind == Syntax::Kind::call && argument.text == "-";
    return fmt::format("{} is {}", to_string(is_subtracted ? argument.arguments[0] : argument),
                       described(operands[i].powers));
  };
  const auto require_plain = [&](std::size_t i) {
    if (operands[i].powers == Powers{}) return;
    throw InputError(
        fmt::format("mismatched units: {}, where {} needs a plain number", is(i), call.text));
  };
  const Powers& first = operands.front().powers;
  switch (function.units) {
    case UnitRule::product:
      return combined(1, first, 1, operands[1].powers);
    case UnitRule::quotient:
      return combined(1, first, -1, operands[1].powers);
    case UnitRule::root:
      return combined(0.5, first);
    case UnitRule::power:
      require_plain(1);
      if (!operands[1].constant) require_plain(0);
      return combined(operands[1].constant.value_or(0), first);
    case UnitRule::plain:
      for (std::size_t i = 0; i < operands.size(); ++i) require_plain(i);
      return {};
    default:
      break;
  }
  // Zero is the same in every unit.
  const auto has_unit = [](const Operand& operand) { return operand.constant != 0.0; };
  const auto lead =
      static_cast<std::size_t>(std::ranges::find_if(operands, has_unit) - operands.begin()) %
      operands.size();
  for (std::size_t i = lead; i < operands.size(); ++i) {
    if (!has_unit(operands[i]) || operands[i].powers == operands[lead].powers) continue;
    throw InputError(fmt::format("mismatched units: {}, and {}", is(lead), is(i)));
  }
  return function.units == UnitRule::same ? operands[lead].powers : Powers{};
}

bool is_particle_property(const Syntax& syntax) {
  return syntax.kind == Kind::call && syntax.arguments.front().kind == Kind::particle;
}

const std::string& particle_of(const Syntax& call) {
  if (call.arguments.size() != 1) throw InputError(call.text + " takes one particle");
  return call.arguments.front().text;
}

std::string id_of_property(const Syntax& call, const std::string& paper) {
  return fmt::format("{}/{}({})", paper, call.text, particle(particle_of(call)).name);
}

// How the names below a node are read.
struct Reading {
  bool with_errors = false;
  bool recomputed = false;
};

Term read_field(const Entry& entry, const std::string& label, Reading reading) {
  const bool recomputed = reading.recomputed || entry.kind == EntryKind::derived;
  if (!label.empty() && recomputed) {
    throw InputError(
        fmt::format("a label names a printed error; write error(recomputed({}))", entry.id));
  }
  return term([id = entry.id, label, recomputed,
               with_errors = reading.with_errors](const Inputs& in) -> Quantity {
    if (!label.empty()) return in.printed_error(id, label);
    if (recomputed) return with_errors ? in.recomputed(id) : in.recomputed_value(id);
    return with_errors ? in.printed(id) : in.printed_value(id);
  });
}

Quantity apply(const Function& function, const std::vector<Quantity>& arguments,
               const std::string& text) {
  try {
    Quantity result = function.apply(arguments);
    if (std::isfinite(result.value())) return result;
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("{} has no value: {}", text, error.what()));
  }
  throw InputError(fmt::format("{} has no finite value, as it is taken of {:g}", text,
                               arguments.front().value()));
}

// The rows that the columns among the operands share.
std::vector<std::string> common_rows(const Syntax& call, const std::vector<Operand>& operands) {
  const std::vector<std::string>* rows = nullptr;
  for (const Operand& operand : operands) {
    if (operand.rows.empty()) continue;
    if (rows == nullptr) rows = &operand.rows;
    if (operand.rows == *rows) continue;
    const auto [one, other] = std::ranges::mismatch(*rows, operand.rows);
    const bool in_first = other == operand.rows.end() || (one != rows->end() && *one < *other);
    throw InputError(fmt::format("only one of the columns in {} has the row '{}'", to_string(call),
                                 in_first ? *one : *other));
  }
  return rows == nullptr ? std::vector<std::string>() : *rows;
}

struct Translator {
  const Entry& user;
  const Scope& scope;

  Operand operand(const Syntax& syntax, Reading reading) const {
    if (syntax.kind == Kind::number) return number(syntax.text);
    if (syntax.kind == Kind::name) return name(syntax, reading);
    if (!is_particle_property(syntax)) return call(syntax, reading);
    if (syntax.text == "isospin") return constant(isospin_share(particle_of(syntax)));
    const Entry property{.id = id_of_property(syntax, paper_of(user.id))};
    return {{read_field(property, "", {})}, {}, powers_of({.energy = 1})};
  }

  static Operand number(const std::string& text) {
    const PrintedNumber parsed = parse_printed_number(text);
    return constant(parsed.central.value, powers_of(parsed.scale.unit.dimension));
  }

  Operand name(const Syntax& syntax, Reading reading) const {
    if (is_constant(syntax, user, scope)) {
      return syntax.text == "pi" ? constant(std::numbers::pi) : number("1 " + syntax.text);
    }
    Named named = scope.resolve(syntax.text, user);
    const Entry& first = *named.entries.front();
    Operand result{.rows = std::move(named.rows),
                   .powers = powers_of(first.number.scale.unit.dimension)};
    for (const Entry* entry : named.entries) {
      if (const Powers powers = powers_of(entry->number.scale.unit.dimension);
          powers != result.powers) {
        throw InputError(fmt::format("mismatched units in {}: {} is {}, and {} is {}", syntax.text,
                                     first.id, described(result.powers), entry->id,
                                     described(powers)));
      }
      result.cells.push_back(read_field(*entry, named.label, reading));
    }
    return result;
  }

  Operand call(const Syntax& syntax, Reading reading) const {
    const Function& function = function_named(syntax.text);
    if (function.arguments != 0 && function.arguments != syntax.arguments.size()) {
      throw InputError(fmt::format("{} takes {}, not {}", syntax.text,
                                   function.arguments == 1 ? "one argument" : "two arguments",
                                   syntax.arguments.size()));
    }
    if (function.needs != Needs::as_result) reading.with_errors = function.needs == Needs::all;
    reading.recomputed = reading.recomputed || syntax.text == "recomputed";
    const std::vector<Operand> operands = transformed(
        syntax.arguments, [&](const Syntax& argument) { return operand(argument, reading); });

    const Powers powers = powers_of(function, syntax, operands);
    const std::string text = to_string(syntax);
    if (std::ranges::all_of(operands,
                            [](const Operand& one) { return one.constant.has_value(); })) {
      const std::vector<Quantity> values = transformed(
          operands, [](const Operand& one) { return Quantity(one.constant.value_or(0)); });
      return constant(apply(function, values, text).value(), powers);
    }

    const bool takes_all_cells = function.arguments == 0 && syntax.text != "+";
    Operand result{.powers = powers};
    if (!takes_all_cells) result.rows = common_rows(syntax, operands);
    for (std::size_t row = 0; row < std::max<std::size_t>(1, result.rows.size()); ++row) {
      std::vector<Term> terms;
      for (const Operand& one : operands) {
        if (takes_all_cells) {
          terms.insert(terms.end(), one.cells.begin(), one.cells.end());
        } else {
          terms.push_back(one.cells[one.rows.empty() ? 0 : row]);
        }
      }
      const std::string part =
          result.rows.empty() ? text : fmt::format("{} in the row '{}'", text, result.rows[row]);
      result.cells.push_back(term([&function, terms = std::move(terms), part](const Inputs& in) {
        return apply(function, transformed(terms, [&](const Term& one) { return (*one)(in); }),
                     part);
      }));
    }
    return result;
  }
};

void collect_uses(const Syntax& syntax, const Entry& user, const Scope& scope, bool recomputed,
                  Workload& work, std::vector<Use>& uses) {
  work.add(1);
  if (syntax.kind == Kind::name && !is_constant(syntax, user, scope)) {
    const Named named = scope.resolve(syntax.text, user);
    work.add(named.entries.size() - 1);
    for (const Entry* entry : named.entries) {
      uses.push_back({entry, named.label, recomputed || entry->kind == EntryKind::derived});
    }
  }
  for (const Syntax& argument : syntax.arguments) {
    collect_uses(argument, user, scope, recomputed || syntax.text == "recomputed", work, uses);
  }
}

}  // namespace

std::vector<Use> uses_of(const Syntax& formula, const Entry& user, const Scope& scope,
                         Workload& work) {
  std::vector<Use> uses;
  collect_uses(formula, user, scope, false, work, uses);
  return uses;
}

std::vector<Entry> particle_entries(const Syntax& formula, const std::string& paper) {
  std::vector<Entry> entries;
  if (is_particle_property(formula) && formula.text != "isospin") {
    const Particle& one = particle(particle_of(formula));
    const double value = formula.text == "mass" ? one.mass : one.width;
    if (value == 0) {
      throw InputError(
          fmt::format("the particle table has no {} of the {}", formula.text, one.name));
    }
    const PrintedNumber number = parse_printed_number(fmt::format("{} GeV", value));
    entries.push_back({.id = id_of_property(formula, paper),
                       .location = {"the particle table"},
                       .what = fmt::format("{} of the {}", formula.text, one.name),
                       .where = one.source,
                       .printed = to_string(number),
                       .number = number,
                       .outside = true,
                       .taken = "it comes from the particle table"});
  }
  for (const Syntax& argument : formula.arguments) {
    std::ranges::move(particle_entries(argument, paper), std::back_inserter(entries));
  }
  return entries;
}

Translation translate(const Syntax& formula, const Entry& user, const Scope& scope,
                      bool with_errors) {
  const Operand result = Translator{user, scope}.operand(formula, {.with_errors = with_errors});
  if (!result.rows.empty()) {
    throw InputError(
        "it gives a whole column; sum, quadrature or weighted_mean make one number of it, and $row "
        "picks the row of a cell");
  }
  const std::optional<Dimension> dimension = dimension_of(result.powers);
  if (!dimension) throw InputError("mismatched units: it is " + described(result.powers));
  return {*result.cells.front(), *dimension};
}

}  // namespace recharm::manuscript
