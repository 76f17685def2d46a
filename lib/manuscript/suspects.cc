#include "lib/manuscript/suspects.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "lib/ledger/evaluation.h"

namespace recharm {
namespace {

// With more, one exchange or another would fit by chance.
constexpr std::size_t most_inputs_tried = 20;

// So would one factor or another, if the tolerance is a larger share of the number than this.
constexpr double coarse_tolerance = 0.03;

// The first three are tried on a coarse number too.
constexpr auto isospin_factors = std::to_array<std::pair<std::string_view, double>>({
    {"2", 2},
    {"3", 3},
    {"3/2", 1.5},
    {"9", 9},
    {"9/2", 4.5},
    {"9/4", 2.25},
    {"sqrt(2)", std::numbers::sqrt2},
    {"sqrt(3)", std::numbers::sqrt3},
});

struct Exchange {
  std::string text;
  double value = 0;
};

std::vector<Exchange> exchanges(const Digits& digits, const Scale& scale) {
  std::vector<Exchange> found;
  if (digits.half_unit == 0) return found;
  constexpr std::string_view figures = "0123456789";
  const std::string& text = digits.text;
  const std::size_t end = text.find('e');
  for (std::size_t one = text.find_first_of(figures), other = 0; one < end; one = other) {
    other = text.find_first_of(figures, one + 1);
    if (other >= end || text[one] == text[other]) continue;
    std::string exchanged = text;
    std::swap(exchanged[one], exchanged[other]);
    found.push_back({exchanged, parse_printed_number(exchanged, {scale}).central.value});
  }
  return found;
}

class Inquiry {
 public:
  Inquiry(const Ledger& ledger, const FieldAssessment& field, double value,
          const Tolerance& tolerance)
      : ledger_(&ledger),
        field_(&field),
        entry_(&ledger.entry(field.field.entry)),
        tolerance_(&tolerance),
        reachable_(tolerance.reachable(value)),
        accepted_(entry_->accepted(field.field.label)) {}

  std::vector<Suspect> take_suspects() { return std::move(suspects_); }

  void try_factors(double factor) {
    if (!is_coarse()) try_sub_decays();
    for (const auto& [name, size] :
         std::span(isospin_factors).first(is_coarse() ? 3 : isospin_factors.size())) {
      try_both_ways(SuspectKind::isospin, fmt::format("{} (an isospin factor)", name), size);
    }
    if (const double power = std::round(std::log10(std::abs(factor))); power != 0) {
      try_both_ways(SuspectKind::power_of_ten,
                    fmt::format("10^{} (a unit, or a power of ten)", std::abs(power)),
                    std::pow(10, std::abs(power)));
    }
    if (is_mended_by(-1, 0)) suspects_.push_back({SuspectKind::sign, "with the opposite sign"});
  }

  void try_other_readings() {
    const Digits& printed = entry_->digits(field_->field.label);
    const std::size_t last = printed.text.find_last_not_of("-0");
    if (last != std::string::npos && printed.text.find_first_of(".e") == std::string::npos) {
      const double half_unit = printed.half_unit * std::pow(10, printed.text.size() - last - 1);
      if (reachable_.overlaps({printed.value - half_unit, printed.value + half_unit})) {
        suspects_.push_back({SuspectKind::trailing_zeros,
                             fmt::format("if the zeros at the end of {} are not significant, which "
                                         "a power of ten would show",
                                         printed.text)});
      }
    }
    if (entry_->number.scale.unit.dimension != Dimension{.angle = 1} ||
        !field_->field.label.empty())
      return;
    constexpr double turn = 2 * std::numbers::pi;
    const double shift = turn * std::round((printed.value - reachable_.anchor()) / turn);
    if (accepted_.overlaps({reachable_.low + shift, reachable_.high + shift})) {
      suspects_.push_back({SuspectKind::full_turn, "as phases, which may differ by 360 deg"});
    }
  }

