/// \file
/// The one pass over the events that makes an OverlapTable.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "lib/amplitudes/codegen/mesh.h"
#include "lib/amplitudes/events/event_stream.h"
#include "lib/amplitudes/model/separation.h"

namespace recharm {

/// For the pairs of pieces whose curves lie on the same axes: the sum over the events of
/// \f$w \sum_h G_{ah} G_{bh}^*\f$, shared out among the nodes of those axes by Mesh::basis().
struct NodeSums {
  std::vector<std::size_t> axes;  ///< None, one or two.
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  /// A row for each node of the last axis. For each pair, the real and then the imaginary parts
  /// have a column for each node of the axis before. An axis that is missing has one node.
  Columns sums;
};

/// With no sums yet. Nothing if some pair has more than two axes.
std::optional<std::vector<NodeSums>> grouped_pairs(const Separation& separation);

struct Tabulated {
  std::vector<NodeSums> groups;
  double volume = 0;  ///< The sum of the weights.
  Events strays;      ///< Those beyond the range of a mesh. They are in no sum.
};

/// Nothing if the sums or the strays would take too much memory.
/// \pre The events have weights.
std::optional<Tabulated> tabulated(const Separation& separation, std::vector<NodeSums> groups,
                                   const std::vector<Mesh>& meshes, const Model& model,
                                   const EventStream& events);

}  // namespace recharm
