#include "lib/amplitudes/codegen/dependence.h"

#include <algorithm>
#include <bit>

#include "lib/amplitudes/codegen/table.h"
#include "lib/base/io/transformed.h"

namespace recharm {

int Dependence::identity(const Real& formula) {
  const Node* const node = formula.node();
  if (node == nullptr) {
    const Key key{0, 0, 0, ~std::uint64_t{0}, std::bit_cast<std::uint64_t>(formula.value())};
    const auto [found, is_new] = identities_.try_emplace(key, facts_.size());
    if (is_new) facts_.push_back({formula});
    return found->second;
  }
  if (const auto found = visited_.find(node); found != visited_.end()) return found->second.second;

  Key key{0,           0,
          0,           static_cast<std::uint64_t>(node->operation),
          node->index, std::bit_cast<std::uintptr_t>(node->table.get())};
  for (std::size_t k = 0; k < argument_count(node->operation); ++k)
    key.at(k) = identity(node->arguments.at(k));
  const auto [found, is_new] = identities_.try_emplace(key, facts_.size());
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
    const Facts& argument = facts_[key.at(k)];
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

std::vector<Real> Dependence::staged(const std::vector<Real>& formulas, std::vector<Real>& still) {
  // One step from another quantity is quicker done again than fetched from memory.
  const auto is_cheap = [&](const Node& node) {
    const bool is_plain = node.operation == Operation::add ||
                          node.operation == Operation::subtract ||
                          node.operation == Operation::multiply;
    return is_plain &&
           !(depends_on_event(node.arguments[0]) && depends_on_event(node.arguments[1]));
  };
  std::unordered_map<int, Real> done;
  const auto rewrite = [&](const auto& self, const Real& one) -> Real {
    if (!depends_on_event(one)) return one;
    const int own = identity(one);
    if (const auto found = done.find(own); found != done.end()) return found->second;
    Node node = *one.node();
    if (!moves(one) && !is_cheap(node)) {
      still.push_back(one);
      return done[own] = Real::input(still.size() - 1);
    }
    for (Real& argument : node.arguments) argument = self(self, argument);
    return done[own] = Real(std::move(node));
  };
  return transformed(formulas, [&](const Real& one) { return rewrite(rewrite, one); });
}

}  // namespace recharm
