/// \file
/// Formulas with a kink that lies at other values of the parameters in each event. A sum over events
/// then has as many kinks as events, and no derivative that a fit could follow.
#pragma once

#include <cstddef>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/codegen/dependence.h"

namespace recharm {

/// It is `exact` wherever it is evaluated.
/// \param smooth is positive, has no kink, and is close to `exact` away from the kink
Real kinked(const Real& exact, const Real& smooth);

/// Rewrites formulas so that their kinks stay where some values of the parameters put them.
///
/// With those values \f$\theta_0\f$, each kinked() that has a free parameter becomes
/// \f$e(\theta_0)\,s(\theta)/s(\theta_0)\f$. That is exact at \f$\theta_0\f$, and smooth.
class KinkHolder {
 public:
  KinkHolder(std::set<std::size_t> free, std::vector<double> values)
      : dependence_(std::move(free)), values_(std::move(values)) {}

  Real operator()(const Real& formula) { return rewritten(formula, false); }
  Complex operator()(const Complex& z) { return {(*this)(z.re), (*this)(z.im)}; }

  /// The parameters that have been held in any formula so far.
  const std::set<std::size_t>& held() const { return held_; }

 private:
  Real rewritten(const Real& formula, bool is_held);

  Dependence dependence_;
  std::vector<double> values_;
  std::set<std::size_t> held_;
  std::unordered_map<int, Real> done_;  // By twice the identity, plus 1 if held.
};

}  // namespace recharm
