#include "lib/base/particles/decay_chain.h"

#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/particles/particle.h"

namespace recharm {
namespace {

void resolve_names(DecayChain& chain) {
  chain.particle = particle(chain.particle).name;
  for (DecayChain& daughter : chain.daughters) resolve_names(daughter);
}

// Each value that the strangeness of the daughters can add up to.
std::set<int> daughters_strangeness(const DecayChain& chain) {
  std::set<int> sums{0};
  for (const DecayChain& daughter : chain.daughters) {
    const Particle& found = particle(daughter.particle);
    std::set<int> own;
    if (found.is_placeholder) {
      if (daughter.daughters.empty()) {
        throw InputError(fmt::format("{} needs its daughters to have a flavour", found.name));
      }
      own = daughters_strangeness(daughter);
    }
    for (const Flavour& flavour : found.flavours) own.insert(flavour.strangeness);
    if (own.empty()) continue;  // A lepton.
    std::set<int> next;
    for (const int sum : sums) {
      for (const int strangeness : own) next.insert(sum + strangeness);
    }
    sums = std::move(next);
  }
  return sums;
}

}  // namespace

DecayChain parse_decay_chain(std::string_view text) {
  DecayChain chain = parse_chain_syntax(text);
  resolve_names(chain);
  return chain;
}

int final_charge(const DecayChain& chain) {
  if (chain.daughters.empty()) return particle(chain.particle).charge;
  int charge = 0;
  for (const DecayChain& daughter : chain.daughters) charge += final_charge(daughter);
  return charge;
}

int cabibbo_suppression(const DecayChain& chain) {
  const Particle& parent = particle(chain.particle);
  const Flavour flavour = parent.flavours.empty() ? Flavour{} : parent.flavours.front();
  std::set<int> changes;
  for (const int sum : daughters_strangeness(chain)) {
    changes.insert(flavour.charm * (sum - flavour.strangeness));
  }
  // c -> s u dbar lowers the strangeness by one, and c -> d u sbar raises it by one.
  const auto least = changes.lower_bound(-1);
  if (flavour.charm == 0 || !parent.decays_weakly || chain.daughters.empty() ||
      least == changes.end() || *least > 1) {
    throw InputError(fmt::format("this decay of {} is no tree decay of charm", chain.particle));
  }
  return *least + 1;
}

}  // namespace recharm
