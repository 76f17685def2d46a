/// \file
/// What formulas depend on, and which of them are the same.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/node.h"
#include "lib/amplitudes/codegen/word_hash.h"

namespace recharm {

/// Studies formulas in which some parameters are free. It visits what they share only once.
class Dependence {
 public:
  explicit Dependence(std::set<std::size_t> free) : free_(std::move(free)) {}

  /// The same number for formulas that are written alike, wherever they were made.
  int identity(const Real& formula);

  /// Whether it depends on a free parameter.
  bool moves(const Real& formula) { return facts_of(formula).moves; }
  bool depends_on_event(const Real& formula) { return facts_of(formula).gate >= 0; }

  /// The one quantity of the event that a formula sees, as a line shape sees its squared mass. It
  /// is the first part of the formula through which every input passes. Nothing if there is no
  /// input, or if that part moves.
  std::optional<Real> variable_of(const Real& formula);

  /// `formula` with `replacement` wherever it has `part`.
  Real replaced(const Real& formula, const Real& part, const Real& replacement);

  /// `formulas` with inputs in the place of their largest parts that depend on the event and do
  /// not move. Those are added to `still`, whose places are the numbers of the inputs.
  std::vector<Real> staged(const std::vector<Real>& formulas, std::vector<Real>& still);

 private:
  struct Facts {
    Real formula;
    bool moves = false;
    int gate = -1;  // The identity of the first part through which every input passes.
  };
  // The arguments, the operation, the index or else the constant, and the table.
  using Key = std::array<std::uint64_t, 6>;

  const Facts& facts_of(const Real& formula) { return facts_[identity(formula)]; }

  std::set<std::size_t> free_;
  std::vector<Facts> facts_;
  std::unordered_map<Key, int, WordHash> identities_;
  // Each formula is kept, so that its address is not used again.
  std::unordered_map<const Node*, std::pair<Real, int>> visited_;
};

}  // namespace recharm
