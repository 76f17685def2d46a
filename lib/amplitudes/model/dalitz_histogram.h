/// \file
/// An efficiency or a background as a histogram over the Dalitz plot. The manual's page on Dalitz
/// plots gives the format.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "lib/amplitudes/events/event_stream.h"
#include "lib/amplitudes/model/dalitz_bins.h"
#include "lib/base/columns/named_columns.h"

namespace recharm {

/// A function of an event that is constant in each bin, and the same in any order of identical
/// daughters. Its scale means nothing.
struct DalitzHistogram {
  std::string file;
  std::shared_ptr<const DalitzBins> bins;
  std::vector<double> values;  ///< Relative to phase space. As they are read, they lie from 0 to 1.
  /// Counts add up over the orders of identical daughters. Of other values the mean is taken
  /// without the zeros, so a folded histogram serves in both cases.
  bool is_counted = false;
  std::vector<std::string> warnings;

  std::vector<double> at(const Events& events) const;
  /// Relative to these events, in place of phase space. It is 0 in a bin that has none.
  DalitzHistogram relative_to(const EventStream& accepted) const;
};

using SharedHistogram = std::shared_ptr<const DalitzHistogram>;

enum class HistogramUse : std::uint8_t { efficiency, background };

/// \throws InputError with file, line and cause, and for a decay that has no Dalitz plot
SharedHistogram read_dalitz_histogram(const TableInput& input, const Decay& decay,
                                      HistogramUse use);

/// What the selection does to the events of a Dalitz plot. Either may be missing.
struct DalitzShapes {
  SharedHistogram efficiency;
  SharedHistogram background;  ///< As it is seen, and so with its own efficiency.

  /// For Events::backgrounds. It is 0 where the efficiency is.
  /// \pre There is a background.
  std::vector<double> backgrounds_at(const Events& events) const;
};

}  // namespace recharm
