/// \file
/// Rectangular bins over the Dalitz plot, or over the square one.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "lib/amplitudes/kinematics/dalitz_plot.h"
#include "lib/amplitudes/model/identical.h"
#include "lib/base/io/error.h"

namespace recharm {

class DalitzBins {
 public:
  /// Which elements of a DalitzPoint are x and y. With none they are m' and theta'.
  using Axes = std::optional<std::array<std::size_t, 2>>;

  struct Bin {
    std::array<Interval, 2> sides;
    Location place;
  };

  /// They may differ in size, and need not fill a rectangle.
  /// \throws InputError if a bin is empty or two overlap, or if they leave a part of the plot open
  DalitzBins(const Decay& decay, Axes axes, const std::vector<Bin>& bins);

  std::size_t size() const { return areas_.size(); }
  /// The part of a bin that lies in the plot, in GeV^4.
  double area(std::size_t bin) const { return areas_[bin]; }
  /// With the rest of it. The square plot has none.
  double whole_area(std::size_t bin) const { return whole_areas_[bin]; }

  /// Replaces `found` by the bin of an event in each order of its identical daughters, as far as it
  /// has one.
  void find(const Events& events, std::size_t row, std::vector<std::size_t>& found) const;
  std::size_t order_count() const { return orders_.size(); }

 private:
  void find(const DalitzPoint& point, std::vector<std::size_t>& found) const;
  void fill_cells(const std::vector<Bin>& bins);
  void measure_column(std::size_t column);
  double open_share() const;

  DalitzPlot plot_;
  Axes axes_;
  std::vector<DaughterOrder> orders_;
  std::array<std::vector<double>, 2> edges_;  // Of all bins, which so consist of whole cells.
  std::vector<std::optional<std::size_t>> bins_of_cells_;  // Column by column.
  std::vector<double> areas_;
  std::vector<double> whole_areas_;
};

}  // namespace recharm
