/// \file
/// Selects events by the variables of a model.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/model/identical.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// As `m12 from 0.8 to 1`.
std::string to_string(const Cut& cut);

/// The part of the cut's range that the variable can take.
/// \throws InputError that names the cut, for an unknown variable or a range with no phase space
Interval allowed_range(const Model& model, const Cut& cut);

/// Cuts, made ready for many batches of events.
class EventFilter {
 public:
  /// Keeps what lies in every range.
  /// \throws InputError for an unknown variable
  static EventFilter within(const Model& model, const std::vector<Cut>& cuts) {
    return {model, cuts, true};
  }
  /// Keeps what lies in none, in any order of its identical daughters.
  /// \throws InputError as allowed_range() does
  static EventFilter outside(const Model& model, const std::vector<Cut>& vetoes);

  std::vector<std::size_t> rows_of(const Events& events) const;

 private:
  EventFilter(const Model& model, std::vector<Cut> cuts, bool keeps_inside);

  std::vector<Cut> cuts_;
  bool keeps_inside_;
  Program variables_;
  std::vector<DaughterOrder> exchanges_;
};

/// The events that pass the cuts, with their weights and all else that they carry.
/// \throws InputError for an unknown variable
Events within_cuts(const Model& model, Events events, const std::vector<Cut>& cuts);

/// The events that lie in none of the ranges, in any order of their identical daughters.
/// \throws InputError as allowed_range() does
Events outside_vetoes(const Model& model, Events events, const std::vector<Cut>& vetoes);

}  // namespace recharm
