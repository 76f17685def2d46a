#include "lib/verdicts/ledger/judge.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "lib/verdicts/ledger/error_reading.h"

namespace recharm {
namespace {

// These allowances hold for every paper alike.
const Allowance closure_allowance{
    .id = "closure",
    .reason = fmt::format(
        "A simulation lacks the real efficiency, resolution and background. For all papers it is "
        "allowed a factor of {:g} either way. The range that is shown for a shift between two "
        "fits also holds three times its scatter from sample to sample.",
        closure_band),
    .set_after_result = true};
const Allowance correlation_allowance{
    .id = "correlation",
    .reason =
        "The error does not follow from independent inputs, but it does for some correlation "
        "between their errors. Declaring the correlations makes the check strict."};
const Allowance limit_allowance{.id = "limit",
                                .reason = "The limit follows if it was rounded to the safe side."};
const Allowance sides_allowance{
    .id = "sides",
    .reason = "The error comes out asymmetric, and the printed one lies between its sides."};
const Allowance zeros_allowance{
    .id = "zeros", .reason = "The number follows if the zeros at its end only fill their places."};

constexpr double widest_check = 4;

bool fixes_size(const Interval& values) {
  const double one = std::abs(values.low);
  const double other = std::abs(values.high);
  return (values.low > 0 || values.high < 0) &&
         std::max(one, other) <= widest_check * std::min(one, other);
}

// Whether the rounding of the inputs lets so much pass that agreement says nothing: it leaves the
// sign open, or the size to more than a factor of 4. A range that is within three units of the last
// printed digit, or within the number's own error, is no such.
bool is_too_loose(const Entry& entry, std::string_view label, const Interval& reachable) {
  if (fixes_size(reachable)) return false;
  const Interval accepted = entry.accepted(label);
  if (accepted.contains(reachable.low) && accepted.contains(reachable.high)) return false;
  if (entry.is_inequality()) return true;
  const double own_error = label.empty() ? entry.number.quantity(entry.id).error().larger() : 0;
  return reachable.high - reachable.low > std::max(3 * (accepted.high - accepted.low), own_error);
}

// An entry that was read only for the error of an intermediate result is an input of a central
// value only if moving it moves that value, as it does for a significance.
std::set<std::string> inputs_of_value(const Ledger& ledger, const Calculation& calculation,
                                      const Traced& nominal) {
  std::set<std::string> inputs = nominal.trace.entries;
  for (const Field& field : nominal.trace.fields) {
    if (inputs.contains(field.entry)) continue;
    const InputRange range = input_range(ledger, field);
    const double moved = range.value == 0 ? range.unrounded.high : 0.999 * range.value;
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

// A phase does not jump where its formula wraps round, and is the same a turn further on.
Projection projection_of(const Entry& entry, const std::string& label, double nominal) {
  if (!label.empty() || entry.kind != EntryKind::value ||
      entry.number.scale.unit.dimension != Dimension{.angle = 1}) {
    return [](const Quantity& quantity) { return quantity.value(); };
  }
  constexpr double turn = 2 * std::numbers::pi;
  const double apart = entry.number.central.value - nominal;
  const bool is_a_turn_away = std::abs(std::abs(apart) - turn) < turn / 16;
  const double start = is_a_turn_away ? nominal + std::copysign(turn, apart) : nominal;
  return [=](const Quantity& quantity) {
    return start + std::remainder(quantity.value() - nominal, turn);
  };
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

// Judges the fields that one calculation supplies: one by its value, and others by its errors.
struct Judge {
  const Ledger& ledger;
  const Entry& entry;
  const Definition& definition;
  const Allowance* allowance = nullptr;
  Traced nominal = Evaluation(ledger).run(definition.calculation);
  Basis basis = std::max(nominal.trace.basis, definition.basis);

  std::vector<FieldAssessment> judge(const std::string& label,
                                     const std::vector<std::string>& errors) const {
    // An analysis labels the errors of its inputs. A user's file need not.
    const bool has_doubtful_labels =
        definition.calculation.target.empty() && !unlabelled_sources(nominal.quantity).empty();
    std::vector<Aim> aims{aim_at(label, projection_of(entry, label, nominal.quantity.value()))};
    std::vector<FieldAssessment> fields{recompute(label, aims[0].project, /*propagated=*/false)};
    std::vector<std::string> doubtful;
    for (const std::string& error : errors) {
      if (has_doubtful_labels && without_side(error) != total_label) {
        doubtful.push_back(error);
      } else if (const ErrorReading reading{error}; reading.propagates(nominal.quantity)) {
        aims.push_back(aim_at(error, size_of(reading)));
        fields.push_back(recompute(error, aims.back().project, /*propagated=*/true));
      }
    }
    if (entry.kind == EntryKind::derived) return fields;
    if (basis == Basis::closure) {
      judge_closure(fields.front());
      return fields;
    }
    std::vector<Reach> reaches = reach_of(aims);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      give_verdict(fields[i], aims[i].project, std::move(reaches[i]));
      if (i > 0) allow_for_other_errors(fields[i]);
    }
    std::ranges::move(judge_doubtful(doubtful), std::back_inserter(fields));
    return fields;
  }

  static Projection size_of(const ErrorReading& reading) {
    return [reading](const Quantity& quantity) { return reading.size(quantity); };
  }

  Aim aim_at(const std::string& label, Projection project) const {
    return {std::move(project), entry.accepted(label)};
  }

  std::vector<Reach> reach_of(const std::vector<Aim>& aims) const {
    return rounding_reach(ledger, entry, definition.calculation, nominal, aims,
                          /*searches=*/basis == Basis::arithmetic);
  }

  FieldAssessment recompute(const std::string& label, const Projection& project,
                            bool propagated) const {
    FieldAssessment field = as_printed(entry, label);
    if (nominal.trace.fields.contains(field.field)) {
      throw InputError(fmt::format("{} depends on its own printed digits", to_string(field.field)));
    }
    field.value = project(nominal.quantity);
    field.verdict = std::isfinite(*field.value) ? Verdict::derived : Verdict::differs;
    field.basis = basis;
    field.calculation = &definition.calculation;
    field.propagated = propagated;
    field.inputs = propagated ? all_inputs(nominal.trace)
                              : inputs_of_value(ledger, definition.calculation, nominal);
    field.through = nominal.trace.recomputed;
    return field;
  }

  void give_verdict(FieldAssessment& field, const Projection& project, Reach reach) const {
    const std::string& label = field.field.label;
    const double value = project(nominal.quantity);
    field.verdict = Verdict::differs;
    if (!std::isfinite(value)) return;

    // An error that comes from an integral shares the relative accuracy of the value.
    double numerical_error = nominal.quantity.numerical_error();
    if (field.propagated && numerical_error > 0 && nominal.quantity.value() != 0) {
      numerical_error *= std::min(1.0, std::abs(value / nominal.quantity.value()));
    }
    const Tolerance& tolerance = field.tolerance.emplace(
        derive_tolerance(entry, label, value, numerical_error, std::move(reach)));
    const Interval reachable = tolerance.reachable(value);
    const Interval accepted = entry.accepted(label);
    if (allowance != nullptr) field.allowed = span(project, tolerance);
    if (reachable.overlaps(accepted)) {
      field.verdict = Verdict::reproduced;
      if (is_too_loose(entry, label, reachable)) {
        field.leave_undecided(
            "the inputs have too few digits to check it: their rounding allows nearly "
            "any value");
      }
      return;
    }
    if (field.allowed && field.allowed->span.overlaps(accepted))
      field.verdict = Verdict::approximate;
    if (const std::optional<double> half_unit = entry.half_unit_before_zeros(label)) {
      const double more = *half_unit - tolerance.last_digit;
      allow(field, {&zeros_allowance, {reachable.low - more, reachable.high + more}});
    }
    if (entry.kind == EntryKind::limit && !entry.is_inequality()) {
      Interval safer = reachable;
      if (entry.number.relation == Relation::below) {
        safer.high += tolerance.last_digit;
      } else {
        safer.low -= tolerance.last_digit;
      }
      allow(field, {&limit_allowance, safer});
    }
    field.misses = field.verdict == Verdict::differs;
  }

  void allow(FieldAssessment& field, AllowedSpan allowed) const {
    if (field.verdict != Verdict::differs ||
        !allowed.span.overlaps(entry.accepted(field.field.label))) {
      return;
    }
    field.verdict = Verdict::approximate;
    field.misses = false;
    field.allowed = std::move(allowed);
  }

  // What an error can be for any correlations, and any unrounded inputs.
  Interval correlated_range(const ErrorReading& reading) const {
    const auto end = [&](double Interval::* which) -> Aim {
      return {[&, which](const Quantity& x) { return reading.range(x, ledger).*which; }};
    };
    const std::vector<Reach> reaches = reach_of({end(&Interval::low), end(&Interval::high)});
    const Interval range = reading.range(nominal.quantity, ledger);
    return {range.low - reaches[0].down, range.high + reaches[1].up};
  }

  // A paper may have made an error symmetric, or have known of a correlation.
  void allow_for_other_errors(FieldAssessment& field) const {
    if (!field.misses) return;
    const std::string& label = field.field.label;
    const Aim upper{size_of({without_side(label) + "+"})};
    const Aim lower{size_of({without_side(label) + "-"})};
    const Uncertainty sides{upper.project(nominal.quantity), lower.project(nominal.quantity)};
    if (label == without_side(label) && sides.is_asymmetric()) {
      const std::vector<Reach> reaches = reach_of({upper, lower});
      allow(field, {&sides_allowance,
                    {std::min(sides.plus - reaches[0].down, sides.minus - reaches[1].down),
                     std::max(sides.plus + reaches[0].up, sides.minus + reaches[1].up)}});
    }
    const ErrorReading reading{label};
    const Interval range = reading.range(nominal.quantity, ledger);
    if (range.low == range.high) return;
    allow(field, {&correlation_allowance,
                  correlated_range(reading),
                  {{"the errors cancel as far as they can", range.low},
                   {"the errors add linearly", range.high}}});
  }

  FieldAssessment judge_reading(const ErrorReading& reading) const {
    const Aim aim = aim_at(reading.label, size_of(reading));
    FieldAssessment field = recompute(reading.label, aim.project, /*propagated=*/true);
    give_verdict(field, aim.project, std::move(reach_of({aim}).front()));
    return field;
  }

  // Each error of an input that has no label may belong to one of these printed errors, or to none.
  std::vector<FieldAssessment> judge_doubtful(const std::vector<std::string>& labels) const {
    std::vector<FieldAssessment> fields;
    std::map<std::string, std::string> owners;
    for (const std::string& label : labels) {
      std::set<std::string> unclaimed = unlabelled_sources(nominal.quantity);
      std::erase_if(unclaimed, [&](const std::string& source) {
        return owners.contains(source) && owners.at(source) != without_side(label);
      });
      ErrorReading reading{label};
      // Nothing says that a later error, of which no input has a part, comes from this formula.
      const bool must_follow = reading.propagates(nominal.quantity) ||
                               without_side(label) == entry.number.errors.front().label;
      std::optional<FieldAssessment> field;
      if (reading.propagates(nominal.quantity)) field = judge_reading(reading);
      if (!unclaimed.empty() && (!field || field->misses)) {
        reading = nearest_reading(nominal.quantity, label, entry.digits(label).value, unclaimed);
        field = judge_reading(reading);
      }
      if (!field || (field->misses && !must_follow)) continue;
      if (field->verdict == Verdict::reproduced && !reading.adopted.empty()) {
        field->reason = "it follows once the unlabelled error of an input is given its label";
        for (const std::string& source : reading.adopted) owners[source] = without_side(label);
      } else if (field->misses && unclaimed.empty()) {
        allow_for_other_errors(*field);
      } else if (field->misses && might_hold_a_part({label, unclaimed})) {
        field->misses = false;
        field->leave_undecided(
            "it may hold a part of an input's error that has no label; label that "
            "error, as in '1270 +- 56 stat'");
      } else if (field->misses) {
        field = judge_reading({label, unclaimed});
      }
      fields.push_back(std::move(*field));
    }
    return fields;
  }

  // It is at most all that it can adopt, and at least what the other printed errors leave over.
  bool might_hold_a_part(const ErrorReading& widest) const {
    const std::string kind = without_side(widest.label);
    const std::string side = widest.label.substr(kind.size());
    const Interval with_all = correlated_range(widest);
    double left_over = std::pow(correlated_range({std::string(total_label) + side}).low, 2);
    for (const PrintedError& other : entry.number.errors) {
      if (other.label == kind) continue;
      left_over -=
          std::pow(std::max(other.plus.value, other.minus.value) + other.plus.half_unit, 2);
    }
    const double least = std::max(std::min(with_all.low, correlated_range({widest.label}).low),
                                  std::sqrt(std::max(0.0, left_over)));
    return entry.accepted(widest.label).overlaps({least, with_all.high});
  }

  // The band is far wider than any effect of rounding, which is therefore not derived.
  void judge_closure(FieldAssessment& field) const {
    const double value = nominal.quantity.value();
    const double scatter = 3 * nominal.quantity.error("scatter").larger();
    field.verdict = Verdict::differs;
    if (!std::isfinite(value + scatter)) return;
    const Interval accepted = entry.accepted(field.field.label);
    const Interval span{std::max(0.0, value - scatter) / closure_band,
                        (value + scatter) * closure_band};
    field.allowed = {&closure_allowance, span};
    field.misses = !span.overlaps(accepted);
    if (definition.bound && accepted.high < lowest(*definition.bound)) {
      field.misses = true;
      field.reason = "it lies below a bound, which is " + definition.bound->formula;
    } else if (field.misses) {
      field.leave_undecided(
          "a simulation with an ideal detector does not confirm it, and cannot show a "
          "slip");
    } else if (span.low == 0 || !accepted.overlaps({value / closure_band, value * closure_band})) {
      field.leave_undecided(
          "it scatters too much from sample to sample for a simulation to check it");
    } else {
      field.verdict = Verdict::approximate;
    }
  }

  double lowest(const Calculation& bound) const {
    const Traced traced = Evaluation(ledger).run(bound);
    const Aim value{[](const Quantity& quantity) { return quantity.value(); }};
    return traced.quantity.value() -
           rounding_reach(ledger, entry, bound, traced, {value}, /*searches=*/false)[0].down;
  }

  AllowedSpan span(const Projection& project, const Tolerance& tolerance) const {
    const double value = project(nominal.quantity);
    if (allowance->size) {
      // The size is the whole distance, so the printed number's last digit does not add to it.
      const double reach = std::max(0.0, *allowance->size - tolerance.last_digit);
      return {allowance, {value - reach, value + reach}};
    }
    AllowedSpan allowed{allowance, tolerance.reachable(value)};
    for (const Calculation& alternative : definition.alternatives) {
      const double other = project(Evaluation(ledger).run(alternative).quantity);
      if (!std::isfinite(other)) throw NumericalError(alternative.formula + " is not finite");
      allowed.alternatives.push_back({alternative.formula, other});
      allowed.span.low = std::min(allowed.span.low, tolerance.reachable(other).low);
      allowed.span.high = std::max(allowed.span.high, tolerance.reachable(other).high);
    }
    return allowed;
  }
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
  if (entry.has_number()) field.printed = entry.digits(label).value;
  return field;
}

std::vector<FieldAssessment> judge_definition(const Ledger& ledger, const Entry& entry,
                                              const std::string& label,
                                              const Definition& definition) {
  std::vector<std::string> errors;
  for (const std::string& error : entry.field_labels()) {
    const auto formula = entry.formulas.find(without_side(error));
    const bool is_waived = formula != entry.formulas.end() && formula->second.text.empty();
    if (label.empty() && definition.basis != Basis::closure && !is_waived &&
        ledger.definition({entry.id, error}) == nullptr) {
      errors.push_back(error);
    }
  }
  return Judge{ledger, entry, definition, allowance_for(ledger, entry, label, definition)}.judge(
      label, errors);
}

FieldAssessment compare(const Ledger& ledger, const Field& field, const Calculation& calculation) {
  return blaming(field, calculation, [&] {
    const Definition definition{calculation};
    FieldAssessment judged =
        Judge{ledger, ledger.entry(field.entry), definition}.judge(field.label, {}).front();
    judged.calculation = &calculation;
    return judged;
  });
}

}  // namespace recharm
