/// \file
/// The events of a yield fit, in one variable or two.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "lib/base/columns/table_reader.h"
#include "lib/base/numerics/interval.h"

namespace recharm::yields {

/// Each side is an interval, or a point if its ends are equal.
using Cell = std::array<Interval, 2>;

/// An axis with no column is absent: every event spans its whole range.
struct Axis {
  std::string column;
  Interval range{0, 1};

  bool is_present() const { return !column.empty(); }
  double width() const { return range.high - range.low; }
  /// One of `count` equal bins.
  Interval bin(std::size_t index, std::size_t count) const;
  /// For `x` in the range. An edge belongs to the bin above it, and the upper end to the last.
  std::size_t bin_of(double x, std::size_t count) const;
};

using Axes = std::array<Axis, 2>;
using BinCounts = std::array<std::size_t, 2>;

inline Cell whole(const Axes& axes) { return {axes[0].range, axes[1].range}; }
/// `count` bins on each axis that is present, and one on the other.
BinCounts bins_on(const Axes& axes, std::size_t count);

/// Sums over the weights of some events.
struct Weights {
  double sum = 0;
  double magnitudes = 0;
  double squares = 0;

  static Weights of_one(double weight) { return {weight, std::abs(weight), weight * weight}; }
  /// The weight of the events whose count would fluctuate as their sum does.
  double typical() const { return squares / magnitudes; }
  Weights& operator+=(const Weights& more);
};

/// An event, or a bin.
struct Entry {
  Cell cell;
  Weights weights = Weights::of_one(1);
  int line = 0;  ///< Of the event, or of the first in the bin.
};

struct Sample {
  std::string file;
  Axes axes;
  std::vector<Entry> entries;
  bool is_weighted = false;  ///< Some weight is not 1.
  std::size_t outside = 0;   ///< The rows that lie outside the ranges.

  Weights total() const;
};

/// A table, and how it is read.
struct TableReading {
  TableInput table;
  Renames renames;
  // As choose_weight() takes them.
  std::string weight;
  std::string scope;
  std::vector<std::string> cuts;
};

/// The rows of a table that lie in the ranges, with their weights.
/// \throws InputError for a bad table, or if the weights in the ranges have no positive sum
Sample read_sample(const TableReading& reading, const Axes& axes);

/// Whether there is one row at each node of an even grid, which random events never give.
bool forms_grid(const Sample& sample);
/// Whether its weights are whole numbers, of at least five sizes: the contents of a histogram.
bool holds_counts(const Sample& sample);

/// An entry for each bin, empty or not. The second axis runs fastest.
std::vector<Entry> binned(const Sample& sample, const BinCounts& counts);

/// \f$\sum w^2/\sum|w|\f$ for each bin of binned(), from all events of a region round it.
///
/// A bin's own few events would make it small whenever the bin falls short, and all events would
/// miss weights that change with the variables. So the range is cut in two for as long as the two
/// parts differ significantly.
std::vector<double> typical_weights(const Sample& sample, const BinCounts& counts);

/// For messages: "mass = 1.8", or "mass in 1.8:1.9".
std::string describe(const Cell& cell, const Axes& axes);

}  // namespace recharm::yields
