#include "lib/verdicts/formulas/suspects.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "lib/verdicts/ledger/evaluation.h"

namespace recharm {
namespace {

constexpr std::size_t most_inputs_tried = 20;

struct NamedFactor {
  std::string_view name;
  double size = 1;
};

constexpr auto usual_isospin = std::to_array<NamedFactor>({{"2", 2}, {"3", 3}, {"3/2", 1.5}});
constexpr auto rarer_isospin = std::to_array<NamedFactor>({{"9/4", 2.25},
                                                           {"9/2", 4.5},
                                                           {"9", 9},
                                                           {"sqrt(2)", std::numbers::sqrt2},
                                                           {"sqrt(3)", std::numbers::sqrt3}});

// How often a slip with another cause may get a hint. Each cause that is tried uses up the chance
// that it would match such a slip, so a number with few digits is tried for few.
//
// Slips are taken to be even in the logarithm of their factor, up to 3 either way. Those under a
// tenth are a class of their own, even in the logarithm of their size.
class ChanceBudget {
 public:
  explicit ChanceBudget(double chance) : left_{chance, chance} {}

  // `width` is that of the factors which would match, in their logarithm.
  bool admits(double factor, double width) {
    const double distance = std::abs(std::log(std::abs(factor)));
    const bool is_small = distance < 0.1;
    const double chance = width / (is_small ? 15 * distance : 2.2);
    double& left = left_.at(is_small ? 0 : 1);
    if (!(chance <= left)) return false;
    left -= chance;
    return true;
  }

 private:
  std::array<double, 2> left_;
};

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
    // Nobody prints 02.0.
    if (one == text.find_first_of(figures) && exchanged[one] == '0' && other == one + 1) continue;
    found.push_back({exchanged, parse_printed_number(exchanged, {scale}).central.value});
  }
  return found;
}

double width_in_logarithm(const Interval& range) {
  return range.contains(0) ? HUGE_VAL : std::abs(std::log(range.high / range.low));
}

class Inquiry {
 public:
  Inquiry(const Ledger& ledger, const FieldAssessment& field, double value,
          const Tolerance& tolerance)
      : ledger_(&ledger),
        field_(&field),
        entry_(&ledger.entry(field.field.entry)),
        tolerance_(&tolerance),
        value_(value),
        reachable_(tolerance.reachable(value)),
        accepted_(entry_->accepted(field.field.label)),
        width_(width_in_logarithm(reachable_) + width_in_logarithm(accepted_)) {}

  std::vector<Suspect> take_suspects() { return std::move(suspects_); }

  // The likeliest come first.
  void try_factors() {
    for (const NamedFactor& factor : usual_isospin) try_isospin(factor);
    try_sub_decays(1);
    for (const NamedFactor& factor : rarer_isospin) try_isospin(factor);
    try_sub_decays(2);
  }

  // A slip of a tenfold or of the sign has few other causes, so these need few digits.
  void try_scale(double factor) {
    if (width_ > 0.25) return;
    if (const double power = std::round(std::log10(std::abs(factor))); power != 0) {
      add_if_mended(SuspectKind::power_of_ten,
                    fmt::format("10^{} (a unit, or a power of ten)", std::abs(power)),
                    std::pow(10, std::abs(power)), 0);
    }
    if (is_mended_by(-1, 0)) suspects_.push_back({SuspectKind::sign, "with the opposite sign"});
  }

  void try_exchanges() {
    const Digits& printed = entry_->digits(field_->field.label);
    for (const auto& [text, value] : exchanges(printed, entry_->number.scale)) {
      if (for_exchanges_.admits(value / printed.value, width_) &&
          reachable_.overlaps({value - printed.half_unit, value + printed.half_unit})) {
        suspects_.push_back({SuspectKind::exchanged_digits,
                             fmt::format("if the printed {} stood for {}", printed.text, text)});
      }
    }
    if (field_->propagated || tolerance_->reach.effects.size() > most_inputs_tried) return;
    for (const RoundingEffect& effect : tolerance_->reach.effects) try_exchanges_in(effect.input);
  }

 private:
  bool is_mended_by(double factor, double relative_error) const {
    const auto [low, high] = std::minmax({reachable_.low * factor * (1 - relative_error),
                                          reachable_.low * factor * (1 + relative_error),
                                          reachable_.high * factor * (1 - relative_error),
                                          reachable_.high * factor * (1 + relative_error)});
    return accepted_.overlaps({low, high});
  }

  void add_if_mended(SuspectKind kind, const std::string& name, double size,
                     double relative_error) {
    if (is_mended_by(size, relative_error))
      suspects_.push_back({kind, "after multiplication by " + name});
    if (is_mended_by(1 / size, relative_error))
      suspects_.push_back({kind, "after division by " + name});
  }

  void try_both_ways(SuspectKind kind, const std::string& name, double size,
                     double relative_error) {
    if (for_factors_.admits(size, 2 * (width_ + 2 * relative_error)))
      add_if_mended(kind, name, size, relative_error);
  }

  void try_isospin(const NamedFactor& factor) {
    try_both_ways(SuspectKind::isospin, fmt::format("{} (an isospin factor)", factor.name),
                  factor.size, 0);
  }

  // Half the error stands in for the changes between editions of the world average.
  void try_sub_decays(int count) {
    const ReferenceFile* file = ledger_->find_file("sub_decays");
    if (file == nullptr) return;
    for (const Entry& decay : file->entries) {
      const Quantity share = decay.number.quantity(decay.id);
      const std::string name = decay.what + " = " + decay.text_of("");
      try_both_ways(SuspectKind::sub_decay, count == 1 ? name : "the square of " + name,
                    std::pow(share.value(), count),
                    count * share.error().mean() / share.value() / 2);
    }
  }

  void try_exchanges_in(const Field& input) {
    const Entry& entry = ledger_->entry(input.entry);
    const Digits& printed = entry.digits(input.label);
    for (const auto& [text, value] : exchanges(printed, entry.number.scale)) {
      try {
        const double result =
            Evaluation(*ledger_, {{input, value}}).run_untraced(*field_->calculation).value();
        if (!for_exchanges_.admits(result / value_, width_) ||
            !tolerance_->reachable(result).overlaps(accepted_)) {
          continue;
        }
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
  double value_;
  Interval reachable_;
  Interval accepted_;
  double width_;
  ChanceBudget for_factors_{0.035};
  ChanceBudget for_exchanges_{0.015};
  std::vector<Suspect> suspects_;
};

}  // namespace

std::string_view to_string(SuspectKind kind) {
  return std::array{"sub_decay", "isospin", "power_of_ten", "sign", "exchanged_digits"}.at(
      static_cast<std::size_t>(kind));
}

Hint hint_for(const Ledger& ledger, const FieldAssessment& field) {
  if (!field.printed || !field.value || !field.tolerance || *field.printed == 0 ||
      *field.value == 0)
    return {};
  const double factor = *field.printed / *field.value;
  // Any large enough factor would mend a bound.
  if (ledger.entry(field.field.entry).is_inequality()) return {factor};
  Inquiry inquiry(ledger, field, *field.value, *field.tolerance);
  // A factor that the formula lacks shows in the value. An error alone has other causes.
  if (field.field.label.empty()) inquiry.try_factors();
  inquiry.try_scale(factor);
  inquiry.try_exchanges();
  return {factor, inquiry.take_suspects()};
}

}  // namespace recharm
