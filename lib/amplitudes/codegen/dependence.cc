#include "lib/amplitudes/codegen/dependence.h"

#include <algorithm>
#include <bit>

#include "lib/amplitudes/codegen/table.h"

namespace recharm {

int Dependence::identity(const Real& formula) {
  const Node* const node = formula.node();
  if (node == nullptr) {
    const Key key{{-1, -1, -1}, {}, std::bit_cast<std::uint64_t>(formula.value()), nullptr};
    const auto [found, is_new] = identities_.emplace(key, facts_.size());
    if (is_new) facts_.push_back({formula});
    return found->second;
  }
  if (const auto found = visited_.find(node); found != visited_.end()) return found->second.second;

  std::array<int, 3> arguments{};
  for (std::size_t k = 0; k < argument_count(node->operation); ++k)
    arguments.at(k) = identity(node->arguments.at(k));
  const auto [found, is_new] = identities_.emplace(
      Key{arguments, node->operation, node->index, node->table.get()}, facts_.size());
  const int own = found->second;
  visited_.try_emplace(node, formula, own);
  if (!is_new) return own;

  Facts facts{formula, node->operation == Operation::parameter && free_.contains(node->index),
              node->operation == Operation::input ? own : -1};
  if (node->table) {
    facts.moves = std::ranges::any_of(node->table->parameters(),
                                      [&](std::size_t i) { return free_.contains(i); });
  }
  for (std::size_t k = 0; k < argument_count(node->operation); ++k) {
    const Facts& argument = facts_[arguments.at(k)];
    facts.moves = facts.moves || argument.moves;
    if (argument.gate >= 0 && argument.gate != facts.gate)
      facts.gate = facts.gate < 0 ? argument.gate : own;
  }
  facts_.push_back(std::move(facts));
  return own;
}

std::optional<Real> Dependence::variable_of(const Real& formula) {
  const int gate = facts_of(formula).gate;
  if (gate < 0 || facts_[gate].moves) return std::nullopt;
  return facts_[gate].formula;
}

Real Dependence::replaced(const Real& formula, const Real& part, const Real& replacement) {
  std::unordered_map<int, Real> done{{identity(part), replacement}};
  const auto rewrite = [&](const auto& self, const Real& one) -> Real {
    if (!depends_on_event(one)) return one;
    const int own = identity(one);
    if (const auto found = done.find(own); found != done.end()) return found->second;
    Node node = *one.node();
    for (Real& argument : node.arguments) argument = self(self, argument);
    return done[own] = Real(std::move(node));
  };
  return rewrite(rewrite, formula);
}

}  // namespace recharm
