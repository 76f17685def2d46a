/// \file
/// The events and weights that enter a likelihood.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lib/amplitudes/files/fit_sections.h"
#include "lib/amplitudes/likelihood/accepted_events.h"
#include "lib/base/io/error.h"

namespace recharm {

/// The events of a Sample as they enter its likelihood: those of the data outside the vetoes, then
/// those that are subtracted. Each has a weight.
struct FittedEvents {
  /// \param accepted what the background's density is normalised over
  /// \throws InputError if no event or no weight is left, or the background is not fully given
  FittedEvents(const Sample& sample, const AcceptedEvents& accepted);
  FittedEvents() = default;

  /// Their weights are the next member. If they are the data as given, those are not copied.
  std::shared_ptr<const Events> events;
  std::vector<double> weights;
  std::size_t data_size = 0;
  std::size_t floor_size = 0;    ///< Of the last events, which with_floor() adds.
  double floor = 0;              ///< Their part of `background`.
  bool has_whole_floor = false;  ///< Whether they are all the accepted events, and no pick of them.
  /// The share of the signal in their density. It is 1 where the background is subtracted.
  double purity = 1;
  /// The background's term in the density of each event.
  std::vector<double> background;
  /// Whether the weights differ, so that the Hessian alone gives wrong errors.
  bool is_weighted = false;
  /// Whether the weight that is subtracted is a fixed share of the data's.
  bool is_tied = false;
  /// The factor on the weights that makes their sum the effective number of events.
  double scale = 1;
  std::vector<std::string> warnings;

  /// Sets `events` and `weights`.
  void take(Events given);
  std::size_t size() const { return weights.size(); }
  double total_weight() const;
  /// The file and the line of an event.
  Location place_of(std::size_t event) const;

 private:
  void subtract(const Sample& sample, Events& all);
  void mix(const Sample& sample, const AcceptedEvents& accepted, Events& all);

  std::string data_file_;
  std::string background_file_;
};

/// Wherever an amplitude can be steered to vanish at an event of negative weight,
/// \f$\sum w \ln p\f$ rises without bound, and a fit falls into such a hole. So as much flat
/// background as is subtracted is put back: as events that are picked from `accepted`, and as a flat
/// term in the density. That then has a floor, and the fit stays consistent.
/// \return nothing if no weight is negative
std::optional<FittedEvents> with_floor(const FittedEvents& fitted, const AcceptedEvents& accepted);

/// An event that counts twice makes the errors of a fit too small.
/// \throws InputError if more than a hundredth of either sample is in the other too
void expect_other_events(const NamedEvents& data, const NamedEvents& earlier);

/// How many events repeat an earlier one.
std::size_t repeated_in(const Events& events);

}  // namespace recharm
