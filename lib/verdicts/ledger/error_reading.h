/// \file
/// Which of the errors that propagate into a result one printed error may stand for.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "lib/verdicts/ledger/rounding_reach.h"

namespace recharm {

/// `stat` for `stat+`.
std::string without_side(std::string_view label);

/// A printed error, read as the propagated errors with its label. One that is printed without a
/// label stands for all together.
struct ErrorReading {
  std::string label;  ///< With its side, if it has one.
  /// The sources without a label that count as its own too.
  std::set<std::string> adopted;

  /// Whether any error of `quantity` belongs to it.
  bool propagates(const Quantity& quantity) const;
  /// For a label with no side, the mean of the two.
  double size(const Quantity& quantity) const;
  /// The least and the largest that it can be, whatever the correlations are between inputs for
  /// which the ledger declares none. The errors of one input are independent of each other, and so
  /// are errors of different labels.
  Interval range(const Quantity& quantity, const Ledger& ledger) const;
};

/// The sources of the errors of `quantity` that have no label.
std::set<std::string> unlabelled_sources(const Quantity& quantity);

/// The reading that comes nearest to `printed` by adopting some of `unlabelled`. Of more than six
/// it adopts all or none.
ErrorReading nearest_reading(const Quantity& quantity, const std::string& label, double printed,
                             const std::set<std::string>& unlabelled);

}  // namespace recharm
