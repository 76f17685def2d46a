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

// How often a slip with another cause may get a hint. Each cause that is tried uses up the chance
// that it would match such a slip, so a number with few digits is tried for few.
//
// Slips are taken to be even in the logarithm of their factor, up to 3 either way. Those under a
// tenth are a class of their own, even in the logarithm of their size.
struct ChanceBudget {
  double for_large = 0;
  double for_small = for_large;

  // `width` is that of the factors which would match, in their logarithm.
  bool admits(double factor, double width) {
    const double distance = std::abs(std::log(std::abs(factor)));
    const bool is_small = distance < 0.1;
    const double chance = width / (is_small ? 15 * distance : 2.2);
    double& left = is_small ? for_small : for_large;
    if (!(chance <= left)) return false;
    left -= chance;
    return true;
  }
};

// Each text that differs by two neighbouring digits, and its value.
std::vector<std::pair<std::string, double>> exchanges(const Digits& digits, const Scale& scale) {
  std::vector<std::pair<std::string, double>> found;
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
    found.emplace_back(exchanged, parse_printed_number(exchanged, {scale}).central.value);
  }
  return found;
}

double width_in_logarithm(const Interval& range) {
  return range.contains(0) ? HUGE_VAL : std::abs(std::log(range.high / range.low));
}

struct Inquiry {
  const Ledger& ledger;
  const FieldAssessment& field;
  double recomputed = 0;
  const Tolerance& tolerance;
  const Entry& entry = ledger.entry(field.field.entry);
  Interval reachable = tolerance.reachable(recomputed);
  Interval accepted = entry.accepted(field.field.label);
  double width = width_in_logarithm(reachable) + width_in_logarithm(accepted);
  ChanceBudget for_factors{0.035};
  ChanceBudget for_exchanges{0.015};
  std::vector<Suspect> suspects;

  // The likeliest come first.
  void try_factors() {
    try_isospin({{"2", 2}, {"3", 3}, {"3/2", 1.5}});
    try_sub_decays(1);
    try_isospin({{"9/4", 2.25}, {"9/2", 4.5}, {"9", 9}});
    try_isospin({{"sqrt(2)", std::numbers::sqrt2}, {"sqrt(3)", std::numbers::sqrt3}});
    try_sub_decays(2);
  }

  // A slip of a tenfold or of the sign has few other causes, so these need few digits.
  void try_scale(double factor) {
    if (width > 0.25) return;
    if (const double power = std::round(std::log10(std::abs(factor))); power != 0) {
      add_if_mended(SuspectKind::power_of_ten,
                    fmt::format("10^{} (a unit, or a power of ten)", std::abs(power)),
                    std::pow(10, std::abs(power)), 0);
    }
    if (is_mended_by(-1, 0)) suspects.push_back({SuspectKind::sign, "with the opposite sign"});
  }

  void try_exchanges() {
    const Digits& printed = entry.digits(field.field.label);
    for (const auto& [text, value] : exchanges(printed, entry.number.scale)) {
      if (for_exchanges.admits(value / printed.value, width) &&
          reachable.overlaps({value - printed.half_unit, value + printed.half_unit})) {
        suspects.push_back({SuspectKind::exchanged_digits,
                            fmt::format("if the printed {} stood for {}", printed.text, text)});
      }
    }
    if (field.propagated || tolerance.reach.effects.size() > most_inputs_tried) return;
    for (const RoundingEffect& effect : tolerance.reach.effects) try_exchanges_in(effect.input);
  }

  bool is_mended_by(double factor, double relative_error) const {
    const auto [low, high] = std::minmax({reachable.low * factor * (1 - relative_error),
                                          reachable.low * factor * (1 + relative_error),
                                          reachable.high * factor * (1 - relative_error),
                                          reachable.high * factor * (1 + relative_error)});
    return accepted.overlaps({low, high});
  }

  void add_if_mended(SuspectKind kind, const std::string& name, double size,
                     double relative_error) {
    if (is_mended_by(size, relative_error))
      suspects.push_back({kind, "after multiplication by " + name});
    if (is_mended_by(1 / size, relative_error))
      suspects.push_back({kind, "after division by " + name});
  }

  void try_both_ways(SuspectKind kind, const std::string& name, double size,
                     double relative_error) {
    if (for_factors.admits(size, 2 * (width + 2 * relative_error)))
      add_if_mended(kind, name, size, relative_error);
  }

  void try_isospin(std::initializer_list<std::pair<std::string, double>> factors) {
    for (const auto& [name, size] : factors)
      try_both_ways(SuspectKind::isospin, name + " (an isospin factor)", size, 0);
  }

  // Half the error stands in for the changes between editions of the world average.
  void try_sub_decays(int count) {
    const ReferenceFile* file = ledger.find_file("sub_decays");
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
    const Entry& source = ledger.entry(input.entry);
    const Digits& printed = source.digits(input.label);
    for (const auto& [text, value] : exchanges(printed, source.number.scale)) {
      try {
        const double result =
            Evaluation(ledger, {{input, value}}).run_untraced(*field.calculation).value();
        if (!for_exchanges.admits(result / recomputed, width) ||
            !tolerance.reachable(result).overlaps(accepted)) {
          continue;
        }
      } catch (const InputError&) {
        continue;
      }
      suspects.push_back(
          {SuspectKind::exchanged_digits, fmt::format("if the {} of {} stood for {}", printed.text,
                                                      name_of(to_string(input)), text)});
    }
  }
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
  Inquiry inquiry{ledger, field, *field.value, *field.tolerance};
  // A factor that the formula lacks shows in the value. An error alone has other causes.
  if (field.field.label.empty()) inquiry.try_factors();
  inquiry.try_scale(factor);
  inquiry.try_exchanges();
  return {factor, std::move(inquiry.suspects)};
}

}  // namespace recharm
