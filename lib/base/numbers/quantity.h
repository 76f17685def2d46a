/// \file
/// Numbers with errors, and their propagation.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/numerics/estimate.h"

namespace recharm {

/// The label of an error that is printed without one.
inline constexpr std::string_view total_label = "total";

/// The two sides of an error, both positive.
struct Uncertainty {
  double plus = 0;
  double minus = 0;

  double mean() const { return (plus + minus) / 2; }
  double larger() const { return plus > minus ? plus : minus; }
  /// Sums in quadrature can leave the sides of a symmetric error different in their last digits.
  bool is_asymmetric() const { return larger() - mean() > 5e-10 * larger(); }
};

struct LabelledError {
  std::string label;
  Uncertainty size;
};

/// How far a quantity moves when one independent source of error moves by one standard deviation.
struct ErrorTerm {
  std::string source;  ///< Terms with one source are fully correlated, in any two quantities.
  std::string label;   ///< The kind of error: "stat", "syst", "input", ...
  double up = 0;       ///< The signed shift when the source moves up.
  double down = 0;     ///< The signed shift when it moves down: -up for a symmetric error.
};

/// A number that remembers where its errors come from.
///
/// Arithmetic propagates each source to first order, \f$\delta f = \sum_i f_i\,\delta x_i\f$, so
/// correlations follow by themselves: `x - x` has no error, and a normalisation cancels in a
/// ratio. Sources add in quadrature, each side of an asymmetric error on its own, and labels stay
/// apart. Values are in GeV, radians, seconds and plain fractions.
class Quantity {
 public:
  /// An exact number.
  Quantity(double value = 0) : value_(value) {}
  /// The result of an integral. Its error is no uncertainty: it is carried apart.
  Quantity(Estimate estimate) : value_(estimate.value), numerical_error_(estimate.error) {}

  /// This quantity with one more error, independent of all that have another source or label.
  Quantity with_error(std::string_view source, std::string_view label, Uncertainty size) const;

  double value() const { return value_; }
  /// All errors together.
  Uncertainty error() const;
  /// The errors with one label; zero if there are none.
  Uncertainty error(std::string_view label) const;
  /// The labels of its errors, each once.
  std::vector<std::string> labels() const;
  const std::vector<ErrorTerm>& terms() const { return terms_; }
  /// The error of the integrals behind the value, added up linearly.
  double numerical_error() const { return numerical_error_; }

  /// The same without the errors of one label.
  Quantity without(std::string_view label) const;
  /// The same with all errors under one label. Correlations are kept.
  Quantity labelled(std::string_view label) const;
  /// The same with each asymmetric error replaced by its larger side.
  Quantity symmetrised_to_larger() const;

  /// Adds the errors of `argument`, times the derivative of this value with respect to it.
  Quantity& follow(const Quantity& argument, double derivative);
  /// The same for each of many arguments, in a time that is not quadratic in their number.
  Quantity& follow(const std::vector<Quantity>& arguments, const std::vector<double>& derivatives);

 private:
  double value_ = 0;
  double numerical_error_ = 0;
  std::vector<ErrorTerm> terms_;  // Sorted by source, then label.
};

Quantity operator-(const Quantity& x);
Quantity operator+(const Quantity& a, const Quantity& b);
Quantity operator-(const Quantity& a, const Quantity& b);
Quantity operator*(const Quantity& a, const Quantity& b);
Quantity operator/(const Quantity& a, const Quantity& b);

Quantity abs(const Quantity& x);
Quantity sqrt(const Quantity& x);
Quantity pow(const Quantity& x, double exponent);
Quantity exp(const Quantity& x);
Quantity log(const Quantity& x);
Quantity log10(const Quantity& x);
Quantity sin(const Quantity& x);
Quantity cos(const Quantity& x);

/// Its error of each label: `stat`, then `syst`, then the others. Beside others, `total` becomes
/// `unlabelled`, which is what it then means.
std::vector<LabelledError> errors_by_label(const Quantity& quantity);

/// What one source adds to the error of a quantity.
struct ErrorShare {
  std::string source;
  std::string label;
  double size = 0;   ///< The mean of its two sides.
  double share = 0;  ///< Of the variance. The shares of a quantity add up to 1.
};

/// The sources that move `quantity`, largest first.
/// One of size \f$\delta_i\f$ has the share \f$\delta_i^2/\sum_j \delta_j^2\f$.
std::vector<ErrorShare> error_budget(const Quantity& quantity);

Quantity sum(const std::vector<Quantity>& terms);
/// \f$\sqrt{\sum_i x_i^2}\f$: the total of a budget of independent errors.
Quantity quadrature_sum(const std::vector<Quantity>& terms);

/// \f$\rho = \sum_s a_s b_s/\sqrt{\sum_s a_s^2 \sum_s b_s^2}\f$, from the signed shifts that each
/// source s gives them. It is 0 if either has no error. An asymmetric error enters with the mean of
/// its sides.
double correlation(const Quantity& a, const Quantity& b);

/// Propagates errors through code that works on plain numbers, such as an integral, by central
/// differences. The step is a thousandth of an argument's error, or its numerical error if that is
/// larger.
Quantity propagate(const std::function<Estimate(const std::vector<double>&)>& function,
                   const std::vector<Quantity>& arguments);

}  // namespace recharm
