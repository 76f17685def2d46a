#include "lib/amplitudes/codegen/steps.h"

#include <algorithm>
#include <bit>
#include <map>
#include <stdexcept>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "lib/amplitudes/codegen/table.h"

namespace recharm {
namespace {

// A sign is carried along until a step can absorb it, so that a - b and b - a are one step.
struct Signed {
  Operand operand;
  bool negated = false;

  bool is_constant() const { return operand.is_constant(); }
  bool equals(double constant) const { return is_constant() && operand.constant == constant; }
  Signed negated_if(bool flip) const {
    if (is_constant()) return {{.constant = flip ? -operand.constant : operand.constant}};
    return {operand, negated != flip};
  }
};

Signed constant(double value) { return {{.constant = value}}; }

class Merger {
 public:
  Merger(std::span<const double> parameters, const std::set<std::size_t>& varying)
      : parameters_(parameters), varying_(&varying) {}

  Operand result_of(const Real& formula) { return plain(visit(formula)); }
  std::vector<Step> take_steps() { return std::move(steps_); }

 private:
  Signed visit(const Real& formula) {
    if (formula.is_constant()) return constant(formula.value());
    if (const auto found = visited_.find(formula.node()); found != visited_.end()) {
      return found->second;
    }
    const Signed result = translate(*formula.node());
    visited_.emplace(formula.node(), result);
    return result;
  }

  Signed translate(const Node& node) {
    if (node.operation == Operation::input) return {emit({.index = node.index})};
    if (node.operation == Operation::parameter) {
      if (varying_->contains(node.index)) return {emit({node.operation, {}, node.index})};
      return constant(parameter_among(parameters_, node.index));
    }
    const Signed a = visit(node.arguments[0]);
    if (node.operation == Operation::kinked) return a;
    if (node.operation == Operation::look_up) return looked_up(*node.table, a);
    const Signed b = visit(node.arguments[1]);
    const Signed c = visit(node.arguments[2]);
    if (a.is_constant() && b.is_constant() && c.is_constant()) {
      return constant(
          calculate(node.operation, a.operand.constant, b.operand.constant, c.operand.constant));
    }
    switch (node.operation) {
      case Operation::add:
        return sum(a, b);
      case Operation::subtract:
        return sum(a, b.negated_if(true));
      case Operation::multiply:
        return product(a, b);
      case Operation::divide:
        // Division is slow, and many quotients share a denominator.
        return product(a, reciprocal(b));
      default:
        return {emit({node.operation, {plain(a), plain(b), plain(c)}})};
    }
  }

  Signed looked_up(const Table& table, const Signed& x) {
    const auto varies = [&](std::size_t i) { return varying_->contains(i); };
    if (x.is_constant() && std::ranges::none_of(table.parameters(), varies))
      return constant((*table.at(parameters_))(x.operand.constant));
    return {emit({Operation::look_up, {plain(x)}, 0, &table})};
  }

  Signed sum(Signed a, Signed b) {
    if (a.operand.step < b.operand.step) std::swap(a, b);
    if (b.equals(0)) return a;
    b = b.negated_if(a.negated);
    return {emit({b.negated ? Operation::subtract : Operation::add, {a.operand, b.operand}}),
            a.negated};
  }

  Signed product(Signed a, Signed b) {
    if (a.operand.step < b.operand.step) std::swap(a, b);
    if (b.equals(0)) return b;
    if (b.is_constant() && b.operand.constant < 0) {
      a = a.negated_if(true);
      b = b.negated_if(true);
    }
    if (b.equals(1)) return a;
    return {emit({Operation::multiply, {a.operand, b.operand}}), a.negated != b.negated};
  }

  Signed reciprocal(const Signed& x) {
    if (x.is_constant()) return constant(1 / x.operand.constant);
    return {emit({Operation::divide, {Operand{.constant = 1}, x.operand}}), x.negated};
  }

  Operand plain(const Signed& x) {
    if (!x.negated) return x.operand;
    return emit({Operation::multiply, {x.operand, Operand{.constant = -1}}});
  }

  using OperandKey = std::pair<int, std::uint64_t>;
  using Key = std::tuple<OperandKey, OperandKey, OperandKey, Operation, std::size_t, const Table*>;

  Operand emit(Step step) {
    step.is_uniform = step.operation != Operation::input &&
                      std::ranges::all_of(step.operands, [&](const Operand& operand) {
                        return operand.is_constant() || steps_[operand.step].is_uniform;
                      });
    const auto key = [&](std::size_t i) {
      const Operand& operand = step.operands.at(i);
      return OperandKey{operand.step, std::bit_cast<std::uint64_t>(operand.constant)};
    };
    const auto [place, is_new] =
        emitted_.emplace(Key{key(0), key(1), key(2), step.operation, step.index, step.table},
                         static_cast<int>(steps_.size()));
    if (is_new) steps_.push_back(step);
    return {place->second};
  }

  std::span<const double> parameters_;
  const std::set<std::size_t>* varying_;
  std::vector<Step> steps_;
  std::unordered_map<const Node*, Signed> visited_;
  std::map<Key, int> emitted_;
};

// How often the results need each step, directly or not.
std::vector<int> count_uses(const Steps& list) {
  std::vector<int> uses(list.steps.size());
  const auto use = [&](const Operand& operand) {
    if (!operand.is_constant()) ++uses[operand.step];
  };
  std::ranges::for_each(list.results, use);
  for (std::size_t i = uses.size(); i-- > 0;) {
    if (uses[i] > 0) std::ranges::for_each(list.steps[i].operands, use);
  }
  return uses;
}

void fuse_products(Steps& list) {
  const std::vector<int> uses = count_uses(list);
  for (Step& step : list.steps) {
    const bool is_sum = step.operation == Operation::add;
    if (!is_sum && step.operation != Operation::subtract) continue;
    for (const std::size_t side : {0, 1}) {
      const Operand term = step.operands.at(side);
      if (term.is_constant() || uses[term.step] != 1) continue;
      const Step& product = list.steps[term.step];
      if (product.operation != Operation::multiply || product.is_uniform) continue;
      const Operation difference =
          side == 0 ? Operation::multiply_subtract : Operation::subtract_product;
      step = {is_sum ? Operation::multiply_add : difference,
              {product.operands[0], product.operands[1], step.operands.at(1 - side)}};
      break;
    }
  }
}

void drop_unused(Steps& list) {
  const std::vector<int> uses = count_uses(list);
  std::vector<int> moved_to(uses.size());
  const auto follow = [&](Operand& operand) {
    if (!operand.is_constant()) operand.step = moved_to[operand.step];
  };
  std::vector<Step> kept;
  for (std::size_t i = 0; i < uses.size(); ++i) {
    if (uses[i] == 0) continue;
    moved_to[i] = static_cast<int>(kept.size());
    std::ranges::for_each(kept.emplace_back(list.steps[i]).operands, follow);
  }
  std::ranges::for_each(list.results, follow);
  list.steps = std::move(kept);
}

}  // namespace

Steps to_steps(const std::vector<Real>& formulas, std::span<const double> parameters,
               const std::set<std::size_t>& varying) {
  Merger merger(parameters, varying);
  Steps list;
  list.results.reserve(formulas.size());
  for (const Real& formula : formulas) list.results.push_back(merger.result_of(formula));
  list.steps = merger.take_steps();
  fuse_products(list);
  drop_unused(list);
  return list;
}

}  // namespace recharm
