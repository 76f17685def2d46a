#include "lib/amplitudes/likelihood/event_reading.h"

#include <algorithm>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {
namespace {

// The value before the last `@`, if it is for this table.
std::optional<std::string_view> value_for(std::string_view text, std::string_view role,
                                          std::size_t sample, std::size_t samples, bool is_read) {
  const std::size_t mark = text.rfind('@');
  const std::string_view scope = mark == std::string_view::npos ? "" : text.substr(mark + 1);
  const std::string_view kind = scope.substr(0, scope.find_first_of("0123456789"));
  const std::string_view digits = scope.substr(kind.size());
  const std::vector<std::string> kinds{"data", "mc", "background"};
  if (!kind.empty() && std::ranges::count(kinds, kind) == 0)
    throw InputError(not_among("kind of file", kind, kinds));
  if (kind == role && !is_read)
    throw InputError(fmt::format("it ends in @{}, but there is no {}", role, option(role)));
  const std::size_t number = digits.empty() ? sample + 1 : exactly<std::size_t>(digits).value_or(0);
  if (number < 1 || number > samples)
    throw InputError(fmt::format("there is no model {}; they count from 1 to {}", digits, samples));
  if ((!kind.empty() && kind != role) || number != sample + 1) return std::nullopt;
  return text.substr(0, mark);
}

}  // namespace

std::vector<std::string> parse_particles(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string_view name : split(text, ',')) {
    if (names.emplace_back(trim(name)).empty())
      throw InputError(fmt::format("expected names such as K,pi1,pi2, not '{}'", text));
  }
  return names;
}

MomentumUnit parse_momentum_unit(std::string_view text) {
  const std::string unit = lower_case(text);
  if (unit != "gev" && unit != "mev") throw InputError(not_among("unit", text, {"GeV", "MeV"}));
  return unit == "mev" ? MomentumUnit::mev : MomentumUnit::gev;
}

void add_rename(std::string_view text, Renames& renames) {
  const std::size_t sign = text.rfind('=');
  const std::string old_name(trim(text.substr(0, sign)));
  if (sign == std::string_view::npos || old_name.empty())
    throw InputError(fmt::format("expected OLD=NEW, as in q=charge, not '{}'", text));
  if (!renames.emplace(old_name, trim(text.substr(sign + 1))).second)
    throw InputError(fmt::format("'{}' is renamed twice", old_name));
}

std::string weight_choice(std::string_view text) {
  if (trim(text).empty()) throw InputError("expected the name of a column, or none");
  return std::string(trim(text));
}

EventFileOptions EventReading::of(std::string_view role, std::size_t sample, std::size_t samples,
                                  bool is_read) const {
  const auto each = [&](const char* name, const std::vector<std::string>& texts, const auto& take) {
    at({option(name)}, [&] {
      int taken = 0;
      for (const std::string& text : texts) {
        const auto value = value_for(text, role, sample, samples, is_read);
        if (!value) continue;
        take(*value);
        if (++taken == 1 || &texts == &rename || &texts == &cut) continue;
        throw InputError("it is given twice for " + option(role) +
                         "; end each value in the files that it is for, as @data, @mc or @2");
      }
    });
  };
  EventFileOptions made{.is_sideband = role == "background"};
  each("particles", particles, [&](auto text) { made.particles = parse_particles(text); });
  each("momentum_unit", momentum_unit, [&](auto text) { made.unit = parse_momentum_unit(text); });
  each("rename", rename, [&](auto text) { add_rename(text, made.renames); });
  each("weight", weight, [&](auto text) { made.weight = weight_choice(text); });
  each("cut", cut, [&](auto text) { made.cut.emplace_back(text); });
  each("charge_from", charge_from, [&](auto text) { made.charge_from = trim(text); });
  return made;
}

}  // namespace recharm
