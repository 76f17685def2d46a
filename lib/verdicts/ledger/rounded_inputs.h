/// \file
/// A calculation as a function of the digits that its inputs hide. rounding_reach() is the way in.
#pragma once

#include <utility>
#include <vector>

#include "lib/verdicts/ledger/evaluation.h"

namespace recharm {

/// A place within the rounding of each group of inputs, from -1 at the low end to 1 at the high one.
/// At 0 the inputs are as printed.
using RoundingPoint = std::vector<double>;

/// Each input is a group of its own, unless that would take too long:
///
/// - A cell that reads its own row and over 32 inputs in all moves the other rows together, by
///   column and sign. Each row of its table does the same, as in `x / sum(t.*.x)`.
/// - Over 200 inputs move in 64 mixed groups.
///
/// Both are exact if the inputs of a group pull one way, as they do in a sum.
class RoundedInputs {
 public:
  /// \param subject the entry that the calculation is held against
  RoundedInputs(const Ledger& ledger, const Entry& subject, const Calculation& calculation,
                const Trace& trace);

  std::size_t size() const { return groups_.size(); }
  /// How many inputs a run reads.
  std::size_t cost() const { return cost_; }
  /// The only input of a group, or nullptr.
  const Field* lone_field(std::size_t group) const {
    return groups_[group].size() == 1 ? &groups_[group].front().first : nullptr;
  }

  /// NaN outside the formula's domain.
  Quantity at(const RoundingPoint& point) const;
  /// The same, but a point outside the domain is drawn back to its edge.
  Quantity towards(RoundingPoint& point) const;

 private:
  using Group = std::vector<std::pair<Field, InputRange>>;

  void group_by_column(const Entry& subject);
  void group_by_chance();

  const Ledger* ledger_;
  const Calculation* calculation_;
  std::vector<Group> groups_;
  std::size_t cost_;
};

/// The point that lies `share` of the way from one to the other.
RoundingPoint point_between(const RoundingPoint& from, const RoundingPoint& to, double share);

}  // namespace recharm
