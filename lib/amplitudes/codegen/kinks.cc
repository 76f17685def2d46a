#include "lib/amplitudes/codegen/kinks.h"

namespace recharm {

Real kinked(const Real& exact, const Real& smooth) {
  return recorded({Operation::kinked, {exact, smooth}});
}

Real KinkHolder::rewritten(const Real& formula, bool is_held) {
  if (!dependence_.moves(formula)) return formula;
  const int key = 2 * dependence_.identity(formula) + (is_held ? 1 : 0);
  if (const auto found = done_.find(key); found != done_.end()) return found->second;

  Node node = *formula.node();
  if (node.operation == Operation::parameter) {
    if (!is_held) return formula;
    held_.insert(node.index);
    return values_.at(node.index);
  }
  if (node.operation == Operation::kinked && !is_held) {
    const Real& smooth = node.arguments[1];
    const Real scale = rewritten(node.arguments[0], true) / rewritten(smooth, true);
    return done_[key] = scale * rewritten(smooth, false);
  }
  for (Real& argument : node.arguments) argument = rewritten(argument, is_held);
  return done_[key] = Real(std::move(node));
}

}  // namespace recharm
