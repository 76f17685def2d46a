/// \file
/// The built-in particle table, whose data stand in `reference_values/particles.yaml`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// The flavour quantum numbers of a meson, which follow from its quark content.
struct Flavour {
  std::string multiplet;  ///< The name of the table's member with the highest charge.
  int twice_isospin = 0;
  int twice_isospin_z = 0;
  int strangeness = 0;
  int charm = 0;
  int beauty = 0;

  /// By the Gell-Mann-Nishijima relation, \f$Q = I_3 + (S + C + B)/2\f$.
  int charge() const { return (twice_isospin_z + strangeness + charm + beauty) / 2; }
};

/// A meson, a lepton, or a placeholder that gives a non-resonant system its spin and parity.
struct Particle {
  std::string name;          ///< As AmpGen spells it: `pi+`, `K*(892)bar0`, `K(1)(1270)bar-`.
  std::string antiparticle;  ///< Its own name if it is its own.
  int charge = 0;
  int twice_spin = 0;
  int parity = 0;    ///< +1 or -1; 0 for a lepton.
  int c_parity = 0;  ///< 0 if it is no eigenstate of C, or a placeholder.
  double mass = 0;   ///< In GeV; 0 for a placeholder.
  double width = 0;  ///< In GeV; 0 if the PDG gives none.
  bool is_placeholder = false;
  bool is_antiparticle = false;  ///< The member of a pair with the negative PDG code: `D-`, `e+`.
  bool decays_weakly = false;    ///< K, D, Ds and B mesons, charged pions, and all leptons.
  /// One; two of equal weight for `K0S0` and `K0L0`; none for leptons and placeholders, which
  /// match any flavour.
  std::vector<Flavour> flavours;
  std::string source;  ///< Of its mass and width.
};

/// nullptr if the name is unknown. Other usual spellings find the same particle: `K*(892)-`,
/// `D~0`, `K(S)0`, `f(0)(600)0`, and a neutral name without its `0`.
const Particle* find_particle(std::string_view name);

/// The same for a name that must be known.
/// \throws InputError that gives the nearest name
const Particle& particle(std::string_view name);

/// The message for a name that is not known, with the names that may be meant.
/// \param more names beside those of the table
std::string unknown_particle(std::string_view name, const std::vector<std::string>& more = {});

/// All names in the order of the table, each antiparticle after its particle; no aliases.
std::vector<std::string> particle_names();

/// Where the masses and widths come from, such as "PDG 2024".
std::string_view particle_table_edition();

}  // namespace recharm
