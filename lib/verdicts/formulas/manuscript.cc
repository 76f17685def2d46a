#include "lib/verdicts/formulas/manuscript.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/verdicts/formulas/bare_numbers.h"
#include "lib/verdicts/formulas/starter_yaml.h"
#include "lib/verdicts/formulas/sub_decays_yaml.h"
#include "lib/verdicts/formulas/translation.h"
#include "lib/verdicts/ledger/depth_first.h"
#include "lib/verdicts/ledger/evaluation.h"

namespace recharm {
namespace {

using namespace manuscript;

// The cost of a tolerance grows with the square of the length of such a chain.
constexpr int longest_chain = 50;

std::string field_name(const Field& field) { return name_of(to_string(field)); }

// One formula on its way to a definition.
struct Formula {
  Field field;
  Entry* entry = nullptr;  // Until the file gets further entries.
  std::string text;
  Location location;
  Syntax syntax;
  std::vector<std::size_t> needs;  // The formulas of the fields that it names.
  std::vector<std::size_t> runs;   // Those of them that it uses as recomputed.
  int chain = 1;
  Recipe recipe;
  std::string fault;

  // Runs one step, unless an earlier one has failed.
  template <typename Step>
  void attempt(const Step& step) {
    try {
      if (fault.empty()) step();
    } catch (const std::runtime_error& error) {
      // An evaluation puts the place of the formula in front.
      fault = replaced(error.what(), to_string(location) + ": ", "");
    }
  }
};

// Unlike any other fault of a formula, this one stops the whole file.
void stop_if_too_large(const Workload& work, const Formula& last) {
  if (work.is_too_large()) throw InputError(last.location, last.fault);
}

std::vector<Formula> formulas_of(ReferenceFile& file) {
  std::vector<Formula> formulas;
  for (Entry& entry : file.entries) {
    if (!entry.unreadable.empty()) continue;
    for (const auto& [label, text] : entry.formulas) {
      // A table's formula for an error passes over the cells that print none.
      const bool is_inherited = text.location.line < entry.location.line;
      if (is_inherited && !label.empty() && entry.number.errors.empty()) continue;
      Formula formula{{entry.id, label}, &entry, filled_in(text, entry), text.location};
      formula.attempt([&] {
        const bool is_left_out = formula.text.empty() && entry.number.has_error(label);
        if (!is_left_out) entry.digits(label);  // Refuses an unknown label.
        if (entry.kind == EntryKind::claim && !entry.reading) {
          throw InputError("a claim needs a 'reading' to be checked, such as '< 3 sigma'");
        }
      });
      if (!formula.text.empty() || !formula.fault.empty()) formulas.push_back(std::move(formula));
    }
  }
  return formulas;
}

void read_names(std::vector<Formula>& formulas, const Scope& scope, const Ledger& others) {
  std::map<Field, std::size_t> places;
  for (std::size_t i = 0; i < formulas.size(); ++i) places[formulas[i].field] = i;
  Workload work;
  for (Formula& formula : formulas) {
    const Entry& user = *formula.entry;
    formula.attempt([&] {
      formula.syntax = parse_formula(formula.text, scope.vocabulary(user));
      for (const auto& [entry, label, is_recomputed] : uses_of(formula.syntax, user, scope, work)) {
        const auto place = places.find({entry->id, label});
        const bool is_foreign = paper_of(entry->id) != paper_of(user.id);
        if (is_recomputed && place == places.end() &&
            !(is_foreign && others.definition({entry->id, ""}) != nullptr)) {
          throw InputError(fmt::format("no formula recomputes {}", field_name({entry->id, label})));
        }
        if (place == places.end()) continue;
        formula.needs.push_back(place->second);
        if (!is_recomputed) continue;
        formula.runs.push_back(place->second);
        // Its errors come with it.
        for (auto error = std::next(place);
             entry != &user && error != places.end() && error->first.entry == entry->id; ++error) {
          formula.needs.push_back(error->second);
          formula.runs.push_back(error->second);
        }
      }
    });
    stop_if_too_large(work, formula);
  }
}

void blame_cycle(std::vector<Formula>& formulas, const std::vector<std::size_t>& cycle) {
  constexpr std::size_t most_shown = 6;
  for (std::size_t start = 0; start < cycle.size(); ++start) {
    std::vector<std::string> names;
    for (std::size_t step = 0; step < std::min(cycle.size(), most_shown); ++step) {
      names.push_back(field_name(formulas[cycle[(start + step) % cycle.size()]].field));
    }
    if (cycle.size() > most_shown) names.emplace_back("...");
    formulas[cycle[start]].attempt([&] {
      throw InputError(
          fmt::format("it is part of the cycle {} -> {}; one of these needs no formula",
                      join(names, " -> "), names.front()));
    });
  }
}

// Each formula after those that it needs.
std::vector<std::size_t> in_order(std::vector<Formula>& formulas) {
  std::vector<std::size_t> all(formulas.size());
  std::iota(all.begin(), all.end(), 0);
  const auto on_cycle = [&](const std::vector<std::size_t>& path, std::size_t start) {
    if (formulas[path.back()].fault.empty())
      blame_cycle(formulas, {std::ranges::find(path, start), path.end()});
  };
  return depth_first_order(all, transformed(formulas, &Formula::needs), on_cycle);
}

void require_sound_steps(Formula& formula, const std::vector<Formula>& formulas) {
  for (const std::size_t place : formula.runs) {
    const Formula& step = formulas[place];
    if (!step.fault.empty()) {
      throw InputError(
          fmt::format("it needs that of {}, which cannot be used", field_name(step.field)));
    }
    formula.chain = std::max(formula.chain, step.chain + 1);
  }
  if (formula.chain > longest_chain) {
    throw InputError(
        fmt::format("it rests on a chain of over {} recomputed entries", longest_chain));
  }
}

// Leaves out the errors whose formula is `~`.
Recipe without_waived_errors(Recipe recipe, const Entry& entry) {
  std::vector<std::string> labels;
  for (const auto& [label, formula] : entry.formulas) {
    if (formula.text.empty()) labels.push_back(label);
  }
  if (labels.empty()) return recipe;
  return [recipe = std::move(recipe), labels](const Inputs& in) {
    Quantity result = recipe(in);
    for (const std::string& label : labels) {
      result = (label == total_label ? result.labelled(label) : result).without(label);
    }
    return result;
  };
}

void settle_bare_numbers(std::vector<Formula>& formulas, ReferenceFile& file, const Scope& scope) {
  BareNumbers bare;
  for (const Formula& formula : formulas) {
    if (formula.fault.empty() && formula.field.label.empty())
      bare.note(formula.syntax, formula.location, *formula.entry, scope);
  }
  bare.settle(file);
  for (Formula& formula : formulas) {
    if (!formula.entry->unreadable.empty()) formula.fault = "its number cannot be read";
  }
}

// `< 26.5` that is computed from `< 5.3` is a bound, and does not just say that a number is small.
void mark_bounds(const std::vector<Formula>& formulas, ReferenceFile& file, const Scope& scope) {
  std::set<const Entry*> bounds;
  Workload work;
  for (const Formula& formula : formulas) {
    const Entry& limit = *formula.entry;
    if (!formula.fault.empty() || limit.kind != EntryKind::limit ||
        adds_its_terms(formula.syntax) ||
        (limit.is_inequality() && significant_digits(limit) < 2)) {
      continue;
    }
    bounds.insert(&limit);
    for (const Use& use : uses_of(formula.syntax, limit, scope, work)) bounds.insert(use.entry);
  }
  for (Entry& entry : file.entries)
    entry.is_bound = entry.kind == EntryKind::limit && bounds.contains(&entry);
}

void translate_into(Formula& formula, const Scope& scope) {
  Entry& entry = *formula.entry;
  const bool is_value = formula.field.label.empty();
  Translation translation = translate(formula.syntax, entry, scope, /*with_errors=*/is_value);
  Unit& unit = entry.number.scale.unit;
  if (entry.kind == EntryKind::derived && unit.symbol.empty()) {
    unit = {to_string(translation.dimension), translation.dimension};
  }
  translation.dimension.angle = unit.dimension.angle;
  if (translation.dimension != unit.dimension) {
    translation.dimension.angle = 0;
    throw InputError(fmt::format("mismatched units: its result is {}, and the entry is {}",
                                 in_words(translation.dimension), in_words(unit.dimension)));
  }
  formula.recipe = is_value ? without_waived_errors(std::move(translation.recipe), entry)
                            : std::move(translation.recipe);
}

// Finds now what would stop assess().
void try_out(const Ledger& ledger, const Field& field, const Calculation& calculation,
             Workload& work) {
  const auto [result, trace] = Evaluation(ledger).run(calculation);
  work.add(std::max(trace.entries.size(), trace.recomputed.size()));
  for (const Field& read : trace.fields) {
    if (read.entry != field.entry || (!field.label.empty() && read != field)) continue;
    throw InputError(
        fmt::format("it depends on the printed digits of {} itself", field_name(read)));
  }
  if (field.label.empty() && !std::isfinite(result.error().mean())) {
    throw InputError(
        "its error is not finite, as at the root of zero; value(...) drops the errors");
  }
}

// Gives each formula its recipe, and the file the entries that they take from the particle table.
std::vector<std::size_t> translate_all(std::vector<Formula>& formulas, ReferenceFile& file,
                                       const Ledger& others) {
  std::map<std::string, Entry> particles;
  const Scope scope(file, others);
  read_names(formulas, scope, others);
  mark_bounds(formulas, file, scope);
  settle_bare_numbers(formulas, file, scope);
  std::vector<std::size_t> order = in_order(formulas);
  for (const std::size_t place : order) {
    Formula& formula = formulas[place];
    formula.attempt([&] {
      require_sound_steps(formula, formulas);
      for (Entry& entry : particle_entries(formula.syntax, file.paper)) {
        particles[entry.id] = std::move(entry);
      }
      translate_into(formula, scope);
    });
  }
  for (auto& [id, entry] : particles) file.entries.push_back(std::move(entry));
  return order;
}

}  // namespace

std::string to_string(const Fault& fault) {
  if (!fault.is_of_formula) return fmt::format("{}: {}", to_string(fault.location), fault.cause);
  return fmt::format("{}: the formula of {}: {}", to_string(fault.location),
                     field_name(fault.field), fault.cause);
}

std::vector<Fault> add_manuscript(Ledger& ledger, ReferenceFile file) {
  if (ledger.find_file("sub_decays") == nullptr) {
    ledger.add(parse_reference_file(embedded::sub_decays_yaml_text,
                                    std::string(embedded::sub_decays_yaml_path)));
  }
  std::vector<Formula> formulas = formulas_of(file);
  const std::vector<std::size_t> order = translate_all(formulas, file, ledger);
  std::vector<Fault> faults;
  for (Entry& entry : file.entries) {
    if (!entry.unreadable.empty())
      faults.push_back({{entry.id, ""}, entry.location, entry.unreadable, /*is_of_formula=*/false});
    if (!entry.taken.empty()) continue;
    entry.taken = entry.formulas.contains("")
                      ? "no formula gives this error, and none with its label propagates"
                      : "no formula gives it";
  }
  const std::string paper = file.paper;
  ledger.add(std::move(file));

  Workload work;
  for (const std::size_t place : order) {
    Formula& formula = formulas[place];
    formula.attempt([&] {
      require_sound_steps(formula, formulas);
      Calculation calculation{formula.text, std::move(formula.recipe), paper, "", formula.location};
      try_out(ledger, formula.field, calculation, work);
      ledger.define(formula.field, {std::move(calculation)});
    });
    stop_if_too_large(work, formula);
  }
  for (const Formula& formula : formulas) {
    if (formula.fault.empty() || !ledger.entry(formula.field.entry).unreadable.empty()) continue;
    ledger.undefine(formula.field, "its formula cannot be used: " + formula.fault);
    faults.push_back({formula.field, formula.location, formula.fault});
  }
  return faults;
}

std::string starter_manuscript(const Ledger& ledger, std::string_view name) {
  std::string stem(name);
  std::ranges::replace_if(stem, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  if (stem.empty() || !is_letter(stem.front()) || lower_case(stem) == "null" ||
      stem == "sub_decays" || ledger.find_file(stem) != nullptr) {
    stem.insert(0, "draft_");
  }
  return replaced(embedded::starter_yaml_text, "PAPER                ",
                  fmt::format("{:<21}", stem));
}

}  // namespace recharm
