/// \file
/// Completes the chains of a model with the decays that they share.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lib/amplitudes/hadronic/definition.h"

namespace recharm {

/// A chain whose open ends have been replaced.
struct CompletedChain {
  WeightedChain chain;
  std::vector<std::size_t> decays;  ///< Those that it took, among HadronicDefinition::decays.
};

/// The particles at the ends of a chain, in the table's spelling if it has them.
std::vector<std::string> ends_of(DecayChain chain);
bool ends_in(const DecayChain& chain, const std::vector<std::string>& daughters);

/// One chain for each way to replace the open ends of `written`. Those that end in other particles
/// than the model's are left out, unless all do.
/// \throws InputError if the decays lead in a circle, or give too many chains
std::vector<CompletedChain> completions_of(const WeightedChain& written,
                                           const HadronicDefinition& definition);

}  // namespace recharm
