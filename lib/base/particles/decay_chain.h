/// \file
/// Decay chains: their spelling, their charge and their Cabibbo suppression.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// A particle with all that it decays into.
struct DecayChain {
  std::string particle;
  std::vector<DecayChain> daughters;  ///< In the order written, which fixes signs.
  std::optional<int> wave;            ///< From a tag `S`, `P`, `D`, `F`, `G`, `H` or `I`: 0 to 6.
  std::string line_shape;  ///< Any other word of the tag, as written; empty if there is none.

  bool operator==(const DecayChain&) const = default;
};

/// Reads a chain as AmpGen spells it: `K(1)(1270)+[D;GSpline.EFF]{K*(892)0{K+,pi-},pi+}`.
/// It checks no name, since a model file may define particles of its own.
/// \throws InputError for a malformed chain
DecayChain parse_chain_syntax(std::string_view text);

/// The same for particles of the built-in table. Each name comes back in the table's spelling.
/// \throws InputError for a malformed chain or an unknown particle. It checks no conservation law.
DecayChain parse_decay_chain(std::string_view text);

/// The spelling that parse_chain_syntax() reads back, with no spaces and the wave first in a tag.
/// \throws InputError for a wave that has no letter
std::string to_string(const DecayChain& chain);

/// S, P, D and so on, for 0 to 6.
std::string wave_letter(int orbital);

/// The sum of the charges of the particles at the ends of a chain.
/// \throws InputError for an unknown particle
int final_charge(const DecayChain& chain);

/// The powers of \f$\sin\theta_C\f$ in the amplitude of the first decay of a charmed meson: 0 if it
/// is favoured, 1 if singly and 2 if doubly suppressed. That is \f$1 + C\,\Delta S\f$, from the
/// parent's charm and the change of strangeness. A `K0S0` counts as its less suppressed component,
/// and a placeholder as its daughters.
/// \throws InputError for an unknown particle, a placeholder with no daughters, or a decay that is
///   no tree decay of charm
int cabibbo_suppression(const DecayChain& chain);

}  // namespace recharm
