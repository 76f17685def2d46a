#include "lib/ledger/judge.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/ledger/rounding_reach.h"

namespace recharm {
namespace {

double central_value(const Quantity& quantity) { return quantity.value(); }

std::string_view without_side(std::string_view label) {
  return label.substr(0, label.find_first_of("+-"));
}

// The error of a quantity that a printed label means. An unlabelled one means all together.
Projection error_of(const std::string& label) {
  return [label](const Quantity& quantity) {
    const std::string_view kind = without_side(label);
    const Uncertainty error = kind == total_label ? quantity.error() : quantity.error(kind);
    if (label.ends_with('+')) return error.plus;
    if (label.ends_with('-')) return error.minus;
    if (error.is_asymmetric()) {
      throw InputError(fmt::format(
          "the recomputed error '{}' is asymmetric and the printed one is not; symmetrise it",
          label));
    }
    return error.mean();
  };
}

bool propagates(const Quantity& quantity, std::string_view label) {
  const std::vector<std::string> labels = quantity.labels();
  if (without_side(label) == total_label) return !labels.empty();
  return std::ranges::find(labels, without_side(label)) != labels.end();
}

// An entry that was read only for the error of an intermediate result is an input of a central
// value only if moving it moves that value, as it does for a significance.
std::set<std::string> inputs_of_value(const Ledger& ledger, const Calculation& calculation,
                                      const Traced& nominal) {
  std::set<std::string> inputs = nominal.trace.entries;
  for (const Field& field : nominal.trace.fields) {
    if (inputs.contains(field.entry)) continue;
    const InputRange range = input_range(ledger, field);
    const double moved = range.value == 0 ? range.unrounded.high : 1.001 * range.value;
    const double value = Evaluation(ledger, {{field, moved}}).run(calculation).quantity.value();
    if (value != nominal.quantity.value()) inputs.insert(field.entry);
  }
  return inputs;
}

std::set<std::string> all_inputs(const Trace& trace) {
  std::set<std::string> inputs;
  for (const Field& field : trace.fields) inputs.insert(field.entry);
  return inputs;
}

// It refuses an integral whose error reaches half a printed unit: a cheaper one must never pass more.
Tolerance derive_tolerance(const Entry& entry, std::string_view label, double value,
                           double numerical_error, Reach reach) {
  const double half_unit = entry.digits(label).half_unit;
  if (numerical_error > 0 && 3 * numerical_error >= half_unit) {
    throw NumericalError(
        fmt::format("the integration error {:.2g} is too large to judge a last digit of {:.2g}",
                    numerical_error, 2 * half_unit));
  }
  const Interval accepted = entry.accepted(label);
  const bool upwards = accepted.low - value > value - accepted.high;
  return {.last_digit = entry.exact || entry.is_inequality() ? 0 : half_unit,
          .inputs = upwards ? reach.up : reach.down,
          .integration = 3 * numerical_error + floating_point_noise * std::abs(value),
          .reach = std::move(reach),
          .upwards = upwards};
}

const Allowance& closure_allowance() {
  static const Allowance allowance{
      .id = "closure",
      .reason = fmt::format(
          "A simulation lacks the real efficiency, resolution and background. For all papers it is "
          "allowed a factor of {:g} either way. A shift between two fits is first given three "
          "times "
          "its scatter from sample to sample.",
          closure_band),
      .set_after_result = true};
  return allowance;
}

// Judges the fields that one calculation supplies: the first by its value, the rest by its errors.
class Judge {
 public:
  Judge(const Ledger& ledger, const Entry& entry, const Definition& definition)
      : ledger_(&ledger),
        entry_(&entry),
        definition_(&definition),
        nominal_(Evaluation(ledger).run(definition.calculation)) {}

  const Quantity& quantity() const { return nominal_.quantity; }

  std::vector<FieldAssessment> judge(const std::vector<std::string>& labels,
                                     const Allowance* allowance) const {
    std::vector<Projection> projections{central_value};
    for (std::size_t i = 1; i < labels.size(); ++i) projections.push_back(error_of(labels[i]));
    std::vector<FieldAssessment> fields;
    fields.reserve(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
      fields.push_back(recompute(labels[i], projections[i], /*propagated=*/i > 0));
    }
    if (entry_->kind == EntryKind::derived) return fields;
    if (fields.front().basis == Basis::closure) {
      judge_closure(fields.front());
      return fields;
    }

    std::vector<Reach> reaches =
        rounding_reach(*ledger_, definition_->calculation, nominal_, projections,
                       /*follow_turns=*/fields.front().basis == Basis::arithmetic);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      give_verdict(fields[i], projections[i], std::move(reaches[i]), allowance);
    }
    return fields;
  }

 private:
  FieldAssessment recompute(const std::string& label, const Projection& project,
                            bool propagated) const {
    FieldAssessment field = as_printed(*entry_, label);
    if (nominal_.trace.fields.contains(field.field)) {
      throw InputError(fmt::format("{} depends on its own printed digits", to_string(field.field)));
    }
    field.value = project(nominal_.quantity);
    field.verdict = std::isfinite(*field.value) ? Verdict::derived : Verdict::differs;
    field.basis = std::max(nominal_.trace.basis, definition_->basis);
    field.calculation = &definition_->calculation;
    field.propagated = propagated;
    field.inputs = propagated ? all_inputs(nominal_.trace)
                              : inputs_of_value(*ledger_, definition_->calculation, nominal_);
    field.through = nominal_.trace.recomputed;
    return field;
  }