  void try_exchanges() {
    const Digits& printed = entry_->digits(field_->field.label);
    for (const auto& [text, value] : exchanges(printed, entry_->number.scale)) {
      if (!reachable_.overlaps({value - printed.half_unit, value + printed.half_unit})) continue;
      suspects_.push_back({SuspectKind::exchanged_digits,
                           fmt::format("if the printed {} stood for {}", printed.text, text)});
    }
    if (is_coarse() || field_->propagated || tolerance_->reach.effects.size() > most_inputs_tried)
      return;
    for (const RoundingEffect& effect : tolerance_->reach.effects) try_exchanges_in(effect.input);
  }

 private:
  bool is_coarse() const {
    const auto share = [](const Interval& range) {
      return (range.high - range.low) / std::abs(range.high + range.low);
    };
    return !(share(reachable_) + share(accepted_) <= coarse_tolerance);
  }

  bool is_mended_by(double factor, double relative_error) const {
    const auto [low, high] = std::minmax({reachable_.low * factor * (1 - relative_error),
                                          reachable_.low * factor * (1 + relative_error),
                                          reachable_.high * factor * (1 - relative_error),
                                          reachable_.high * factor * (1 + relative_error)});
    return accepted_.overlaps({low, high});
  }

  void try_both_ways(SuspectKind kind, const std::string& name, double size,
                     double relative_error = 0) {
    if (is_mended_by(size, relative_error))
      suspects_.push_back({kind, "after multiplication by " + name});
    if (is_mended_by(1 / size, relative_error))
      suspects_.push_back({kind, "after division by " + name});
  }

  // The error stands in for the changes between editions of the world average.
  void try_sub_decays() {
    const auto file = std::ranges::find(ledger_->files(), "sub_decays", &ReferenceFile::paper);
    if (file == ledger_->files().end()) return;
    for (const Entry& decay : file->entries) {
      const Quantity share = decay.number.quantity(decay.id);
      const std::string name = fmt::format("{} = {}", decay.what,
                                           decay.number.scale.attach_to(decay.number.central.text));
      const std::size_t before = suspects_.size();
      for (const int count : {1, 2}) {
        if (suspects_.size() > before) break;
        try_both_ways(SuspectKind::sub_decay, count == 1 ? name : "the square of " + name,
                      std::pow(share.value(), count), count * share.error().mean() / share.value());
      }
    }
  }

  void try_exchanges_in(const Field& input) {
    const Entry& entry = ledger_->entry(input.entry);
    const Digits& printed = entry.digits(input.label);
    for (const auto& [text, value] : exchanges(printed, entry.number.scale)) {
      try {
        const double result =
            Evaluation(*ledger_, {{input, value}}).run_untraced(*field_->calculation).value();
        if (!tolerance_->reachable(result).overlaps(accepted_)) continue;
      } catch (const InputError&) {
        continue;
      }
      suspects_.push_back(
          {SuspectKind::exchanged_digits, fmt::format("if the {} of {} stood for {}", printed.text,
                                                      name_of(to_string(input)), text)});
    }
  }

  const Ledger* ledger_;
  const FieldAssessment* field_;
  const Entry* entry_;
  const Tolerance* tolerance_;
  Interval reachable_;
  Interval accepted_;
  std::vector<Suspect> suspects_;
};

}  // namespace

std::string_view to_string(SuspectKind kind) {
  return std::array{"sub_decay",        "isospin",        "power_of_ten", "sign",
                    "exchanged_digits", "trailing_zeros", "full_turn"}
      .at(static_cast<std::size_t>(kind));
}

Hint hint_for(const Ledger& ledger, const FieldAssessment& field) {
  if (!field.printed || !field.value || !field.tolerance) return {};
  Hint hint;
  if (*field.printed != 0 && *field.value != 0) hint.factor = *field.printed / *field.value;
  // Any large enough factor would mend a bound.
  if (ledger.entry(field.field.entry).is_inequality()) return hint;
  Inquiry inquiry(ledger, field, *field.value, *field.tolerance);
  if (hint.factor) inquiry.try_factors(*hint.factor);
  inquiry.try_other_readings();
  inquiry.try_exchanges();
  hint.suspects = inquiry.take_suspects();
  return hint;
}

}  // namespace recharm
