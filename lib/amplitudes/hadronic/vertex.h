/// \file
/// Checks a decay chain against the conservation laws, and chooses its waves and line shapes.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/dynamics/line_shape.h"
#include "lib/amplitudes/hadronic/species.h"

namespace recharm {

/// A particle of a chain with its decay, once every law has been checked.
struct Vertex {
  const Species* species = nullptr;
  std::vector<Vertex> daughters;
  int wave = 0;
  std::vector<int> allowed_waves;  ///< Empty unless it has two daughters.

  const LineShape* line_shape = nullptr;  ///< None for the top of the chain and for its ends.
  bool has_barrier = true;
  bool has_barrier_in_width = true;
  std::string part;  ///< Of a line shape that has parts.

  bool is_final() const { return daughters.empty(); }
  /// The particles at the ends, in the order written.
  std::vector<const Species*> final_state() const;
};

/// One vertex, as `K*(892)0 -> K+ pi-`.
std::string to_string(const Vertex& vertex);

/// A resonance at the top gets a line shape too.
enum class ChainTop : std::uint8_t { parent, resonance };

/// Looks up the particles of a chain, and gives each vertex its line shape and its wave, which is
/// the lowest allowed one unless the chain names another.
///
/// Every vertex must conserve charge and angular momentum, and obey Bose symmetry. All but a weak
/// decay at the top must also conserve parity, C and flavour. Isospin may be broken.
/// \throws InputError that names the law and the choices that it leaves, or what a line shape needs
Vertex resolve_chain(const DecayChain& chain, SpeciesTable& table, ChainTop top = ChainTop::parent);

/// A number of the vertex's particle: the model's, else the default of the line shape, else that of
/// the particle table. `radius` is the default for that key.
Setting constant_of(const Vertex& vertex, std::string_view key, const Setting& radius = {});

}  // namespace recharm
