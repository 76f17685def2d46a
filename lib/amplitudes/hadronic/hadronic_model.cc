#include "lib/amplitudes/hadronic/hadronic_model.h"

#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/hadronic/assembly.h"

namespace recharm {

Model build_model(const HadronicDefinition& definition) {
  ModelAssembly assembly(definition);
  const Momenta written(assembly.model().decay.masses());
  const Momenta event =
      assembly.parent().particle.is_antiparticle ? written.mirror_image() : written;

  assembly.add_chains([&](const WeightedChain& chain, std::size_t index) {
    Vertex top = resolve_chain(chain.chain, assembly.table());
    if (top.species != &assembly.parent()) {
      throw InputError(fmt::format("the chain starts with {}, and the decay with {}",
                                   top.species->name(), assembly.parent().name()));
    }
    Amplitude& amplitude = assembly.model().amplitudes[index];
    for (ChainFormula& formula : assembly.formulas().of(top, assembly.final_state(), event)) {
      amplitude.terms.push_back({chain.factor * formula.spin.components.front(), formula.dynamics});
      amplitude.channels.push_back(std::move(formula.channel));
    }
    return top;
  });
  return assembly.finish();
}

}  // namespace recharm
