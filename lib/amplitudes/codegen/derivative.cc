#include "lib/amplitudes/codegen/derivative.h"

#include <stdexcept>

#include "lib/amplitudes/codegen/table.h"

namespace recharm {
namespace {

Real choice(const Real& condition, const Real& then, const Real& otherwise) {
  return then.equals(0) && otherwise.equals(0) ? 0 : if_positive(condition, then, otherwise);
}

}  // namespace

Real Differentiation::operator()(const Real& formula) {
  if (formula.is_constant()) return 0;
  if (const auto found = done_.find(formula.node()); found != done_.end()) {
    return found->second.second;
  }
  Real slope = of_operation(formula);
  done_.try_emplace(formula.node(), formula, slope);
  return slope;
}

Real Differentiation::of_look_up(const Table& table, const Real& x) {
  const Real along = choice(x - table.grid().range.low, (*this)(x)*look_up(table.slope(), x), 0);
  return table.parameters().contains(parameter_) ? along + look_up(table.slope_by(parameter_), x)
                                                 : along;
}

Real Differentiation::of_operation(const Real& formula) {
  const Node& node = *formula.node();
  if (node.operation == Operation::parameter) return node.index == parameter_ ? 1 : 0;
  const auto& [a, b, c] = node.arguments;
  if (node.operation == Operation::look_up) return of_look_up(*node.table, a);
  if (node.operation == Operation::kinked) return (*this)(a);
  const Real da = (*this)(a);
  const Real db = (*this)(b);
  const Real dc = (*this)(c);
  if (da.equals(0) && db.equals(0) && dc.equals(0)) return 0;

  // clang-format off
  switch (node.operation) {
    case Operation::absolute: return choice(a, da, -da);
    // A momentum that is held at 0 below its threshold would give 0/0.
    case Operation::square_root: return choice(a, da / (2 * formula), 0);
    case Operation::logarithm: return da / a;
    case Operation::exponential: return da * formula;
    case Operation::sine: return da * cos(a);
    case Operation::cosine: return -da * sin(a);
    case Operation::arctangent: return da / (1 + square(a));
    case Operation::add: return da + db;
    case Operation::subtract: return da - db;
    case Operation::multiply: return da * b + a * db;
    case Operation::divide: return (da - formula * db) / b;
    case Operation::minimum: return choice(a - b, db, da);
    case Operation::maximum: return choice(a - b, da, db);
    case Operation::if_positive: return choice(a, db, dc);
    // clang-format on
    default:
      throw std::logic_error("a formula has an operation that only a Program makes");
  }
}

}  // namespace recharm
