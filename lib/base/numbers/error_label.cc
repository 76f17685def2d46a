#include "lib/base/numbers/error_label.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/quantity.h"
#include "lib/base/numbers/unit.h"

namespace recharm {

const std::vector<std::string>& usual_error_labels() {
  static const std::vector<std::string> labels{"stat", "syst", "input", "theory", "model", "total"};
  return labels;
}

std::vector<std::string> labels_by_place(std::size_t count) {
  if (count < 2) return {std::string(total_label)};
  std::vector<std::string> labels{"stat", "syst"};
  while (labels.size() < count) labels.push_back(fmt::format("error{}", labels.size() + 1));
  return labels;
}

std::string usual_label(std::string_view label) {
  std::string lower = lower_case(label);
  if (lower == "sys" || lower == "systematic" || lower == "systematics") return "syst";
  if (lower == "sta" || lower == "statistical" || lower == "statistics") return "stat";
  if (lower == "stat_syst" || lower == "stat_sys" || lower == "tot")
    return std::string(total_label);
  return std::ranges::count(usual_error_labels(), lower) > 0 ? lower : std::string(label);
}

std::string label_in_brackets(std::string_view text) {
  if (text.empty() || text.find_first_of("0123456789.+-") == 0) return "";
  std::string word;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) {
      word += c;
    } else if (!word.empty() && !word.ends_with('_')) {
      word += '_';
    }
  }
  if (word.ends_with('_')) word.pop_back();
  if (word == "fixed") throw InputError("a fixed number has no errors");
  if (!word.empty() && is_digit(word.front())) {
    throw InputError(fmt::format("start the label ({}) with a letter from a to z", text));
  }
  const std::string lower = lower_case(word);
  if (lower == "rel" || lower == "relative")
    throw InputError("write a relative error as ERROR% rel");
  constexpr std::array unit_words{"degree",   "degrees", "radian", "radians", "percent",
                                  "per_cent", "ppm",     "fm",     "mm"};
  if (is_unit(text) || is_unit(word) || lower.starts_with("mev") || lower.starts_with("gev") ||
      lower == "kev" || std::ranges::count(unit_words, lower) > 0) {
    throw InputError(fmt::format("write the unit {} without brackets", text));
  }
  return usual_label(word);
}

}  // namespace recharm
