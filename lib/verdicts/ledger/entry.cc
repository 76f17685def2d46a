#include "lib/verdicts/ledger/entry.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/text.h"

namespace recharm {

std::string to_string(const Field& field) {
  return field.label.empty() ? field.entry : field.entry + ":" + field.label;
}

Field parse_field(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return {std::string(text), ""};
  return {std::string(text.substr(0, colon)), std::string(text.substr(colon + 1))};
}

std::string qualify(std::string_view paper, std::string_view name) {
  if (name.find('/') != std::string_view::npos) return std::string(name);
  return fmt::format("{}/{}", paper, name);
}

std::string paper_of(std::string_view id) { return std::string(id.substr(0, id.find('/'))); }

std::string name_of(std::string_view id) { return std::string(id.substr(id.find('/') + 1)); }

std::string_view to_string(EntryKind kind) {
  return std::array{"value", "limit", "claim", "derived"}.at(static_cast<std::size_t>(kind));
}

void mark_unreadable(Entry& entry, const std::string& text, const std::string& cause) {
  entry.kind = EntryKind::claim;
  entry.printed = text;
  entry.number = {};
  entry.unreadable = entry.taken = cause;
}

std::vector<std::string> Entry::field_labels() const {
  std::vector<std::string> labels{""};
  for (const PrintedError& error : number.errors) {
    labels.push_back(error.upper_label());
    if (error.two_sided) labels.push_back(error.lower_label());
  }
  return labels;
}

const Digits& Entry::digits(std::string_view label) const {
  if (label.empty()) return number.central;
  for (const PrintedError& error : number.errors) {
    if (label == error.upper_label()) return error.plus;
    if (label == error.lower_label()) return error.minus;
  }
  std::vector<std::string> labels = field_labels();
  labels.erase(labels.begin());
  throw InputError(fmt::format("{}: {}", id, unknown("error label", label, labels)));
}

bool Entry::is_inequality() const {
  return kind == EntryKind::claim ||
         (kind == EntryKind::limit && !number.confidence_level && !is_bound);
}

Interval Entry::accepted(std::string_view label) const {
  const Digits& field = digits(label);
  if (reading) return *reading;
  if (is_inequality()) {
    return number.relation == Relation::below ? Interval{-HUGE_VAL, field.value}
                                              : Interval{field.value, HUGE_VAL};
  }
  const double half_unit = exact ? 0 : field.half_unit;
  return {field.value - half_unit, field.value + half_unit};
}

std::optional<double> Entry::half_unit_before_zeros(std::string_view label) const {
  if (!label.empty() || exact || is_inequality() || !number.errors.empty()) return {};
  const Digits& central = number.central;
  const std::string_view text = central.text;
  const std::size_t first = text.find_first_of("123456789");
  if (first == std::string_view::npos || text.find_first_of("./e(") != std::string_view::npos)
    return {};
  const std::size_t last = std::max(text.find_last_not_of('0'), first + 1);
  if (last + 1 >= text.size()) return {};
  return central.half_unit * std::pow(10, text.size() - last - 1);
}

double Entry::replacement(const PrintedNumber& given) const {
  if (!given.is_lone_value())
    throw InputError("the value must be one plain number; an error is named as ID:LABEL");
  const Unit& unit = given.scale.unit;
  if (!unit.symbol.empty() && unit.dimension != number.scale.unit.dimension) {
    throw InputError(fmt::format("the unit '{}' does not suit {}, which is {}", unit.symbol, id,
                                 in_words(number.scale.unit.dimension)));
  }
  return given.central.value;
}

void Entry::set(std::string_view label, double value) {
  if (kind == EntryKind::derived || (kind == EntryKind::claim && !reading)) {
    throw InputError(fmt::format("{} has no printed number to replace", id));
  }
  digits(label);  // Refuses an unknown label.
  if (!label.empty() && value < 0) throw InputError("an error cannot be negative");
  number.replace(label, value);
  if (reading) {
    const double anchor = reading->anchor();
    reading = {reading->low + value - anchor, reading->high + value - anchor};
  } else {
    printed = to_string(number);
  }
}

}  // namespace recharm
