#include "lib/verdicts/formulas/translation.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/particles/isospin.h"
#include "lib/base/particles/particle.h"
#include "lib/verdicts/formulas/functions.h"
#include "lib/verdicts/formulas/powers.h"

namespace recharm::manuscript {
namespace {

using Kind = Syntax::Kind;

// Shared, since one number can enter each row of a column.
using Term = std::shared_ptr<const Recipe>;

template <typename Compute>
Term term(Compute compute) {
  return std::make_shared<const Recipe>(std::move(compute));
}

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

Term applied(const Function& function, std::vector<Term> terms, const std::string& text) {
  return term([&function, terms = std::move(terms), text](const Inputs& in) {
    std::vector<Quantity> arguments;
    arguments.reserve(terms.size());
    for (const Term& one : terms) arguments.push_back((*one)(in));
    return apply(function, arguments, text);
  });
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

class Translator {
 public:
  Translator(const Entry& user, const Scope& scope) : user_(&user), scope_(&scope) {}

  Operand operand(const Syntax& syntax, Reading reading) const {
    if (syntax.kind == Kind::number) return number(syntax.text);
    if (syntax.kind == Kind::name) return name(syntax, reading);
    if (!is_particle_property(syntax)) return call(syntax, reading);
    if (syntax.text == "isospin") return constant(isospin_share(particle_of(syntax)));
    const Entry property{.id = id_of_property(syntax, paper_of(user_->id))};
    return {{read_field(property, "", {})}, {}, powers_of({.energy = 1})};
  }

 private:
  static Operand number(const std::string& text) {
    const PrintedNumber parsed = parse_printed_number(text);
    return constant(parsed.central.value, powers_of(parsed.scale.unit.dimension));
  }

  Operand name(const Syntax& syntax, Reading reading) const {
    if (is_constant(syntax, *user_, *scope_)) {
      return syntax.text == "pi" ? constant(std::numbers::pi) : number("1 " + syntax.text);
    }
    Named named = scope_->resolve(syntax.text, *user_);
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
    std::vector<Operand> operands;
    std::vector<ArgumentUnit> units;
    for (const Syntax& argument : syntax.arguments) {
      operands.push_back(operand(argument, reading));
      units.push_back({operands.back().powers, operands.back().constant});
    }

    const Powers powers = powers_of(function, syntax, units);
    const std::string text = to_string(syntax);
    if (std::ranges::all_of(operands,
                            [](const Operand& one) { return one.constant.has_value(); })) {
      std::vector<Quantity> values;
      values.reserve(operands.size());
      for (const Operand& one : operands) values.emplace_back(one.constant.value_or(0));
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
      result.cells.push_back(applied(
          function, std::move(terms),
          result.rows.empty() ? text : fmt::format("{} in the row '{}'", text, result.rows[row])));
    }
    return result;
  }

  const Entry* user_;
  const Scope* scope_;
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
  const Operand result = Translator(user, scope).operand(formula, {.with_errors = with_errors});
  if (!result.rows.empty()) {
    throw InputError(
        "it gives a whole column; sum, quadrature or weighted_mean make one number of it, and $row "
        "picks the row of a cell");
  }
  const std::optional<Dimension> dimension = dimension_of(result.powers);
  if (!dimension) throw InputError("mismatched units: it is " + described(result.powers));
  return {[whole = result.cells.front()](const Inputs& in) { return (*whole)(in); }, *dimension};
}

}  // namespace recharm::manuscript
