#include "lib/verdicts/ledger/assessment.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/verdicts/ledger/evaluation.h"
#include "lib/verdicts/ledger/judge.h"

namespace recharm {
namespace {

// Errors that we find and the paper does not print are shown, not dropped.
void add_unprinted_errors(Assessment& assessment, const Quantity& quantity) {
  const PrintedNumber& printed = assessment.entry->number;
  if (assessment.entry->kind == EntryKind::claim || assessment.entry->kind == EntryKind::limit ||
      printed.has_error(total_label)) {
    return;
  }
  const std::vector<std::string> labels = quantity.labels();
  const auto add = [&](const std::string& label, double size) {
    const FieldAssessment& central = assessment.central();
    assessment.fields.push_back(
        {.field = {central.field.entry, label},
         .verdict = std::isfinite(size) ? Verdict::derived : Verdict::differs,
         .basis = central.basis,
         .value = size,
         .calculation = central.calculation,
         .propagated = true});
  };
  for (const std::string& label : labels) {
    if (printed.has_error(label)) continue;
    const bool is_only_error = labels.size() == 1 && printed.errors.empty();
    const std::string name = label == total_label && !is_only_error ? "unlabelled" : label;
    const Uncertainty error = quantity.error(label);
    if (error.is_asymmetric()) {
      add(name + "+", error.plus);
      add(name + "-", error.minus);
    } else {
      add(name, error.mean());
    }
  }
}

template <typename Remark>
std::vector<const Remark*> concerning(const std::vector<Remark>& remarks, const Entry& entry) {
  std::vector<const Remark*> found;
  for (const Remark& remark : remarks) {
    if (remark.entries.contains(entry.id)) found.push_back(&remark);
  }
  return found;
}

Assessment all_taken(const Ledger& ledger, const Entry& entry) {
  const ReferenceFile& file = ledger.file_of(entry);
  Assessment assessment{.entry = &entry,
                        .findings = concerning(file.findings, entry),
                        .conventions = concerning(file.conventions, entry)};
  for (const std::string& label : entry.field_labels())
    assessment.fields.emplace_back(as_printed(entry, label)).reason = entry.taken;
  return assessment;
}

// `differs` says that the authors slipped, which such a finding does not claim.
void spare_open_questions(Assessment& assessment) {
  for (FieldAssessment& field : assessment.fields) {
    const bool is_open = std::ranges::any_of(assessment.findings, [&](const Finding* finding) {
      return finding->is_declared_open && finding->accounts_for(field.field);
    });
    if (is_open && field.misses && field.verdict == Verdict::differs)
      field.leave_undecided("it does not follow, but the cause may lie with us");
  }
}

}  // namespace

const FieldAssessment& Assessment::field(std::string_view label) const {
  std::vector<std::string> labels;
  for (const FieldAssessment& candidate : fields) {
    if (candidate.field.label == label) return candidate;
    if (!candidate.field.label.empty()) labels.push_back(candidate.field.label);
  }
  throw InputError(fmt::format("{}: {}", entry->id, unknown("error label", label, labels)));
}

std::string Assessment::target() const {
  for (const FieldAssessment& candidate : fields) {
    if (candidate.calculation != nullptr) return candidate.calculation->target;
  }
  return "";
}

bool Assessment::is_recomputed() const {
  return std::ranges::any_of(fields, &FieldAssessment::calculation);
}

Assessment assess(const Ledger& ledger, const Entry& entry) {
  Assessment assessment = all_taken(ledger, entry);
  for (const std::string& label : entry.field_labels()) {
    const Definition* definition = ledger.definition({entry.id, label});
    if (definition == nullptr) continue;
    blaming({entry.id, label}, definition->calculation, [&] {
      for (FieldAssessment& judged : judge_definition(ledger, entry, label, *definition)) {
        *std::ranges::find(assessment.fields, judged.field, &FieldAssessment::field) =
            std::move(judged);
      }
      if (label.empty()) assessment.quantity = Evaluation(ledger).whole(entry).quantity;
    });
  }
  spare_open_questions(assessment);
  std::set<std::string> inputs;
  for (const FieldAssessment& field : assessment.fields)
    inputs.insert(field.inputs.begin(), field.inputs.end());
  for (const std::string& id : inputs) {
    if (const Entry& input = ledger.entry(id); !input.confirmed)
      assessment.unconfirmed.push_back(&input);
  }
  if (assessment.quantity && assessment.central().basis != Basis::closure)
    add_unprinted_errors(assessment, *assessment.quantity);
  return assessment;
}

Assessment assess_what_if(const Ledger& ledger, const Entry& entry) {
  try {
    return assess(ledger, entry);
  } catch (const std::runtime_error& error) {
    Assessment assessment = all_taken(ledger, entry);
    for (FieldAssessment& field : assessment.fields) {
      const Definition* definition = ledger.definition(field.field);
      if (definition == nullptr) definition = ledger.definition({entry.id, ""});
      if (definition == nullptr) continue;
      field.verdict = Verdict::differs;
      field.basis = definition->basis;
      field.value = NAN;
      field.calculation = &definition->calculation;
      field.reason = error.what();
    }
    return assessment;
  }
}

}  // namespace recharm
