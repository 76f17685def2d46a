/// \file
/// How an analysis reads its numbers.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/base/io/transformed.h"
#include "lib/base/numbers/quantity.h"

namespace recharm {

/// The only way for a number to reach an analysis. Every read is recorded, which is how the
/// ledger knows a result's inputs, derives its tolerance, and refuses a result that reads the
/// digits it is to reproduce.
///
/// A name without a slash belongs to the analysis's own paper. Numbers are in GeV, radians,
/// seconds and plain fractions. An unknown name throws an InputError that gives the nearest.
class Inputs {
 public:
  virtual ~Inputs() = default;

  /// An entry as printed, with its errors. A limit with a confidence level gives its bound. A
  /// table's cell `< 0.01` gives 0, and the tolerance covers all up to the bound.
  virtual Quantity printed(std::string_view name) const = 0;
  /// The printed central value alone.
  virtual double printed_value(std::string_view name) const = 0;
  /// One printed error alone.
  virtual double printed_error(std::string_view name, std::string_view label) const = 0;
  /// The recomputed central value less the printed one, which no what-if is passed on to.
  virtual double miss(std::string_view name) const = 0;
  /// Half a unit of the last printed digit.
  virtual double rounding(std::string_view name) const = 0;

  /// An entry as its own analysis computes it: unrounded, and correlated with its inputs.
  virtual Quantity recomputed(std::string_view name) const = 0;
  /// The recomputed central value alone. An entry's error may use that of the same entry.
  virtual double recomputed_value(std::string_view name) const = 0;

  std::vector<Quantity> printed(const std::vector<std::string>& names) const {
    return transformed(names, [this](std::string_view name) { return printed(name); });
  }
};

/// Computes one number. It is run many times, with its inputs moved within their rounding, so
/// it must depend on nothing else.
using Recipe = std::function<Quantity(const Inputs&)>;

}  // namespace recharm
