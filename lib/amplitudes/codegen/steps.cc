#include "lib/amplitudes/codegen/steps.h"

#include <algorithm>
#include <bit>
#include <memory_resource>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "lib/amplitudes/codegen/table.h"
#include "lib/amplitudes/codegen/word_hash.h"
#include "lib/base/io/transformed.h"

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
  Merger(std::span<const double> parameters, const std::set<std::size_t>& varying,
         std::span<const double> event = {})
      : parameters_(parameters), varying_(&varying), event_(event) {}

  Operand result_of(const Real& formula) { return plain(visit(formula)); }
  std::vector<Step> take_steps() { return std::move(steps_); }

 private:
  Signed visit(const Real& formula) {
    if (formula.is_constant()) return constant(formula.value());
    const auto [place, is_new] = visited_.try_emplace(formula.node());
    Signed& result = place->second;  // Unlike the iterator, it outlives a rehash.
    if (is_new) result = translate(*formula.node());
    return result;
  }

  Signed translate(const Node& node) {
    if (node.operation == Operation::input) {
      return event_.empty() ? Signed{emit({.index = node.index})}
                            : constant(parameter_among(event_, node.index));
    }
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

  using Key = std::array<std::uint64_t, 5>;

  Operand emit(Step step) {
    step.is_uniform = step.operation != Operation::input &&
                      std::ranges::all_of(step.operands, [&](const Operand& operand) {
                        return operand.is_constant() || steps_[operand.step].is_uniform;
                      });
    // The three operands, what is done with them, and the table.
    Key key{0, 0, 0, step.index << 8U | static_cast<std::uint64_t>(step.operation),
            std::bit_cast<std::uintptr_t>(step.table)};
    for (std::size_t i = 0; i < step.operands.size(); ++i) {
      const Operand& operand = step.operands.at(i);
      key.at(i) =
          operand.is_constant() ? std::bit_cast<std::uint64_t>(operand.constant) : operand.step;
      key[3] = key[3] << 1U | static_cast<std::uint64_t>(operand.is_constant());
    }
    const auto [place, is_new] = emitted_.try_emplace(key, static_cast<int>(steps_.size()));
    if (is_new) steps_.push_back(step);
    return {place->second};
  }

  std::span<const double> parameters_;
  const std::set<std::size_t>* varying_;
  std::span<const double> event_;
  std::vector<Step> steps_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<const Node*, Signed> visited_{1024, &memory_};
  std::pmr::unordered_map<Key, int, WordHash> emitted_{1024, &memory_};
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

std::vector<double> values_at_event(const std::vector<Real>& formulas,
                                    std::span<const double> parameters,
                                    std::span<const double> event) {
  const std::set<std::size_t> none;
  Merger merger(parameters, none, event);
  return transformed(formulas, [&](const Real& one) { return merger.result_of(one).constant; });
}

}  // namespace recharm
