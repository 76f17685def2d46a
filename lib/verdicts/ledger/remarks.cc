#include "lib/verdicts/ledger/remarks.h"

#include <array>

namespace recharm {

const std::vector<std::string>& finding_kind_names() {
  static const std::vector<std::string> names{"number", "equation", "statement", "typography"};
  return names;
}

std::string_view to_string(FindingKind kind) {
  return finding_kind_names().at(static_cast<std::size_t>(kind));
}

const std::vector<std::string>& consequence_names() {
  static const std::vector<std::string> names{"result", "error", "detail", "none"};
  return names;
}

const std::vector<std::string>& certainty_names() {
  static const std::vector<std::string> names{"certain", "likely", "open"};
  return names;
}

std::string_view to_string(Consequence consequence) {
  return consequence_names().at(static_cast<std::size_t>(consequence));
}

std::string_view to_string(Certainty certainty) {
  return certainty_names().at(static_cast<std::size_t>(certainty));
}

std::string_view in_words(Certainty certainty) {
  constexpr std::array sentences{"Certain: it follows from the paper's own numbers and words.",
                                 "Likely: it also needs a reading or an assumption of ours.",
                                 "Open: the disagreement is there, but its cause may lie with us."};
  return sentences.at(static_cast<std::size_t>(certainty));
}

}  // namespace recharm
