#include "lib/verdicts/ledger/consequences.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "lib/verdicts/ledger/depth_first.h"
#include "lib/verdicts/ledger/error_reading.h"
#include "lib/verdicts/ledger/judge.h"

namespace recharm {
namespace {

std::optional<Traced> attempt(const Ledger& ledger, const Definition& definition) {
  try {
    return Evaluation(ledger).run(definition.calculation);
  } catch (const std::runtime_error&) {
    // Assessing that field says why.
    return {};
  }
}

// What the definition of `defined` gives for one of the fields that it supplies.
double result_for(const Field& field, const Field& defined, const Quantity& quantity) {
  return field == defined ? quantity.value() : ErrorReading{field.label}.size(quantity);
}

std::vector<Field> fields_supplied(const Ledger& ledger, const Field& defined) {
  std::vector<Field> fields{defined};
  if (!defined.label.empty()) return fields;
  for (const std::string& label : ledger.entry(defined.entry).field_labels()) {
    if (ledger.definition({defined.entry, label}) == nullptr)
      fields.push_back({defined.entry, label});
  }
  return fields;
}

// Those of the fields that a definition supplies whose printed numbers do not follow.
std::set<Field> missing_fields(const Ledger& ledger, const Field& defined) {
  std::set<Field> missing;
  try {
    for (const FieldAssessment& judged : judge_definition(
             ledger, ledger.entry(defined.entry), defined.label, *ledger.definition(defined))) {
      if (judged.misses) missing.insert(judged.field);
    }
  } catch (const std::runtime_error&) {
    return {};
  }
  return missing;
}

}  // namespace

Consequences::Consequences(const Ledger& original, const std::vector<Field>& causes)
    : causes_(causes), moved_(causes.begin(), causes.end()) {
  std::set<std::string> papers;
  for (const Field& cause : causes) papers.insert(paper_of(cause.entry));
  std::vector<Step> steps;
  std::vector<Trace> traces;
  std::map<Field, std::size_t> suppliers;
  for (const auto& [defined, definition] : original.definitions().fields) {
    const Entry& entry = original.entry(defined.entry);
    if (entry.kind == EntryKind::derived || entry.is_inequality() ||
        definition.basis == Basis::closure ||
        (definition.basis != Basis::arithmetic && !papers.contains(paper_of(entry.id)))) {
      continue;
    }
    std::optional<Traced> nominal = attempt(original, definition);
    if (!nominal) continue;
    Step step{defined};
    for (const Field& field : fields_supplied(original, defined)) {
      if (moved_.contains(field)) continue;
      step.results[field] = result_for(field, defined, nominal->quantity);
      suppliers[field] = steps.size();
    }
    steps.push_back(std::move(step));
    traces.push_back(std::move(nominal->trace));
  }

  std::vector<std::size_t> first;
  std::vector<std::vector<std::size_t>> readers(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (reaches(traces[i])) first.push_back(i);
    for (const Field& read : traces[i].fields) {
      if (const auto found = suppliers.find(read); found != suppliers.end())
        readers[found->second].push_back(i);
    }
  }
  std::vector<std::size_t> order = depth_first_order(first, readers);
  std::ranges::reverse(order);
  for (const std::size_t place : order) {
    Step& step = steps[place];
    for (const auto& [field, result] : step.results) moved_.insert(field);
    const auto rounds_to_printed = [&](const auto& result) {
      return original.entry(step.field.entry).accepted(result.first.label).contains(result.second);
    };
    if (!std::ranges::all_of(step.results, rounds_to_printed))
      step.missing = missing_fields(original, step.field);
    steps_.push_back(std::move(step));
  }
}

bool Consequences::reaches(const Trace& trace) const {
  return std::ranges::any_of(trace.fields,
                             [&](const Field& read) { return moved_.contains(read); }) ||
         std::ranges::any_of(
             causes_, [&](const Field& cause) { return trace.recomputed.contains(cause.entry); });
}

void Consequences::pass_on(Ledger& changed) const {
  changed.shifts_.clear();
  for (const Step& step : steps_) {
    const std::optional<Traced> now = attempt(changed, *changed.definition(step.field));
    for (const auto& [field, before] : step.results) {
      const double after = now ? result_for(field, step.field, now->quantity) : NAN;
      const bool is_replaced = after != before && step.missing.contains(field);
      changed.shifts_[field] =
          after - (is_replaced ? changed.entry(field.entry).digits(field.label).value : before);
    }
  }
}

}  // namespace recharm
