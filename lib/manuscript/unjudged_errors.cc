#include "lib/manuscript/unjudged_errors.h"

#include <string>
#include <utility>
#include <vector>

#include "lib/ledger/assessment.h"

namespace recharm::manuscript {
namespace {

// Leaves out the errors with these labels, so that they are not judged.
Recipe without_errors(Recipe recipe, const std::vector<std::string>& labels) {
  if (labels.empty()) return recipe;
  return [recipe = std::move(recipe), labels](const Inputs& in) {
    Quantity result = recipe(in);
    for (const std::string& label : labels) {
      result = (label == total_label ? result.labelled(label) : result).without(label);
    }
    return result;
  };
}

// Whether a printed error would follow if the errors with no label, or a part of them, had its own.
bool may_hold_unlabelled(Ledger& ledger, const FieldAssessment& field, const std::string& label,
                         Calculation calculation) {
  calculation.recipe = [recipe = calculation.recipe, label](const Inputs& in) {
    const Quantity result = recipe(in);
    return result.with_error("unlabelled", label, result.error(total_label));
  };
  ledger.define({field.field.entry, ""}, {std::move(calculation)});
  const FieldAssessment widest =
      assess(ledger, ledger.entry(field.field.entry)).field(field.field.label);
  return widest.verdict == Verdict::reproduced ||
         (field.value < field.printed && field.printed < widest.value);
}

}  // namespace

Recipe without_waived_errors(Recipe recipe, const Entry& entry) {
  std::vector<std::string> labels;
  for (const auto& [label, formula] : entry.formulas) {
    if (formula.text.empty()) labels.push_back(label);
  }
  return without_errors(std::move(recipe), labels);
}

void spare_doubtful_errors(Ledger& ledger, const Entry& entry, Calculation calculation) {
  std::vector<std::string> doubtful;
  bool is_any_unjudged = false;
  for (const FieldAssessment& field : assess(ledger, entry).fields) {
    const std::string label = field.field.label.substr(0, field.field.label.find_first_of("+-"));
    if (label.empty() || !field.printed || entry.formulas.contains(label)) continue;
    is_any_unjudged = is_any_unjudged || field.verdict == Verdict::taken;
    if (field.verdict == Verdict::differs && field.propagated &&
        may_hold_unlabelled(ledger, field, label, calculation)) {
      doubtful.push_back(label);
    }
  }
  if (is_any_unjudged || !doubtful.empty()) {
    ledger.undefine({entry.id, ""},
                    "an input has an error with no label, which may belong to it; label that "
                    "error, as in '1270 +- 56 stat'");
  }
  calculation.recipe = without_errors(std::move(calculation.recipe), doubtful);
  ledger.define({entry.id, ""}, {std::move(calculation)});
}

}  // namespace recharm::manuscript
