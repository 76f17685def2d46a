#include "lib/verdicts/relations/found.h"

#include <algorithm>
#include <set>
#include <utility>

#include "lib/base/io/text.h"

namespace recharm::relations {

bool Found::add(NumeralId result, Relation relation) {
  if (relations_.contains(result) || numeral(result).is_bound || relation.term.formula.empty())
    return false;
  if (!std::isfinite(relation.term.low + relation.term.high)) return false;
  if (paper_->ignored.contains(numeral(result).place)) {
    left_[result] = "its line says 'recharm: ignore'";
    return false;
  }
  const std::vector<NumeralId> inputs = inputs_of(relation.term.formula);
  std::set<NumeralId> seen;
  for (std::vector<NumeralId> open = inputs; !open.empty();) {
    const NumeralId id = open.back();
    open.pop_back();
    if (id == result) return false;
    const auto behind = inputs_.find(id);
    if (behind != inputs_.end() && seen.insert(id).second)
      open.insert(open.end(), behind->second.begin(), behind->second.end());
  }
  inputs_[result] = inputs;
  relations_[result] = std::move(relation);
  left_.erase(result);
  return true;
}

void Found::leave(NumeralId result, const std::string& reason) {
  if (!relations_.contains(result)) left_.emplace(result, reason);
}

void Found::withdraw(NumeralId result, const std::string& reason) {
  relations_.erase(result);
  leave(result, reason);
}

Found find_relations(const latex::PaperSource& paper) {
  Found found(paper);
  find_totals(found);
  find_column_rules(found);
  find_in_prose(found);
  find_repeats(found);
  find_scaled_columns(found);
  return found;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [lower = lower_case(text)](std::string_view part) {
    return lower.find(part) != std::string::npos;
  });
}

}  // namespace recharm::relations
