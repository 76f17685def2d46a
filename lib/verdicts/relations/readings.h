/// \file
/// The ways in which a total may have been made. find_totals() is the way in.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lib/verdicts/relations/found.h"
#include "lib/verdicts/relations/view.h"

namespace recharm::relations {

/// What the label of a line says that it is.
enum class Role : std::uint8_t { part, perhaps_total, total, average };
Role role_of(const std::string& label);
/// Whether it names two samples together, as "e or μ" does. Those often have a fit of their own.
bool names_union(const std::string& label);

enum class Operation : std::uint8_t {
  sum,
  quadrature,
  sum_of_sizes,
  product,
  weighted_mean,
  weighted_by_first,
  mean
};

struct Reading {
  std::vector<std::size_t> lines;
  Operation operation = Operation::sum;
  /// From this line on, only the largest enters.
  std::size_t largest_from = SIZE_MAX;
  /// Whether a signed shift enters only the side of its sign.
  bool is_by_sign = false;
  /// The evidence that it needs, for being one of many. It is 0 for what a reader would try first.
  double penalty = 0;

  /// The lines that say "down" after one that says "up". Only the larger of the two enters.
  std::vector<std::size_t> second_of_pair = {};

  Kind kind() const;
  std::string words(const View& view) const;
};

/// \param earlier the parts of the totals that are already known, by their lines
std::vector<Reading> readings_of(const View& view, std::size_t total,
                                 const std::map<std::size_t, std::vector<std::size_t>>& earlier);

/// One number in the cell of a total.
struct Slot {
  static constexpr int value = -1;
  static constexpr int aside = -2;

  NumeralId id = 0;
  const Cross* cross = nullptr;
  int error = value;  ///< Which error it is, or one of those two.
  int side = 0;       ///< 1 or -1 for one side of an asymmetric number.
  int exponent = 0;
};

/// What the lines of a reading hold for a slot, in its units.
Terms parts_of(const Found& found, const Reading& reading, const Slot& slot, bool is_spelled);
/// Nothing if there are too few parts.
std::optional<Term> total_of(const Found& found, const Reading& reading, const Slot& slot,
                             bool is_spelled);

}  // namespace recharm::relations
