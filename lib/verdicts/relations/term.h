/// \file
/// Arithmetic on the ranges that printed digits stand for. It is quick enough to try many formulas,
/// and gives no verdict: the formula that is chosen goes to the judge of all reference files.
#pragma once

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "lib/verdicts/latex/printed.h"

namespace recharm::relations {

using latex::Numeral;
using latex::NumeralId;
using latex::Printed;

struct Term {
  Term() = default;
  /// An exact number.
  Term(double exact, bool is_spelled);
  /// \param is_spelled whether it gets a formula, as all that is made of it then does
  Term(const Numeral& numeral, NumeralId id, bool is_spelled);

  double value = 0;
  double low = 0;
  double high = 0;
  std::string formula;  ///< In which `#7#` is numeral 7.
  int binding = 2;      ///< 0 for a sum, 1 for a product, and 2 for what needs no brackets.
};

using Terms = std::vector<Term>;

Term operator-(const Term& x);
Term operator+(const Term& a, const Term& b);
Term operator-(const Term& a, const Term& b);
Term operator*(const Term& a, const Term& b);
Term operator/(const Term& a, const Term& b);
Term operator*(double factor, const Term& x);
Term times_ten_to(int exponent, const Term& x);
Term abs(const Term& x);
Term sqrt(const Term& x);
/// \f$a/(a + b)\f$, for positive numbers.
Term share(const Term& a, const Term& b);
/// Each needs a term.
Term sum(const Terms& terms);
Term quadrature(const Terms& terms);
Term largest(const Terms& terms);
/// The mean with the weights \f$1/\sigma^2\f$, and its error.
Term weighted_mean(const Terms& values, const Terms& errors);
Term weighted_error(const Terms& errors);
/// The standard deviations of a chi-square, and those of a one-sided probability.
Term chi2_significance(const Term& chi2, int ndf);
Term p_significance(const Term& p);

/// The numerals of a formula, and the formula with a text for each.
std::vector<NumeralId> inputs_of(const std::string& formula);
std::string spelled(const std::string& formula, const std::function<std::string(NumeralId)>& text);

/// How far the printed digits lie outside the range, in units of the last. NaN is infinitely far.
double gap(const Term& term, const Numeral& printed);
inline bool holds(const Term& term, const Numeral& printed) { return gap(term, printed) == 0; }
/// Whether it would hold with one digit changed, or two neighbours exchanged.
bool is_one_digit_off(const Term& term, const Numeral& printed);
/// \f$-\ln\f$ of the chance that a miss of this size is one digit off by accident; 0 if it is not.
double typo_evidence(const Term& term, const Numeral& printed);
/// \f$-\ln\f$ of the chance that it holds by accident, for a number that could lie anywhere within
/// `spread`, or else within its own size.
double evidence(const Term& term, const Numeral& printed, double spread);
inline double evidence(const Term& term, const Numeral& printed) {
  return evidence(term, printed, std::abs(printed.value));
}

}  // namespace recharm::relations
