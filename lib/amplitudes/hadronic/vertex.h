/// \file
/// Checks a decay chain against the conservation laws, and chooses its waves.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/hadronic/species.h"

namespace recharm {

struct LineShape;

/// A particle of a chain with its decay, once every law has been checked.
struct Vertex {
  const Species* species = nullptr;
  std::vector<Vertex> daughters;
  int wave = 0;
  std::vector<int> allowed_waves;  ///< Empty unless it has two daughters.

  const LineShape* line_shape = nullptr;  ///< None for the top of the chain and for its ends.
  bool has_barrier = true;
  bool has_barrier_in_width = true;

  bool is_final() const { return daughters.empty(); }
  /// The particles at the ends, in the order written.
  std::vector<const Species*> final_state() const;
};

/// One vertex, as `K*(892)0 -> K+ pi-`.
std::string to_string(const Vertex& vertex);

/// Looks up the particles of a chain, and gives each vertex its line shape and its wave, which is
/// the lowest allowed one unless the chain names another.
///
/// Every vertex must conserve charge and angular momentum, and obey Bose symmetry. All but a weak
/// decay at the top must also conserve parity, C and flavour. Isospin may be broken.
/// \throws InputError that names the law and the choices that it leaves
Vertex resolve_chain(const DecayChain& chain, SpeciesTable& table);

/// The same for a chain whose top is a resonance too, and gets a line shape.
/// \throws InputError as resolve_chain() does
Vertex resolve_resonance(const DecayChain& chain, SpeciesTable& table);

}  // namespace recharm
