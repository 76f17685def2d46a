#include "lib/verdicts/ledger/analysis.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/verdicts/ledger/reference_file.h"

namespace recharm {
namespace {

Location locate(std::source_location source) {
  return {source.file_name(), static_cast<int>(source.line())};
}

Calculation variant_of(const Calculation& main, std::string name, Recipe recipe) {
  return {std::move(name), std::move(recipe), main.paper, main.target, main.location};
}

}  // namespace

Definition& Definition::from_model() {
  basis = Basis::model;
  return *this;
}

Definition& Definition::from_simulation() {
  basis = Basis::closure;
  return *this;
}

Definition& Definition::at_least(std::string name, Recipe recipe) {
  bound = variant_of(calculation, std::move(name), std::move(recipe));
  return *this;
}

Definition& Definition::alternative(std::string name, Recipe recipe) {
  alternatives.push_back(variant_of(calculation, std::move(name), std::move(recipe)));
  return *this;
}

void Evidence::matches(std::string_view name) {
  field = parse_field(qualify(calculation.paper, name));
  should_match = true;
}

void Evidence::misses(std::string_view name) {
  field = parse_field(qualify(calculation.paper, name));
  should_match = false;
}

void Evidence::lies_between(double low, double high, std::string_view unit) {
  scale = at(calculation.location, [&] { return parse_scale(unit); });
  range = {low * scale.size(), high * scale.size()};
}

Calculation Analysis::calculation(std::string formula, Recipe recipe,
                                  std::source_location source) const {
  return {std::move(formula), std::move(recipe), file_->paper, target_, locate(source)};
}

Definition& Analysis::define(std::string_view name, std::string formula, Recipe recipe,
                             std::source_location source) {
  const Field field = parse_field(name);
  const Entry* entry = at(locate(source), [&] {
    const std::vector<const Entry*> found = file_->matching(field.entry);
    if (found.size() > 1) throw InputError(fmt::format("'{}' names several entries", name));
    if (found[0]->kind == EntryKind::claim && !found[0]->reading) {
      throw InputError(fmt::format("the claim {} needs a 'reading' to be checked", found[0]->id));
    }
    found[0]->digits(field.label);  // Refuses an unknown label.
    return found[0];
  });
  const auto [place, is_new] = definitions_->fields.emplace(
      Field{entry->id, field.label},
      Definition{calculation(std::move(formula), std::move(recipe), source)});
  if (!is_new) {
    throw InputError(locate(source), fmt::format("{} is already defined at {}", name,
                                                 to_string(place->second.calculation.location)));
  }
  return place->second;
}

void Analysis::define_quadrature_total(std::string_view name, std::string_view pattern,
                                       std::source_location source) {
  std::vector<std::string> terms = at(locate(source), [&] { return names(pattern); });
  std::erase(terms, name);
  define(
      name, fmt::format("the quadrature sum of {} terms", terms.size()),
      [terms](const Inputs& in) { return quadrature_sum(in.printed(terms)); }, source);
}

Evidence& Analysis::evidence(std::string_view finding, std::string description, Recipe recipe,
                             std::source_location source) {
  const std::string id = qualify(file_->paper, finding);
  const std::vector<std::string> ids = transformed(file_->findings, &Finding::id);
  if (std::ranges::find(ids, id) == ids.end()) {
    throw InputError(locate(source), unknown("finding", id, ids));
  }
  return definitions_->evidence
      .emplace(id, Evidence{calculation(std::move(description), std::move(recipe), source)})
      ->second;
}

std::vector<std::string> Analysis::names(std::string_view pattern) const {
  return transformed(file_->matching(pattern), [](const Entry* one) { return name_of(one->id); });
}

std::vector<std::string> Analysis::rows(std::string_view pattern) const {
  std::vector<std::string> found = names(pattern);
  for (std::string& name : found) name.resize(std::min(name.rfind('.'), name.size()));
  return found;
}

const std::vector<std::string>& Analysis::decays(std::string_view name) const {
  return file_->matching(name).front()->decays;
}

ModelText Analysis::model(std::string_view variant) const {
  if (models_.empty()) throw InputError(fmt::format("the paper '{}' has no model", file_->paper));
  const std::string name =
      variant.empty() ? file_->paper : fmt::format("{}:{}", file_->paper, variant);
  const auto found = std::ranges::find(models_, name, &ModelText::name);
  if (found != models_.end()) return *found;
  const auto name_of_model = [](const ModelText& one) { return std::string(one.name); };
  throw InputError(unknown("model", name, transformed(models_, name_of_model)));
}

}  // namespace recharm
