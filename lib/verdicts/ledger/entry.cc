#include "lib/verdicts/ledger/entry.h"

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
    if (error.two_sided) {
      labels.insert(labels.end(), {error.label + "+", error.label + "-"});
    } else {
      labels.push_back(error.label);
    }
  }
  return labels;
}

const Digits& Entry::digits(std::string_view label) const {
  if (label.empty()) return number.central;
  for (const PrintedError& error : number.errors) {
    if (label == (error.two_sided ? error.label + "+" : error.label)) return error.plus;
    if (error.two_sided && label == error.label + "-") return error.minus;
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
