#include "lib/amplitudes/hadronic/cascades.h"

#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "lib/base/io/transformed.h"
#include "lib/base/particles/particle.h"

namespace recharm {
namespace {

constexpr std::size_t most_completions = 1000;

std::string table_spelling(const std::string& name) {
  const Particle* known = find_particle(name);
  return known == nullptr ? name : known->name;
}

std::vector<DecayChain*> chain_ends(DecayChain& chain) {
  if (chain.daughters.empty()) return {&chain};
  std::vector<DecayChain*> ends;
  for (DecayChain& daughter : chain.daughters)
    std::ranges::copy(chain_ends(daughter), std::back_inserter(ends));
  return ends;
}

void complete_from(std::size_t first_end, CompletedChain chain,
                   const std::vector<AmplitudeDefinition>& decays,
                   std::vector<CompletedChain>& all) {
  // More than a decay into five bodies can take.
  constexpr std::size_t most_decays = 8;
  if (chain.decays.size() > most_decays) {
    throw InputError(decays[chain.decays.back()].location,
                     "the decays of this cascade lead in a circle");
  }
  const std::vector<DecayChain*> ends = chain_ends(chain.chain.chain);
  for (std::size_t end = first_end; end < ends.size(); ++end) {
    const std::string name = table_spelling(ends[end]->particle);
    bool is_open = false;
    for (std::size_t index = 0; index < decays.size(); ++index) {
      if (table_spelling(decays[index].open_end) != name) continue;
      is_open = true;
      for (const WeightedChain& inner : decays[index].chains) {
        CompletedChain next = chain;
        *chain_ends(next.chain.chain)[end] = inner.chain;
        next.chain.factor *= inner.factor;
        next.chain.location = inner.location;
        next.decays.push_back(index);
        complete_from(end, std::move(next), decays, all);
      }
    }
    if (is_open) return;
  }
  if (all.size() == most_completions)
    throw InputError(fmt::format("the cascade passes the limit of {} chains", most_completions));
  all.push_back(std::move(chain));
}

}  // namespace

std::vector<std::string> ends_of(DecayChain chain) {
  return transformed(chain_ends(chain),
                     [](const DecayChain* end) { return table_spelling(end->particle); });
}

bool ends_in(const DecayChain& chain, const std::vector<std::string>& daughters) {
  return std::ranges::is_permutation(ends_of(chain), transformed(daughters, table_spelling));
}

std::vector<CompletedChain> completions_of(const WeightedChain& written,
                                           const HadronicDefinition& definition) {
  if (definition.decays.empty()) return {{written}};
  std::vector<CompletedChain> all;
  at(written.location, [&] { complete_from(0, {written}, definition.decays, all); });
  const auto ends_otherwise = [&](const CompletedChain& one) {
    return !ends_in(one.chain.chain, definition.daughters);
  };
  if (!std::ranges::all_of(all, ends_otherwise)) std::erase_if(all, ends_otherwise);
  return all;
}

}  // namespace recharm