  void give_verdict(FieldAssessment& field, const Projection& project, Reach reach,
                    const Allowance* allowance) const {
    const double value = project(nominal_.quantity);
    field.verdict = Verdict::differs;
    if (!std::isfinite(value)) return;

    // An error that comes from an integral shares the relative accuracy of the value.
    double numerical_error = nominal_.quantity.numerical_error();
    if (field.propagated && numerical_error > 0 && nominal_.quantity.value() != 0) {
      numerical_error *= std::min(1.0, std::abs(value / nominal_.quantity.value()));
    }
    const Tolerance& tolerance = field.tolerance.emplace(
        derive_tolerance(*entry_, field.field.label, value, numerical_error, std::move(reach)));
    const Interval accepted = entry_->accepted(field.field.label);
    if (allowance != nullptr) {
      const AllowedSpan& allowed = field.allowed.emplace(span(*allowance, project, tolerance));
      if (allowed.span.overlaps(accepted)) field.verdict = Verdict::approximate;
    }
    if (tolerance.reachable(value).overlaps(accepted)) field.verdict = Verdict::reproduced;
  }

  // The band is far wider than any effect of rounding, which is therefore not derived.
  void judge_closure(FieldAssessment& field) const {
    const double value = nominal_.quantity.value();
    const double scatter = 3 * nominal_.quantity.error("scatter").larger();
    field.verdict = Verdict::differs;
    if (!std::isfinite(value + scatter)) return;
    const Interval span{std::max(0.0, value - scatter) / closure_band,
                        (value + scatter) * closure_band};
    field.allowed = {&closure_allowance(), span};
    if (span.overlaps(entry_->accepted(field.field.label))) field.verdict = Verdict::approximate;
  }

  AllowedSpan span(const Allowance& allowance, const Projection& project,
                   const Tolerance& tolerance) const {
    const double value = project(nominal_.quantity);
    if (allowance.size) {
      // The size is the whole distance, so the printed number's last digit does not add to it.
      const double reach = std::max(0.0, *allowance.size - tolerance.last_digit);
      return {&allowance, {value - reach, value + reach}};
    }
    AllowedSpan allowed{&allowance, tolerance.reachable(value)};
    for (const Calculation& alternative : definition_->alternatives) {
      const double other = project(Evaluation(*ledger_).run(alternative).quantity);
      if (!std::isfinite(other)) throw NumericalError(alternative.formula + " is not finite");
      allowed.alternatives.push_back({alternative.formula, other});
      allowed.span.low = std::min(allowed.span.low, tolerance.reachable(other).low);
      allowed.span.high = std::max(allowed.span.high, tolerance.reachable(other).high);
    }
    return allowed;
  }

  const Ledger* ledger_;
  const Entry* entry_;
  const Definition* definition_;
  Traced nominal_;
};

const Allowance* allowance_for(const Ledger& ledger, const Entry& entry, const std::string& label,
                               const Definition& definition) {
  const bool has_alternatives = !definition.alternatives.empty();
  // The alternatives of a value say nothing about an error that has a formula of its own.
  const Definition* central = ledger.definition({entry.id, ""});
  if (!label.empty() && !has_alternatives && central != nullptr && !central->alternatives.empty()) {
    return nullptr;
  }
  for (const Allowance& allowance : ledger.file_of(entry).allowances) {
    if (!allowance.entries.contains(entry.id)) continue;
    if (allowance.size.has_value() != has_alternatives) return &allowance;
    throw InputError(
        allowance.location,
        fmt::format("{} needs either a 'size' here or alternatives in its analysis", entry.id));
  }
  if (has_alternatives) {
    throw InputError(
        fmt::format("{} has alternatives, but no allowance gives the reason", entry.id));
  }
  return nullptr;
}

}  // namespace

FieldAssessment as_printed(const Entry& entry, const std::string& label) {
  FieldAssessment field{.field = {entry.id, label}};
  if (entry.kind == EntryKind::value || entry.kind == EntryKind::limit) {
    field.printed = entry.digits(label).value;
  }
  return field;
}

std::vector<FieldAssessment> judge_definition(const Ledger& ledger, const Entry& entry,
                                              const std::string& label,
                                              const Definition& definition) {
  const Judge judge(ledger, entry, definition);
  std::vector<std::string> labels{label};
  for (const std::string& error : entry.field_labels()) {
    if (label.empty() && definition.basis != Basis::closure &&
        ledger.definition({entry.id, error}) == nullptr && propagates(judge.quantity(), error)) {
      labels.push_back(error);
    }
  }
  return judge.judge(labels, allowance_for(ledger, entry, label, definition));
}

FieldAssessment compare(const Ledger& ledger, const Field& field, const Calculation& calculation) {
  return blaming(field, calculation, [&] {
    const Definition definition{calculation};
    FieldAssessment judged =
        Judge(ledger, ledger.entry(field.entry), definition).judge({field.label}, nullptr).front();
    judged.calculation = &calculation;
    return judged;
  });
}

}  // namespace recharm
