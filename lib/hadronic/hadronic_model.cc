#include "lib/hadronic/hadronic_model.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/formula/program.h"
#include "lib/hadronic/chain_formulas.h"
#include "lib/hadronic/chain_notes.h"
#include "lib/io/text.h"

namespace recharm {
namespace {

// Chains can cancel each other, or themselves once symmetrised. Rounding errors would be left,
// and a fit fraction would scale those up. One generic event shows it.
bool cancels(const Amplitude& amplitude, const Model& model) {
  if (amplitude.terms.size() < 2) return false;
  const PhaseSpace space(model.decay);
  Columns cube(space.dimensions(Orientation::fixed), 1);
  for (std::size_t d = 0; d < cube.width(); ++d) cube[d][0] = 0.3 + 0.07 * static_cast<double>(d);
  const Columns event = Program(space.momenta(0, Orientation::fixed).components())(cube);

  Real incoherent = 0;
  for (const Term& term : amplitude.terms) incoherent += norm(term.spin_factor * term.dynamics);
  const Columns values =
      Program({norm(amplitude.value()), incoherent}, model.parameters.values())(event);
  return values[0][0] <= 1e-20 * values[1][0];
}

class Builder {
 public:
  explicit Builder(const HadronicDefinition& definition)
      : definition_(&definition),
        table_(definition.particles),
        formulas_(definition, table_, model_.parameters) {}

  Model build() {
    at(definition_->location, [&] { add_decay(); });
    if (definition_->radius.value < 0) {
      throw InputError(definition_->radius.location, "the radius must be zero or more");
    }
    // The couplings come first among the parameters.
    for (const AmplitudeDefinition& amplitude : definition_->amplitudes) add_coupling(amplitude);
    for (std::size_t i = 0; i < model_.amplitudes.size(); ++i) {
      add_chains(definition_->amplitudes[i], model_.amplitudes[i]);
    }
    for (const GroupDefinition& group : definition_->groups) {
      at(group.location, [&] { add_group(group); });
    }
    model_.conventions = conventions_of(*definition_, model_.amplitudes);
    for (const ParticleSettings* settings : table_.unused()) {
      warn(settings->location,
           fmt::format("the model has no {}, so these settings have no effect", settings->name));
    }
    return std::move(model_);
  }

 private:
  void add_decay() {
    parent_ = &table_[definition_->parent];
    model_.decay.parent = {parent_->name(), parent_->particle.mass};
    int charge = 0;
    for (const std::string& name : definition_->daughters) {
      const Particle& daughter = final_state_.emplace_back(&table_[name])->particle;
      if (daughter.is_placeholder)
        throw InputError(name + " has no mass, and cannot be a daughter");
      model_.decay.daughters.push_back({daughter.name, daughter.mass});
      charge += daughter.charge;
    }
    if (charge != parent_->particle.charge) {
      throw InputError(fmt::format("{} breaks charge: the parent has {}, and the daughters have {}",
                                   to_string(model_.decay), parent_->particle.charge, charge));
    }
    if (parent_->particle.twice_spin != 0 && !definition_->amplitudes.empty()) {
      throw InputError(fmt::format("the parent must be spinless, unlike {}", parent_->name()));
    }
    model_.phase_space();  // Refuses a decay that has none.
  }

  void add_coupling(const AmplitudeDefinition& amplitude) {
    Setting size = amplitude.size;
    if (definition_->by_fractions) {
      if (!(size.value > 0)) throw InputError(size.location, "a fit fraction must be positive");
      model_.given_fractions.push_back(size.value);
      size = {std::sqrt(size.value), size.error / (2 * std::sqrt(size.value))};
    }
    const Real magnitude = model_.parameters.use(
        {amplitude.name + ".magnitude", size.value, size.error, amplitude.fixed_magnitude});
    const Real phase = model_.parameters.use({amplitude.name + ".phase", amplitude.phase.value,
                                              amplitude.phase.error, amplitude.fixed_phase, "rad"});
    model_.amplitudes.push_back({amplitude.name, polar(magnitude, phase)});
  }

  void add_chains(const AmplitudeDefinition& definition, Amplitude& amplitude) {
    for (const WeightedChain& chain : definition.chains) {
      at(chain.location, [&] { add_chain(chain, amplitude); });
    }
    if (amplitude.terms.empty() || cancels(amplitude, model_)) {
      throw InputError(definition.location,
                       fmt::format("the amplitude {} is zero everywhere: its chains cancel, or an "
                                   "exchange of identical particles reverses its sign",
                                   amplitude.name));
    }
  }

  void add_chain(const WeightedChain& chain, Amplitude& amplitude) {
    const Vertex top = resolve_chain(chain.chain, table_);
    if (top.species != parent_) {
      throw InputError(fmt::format("the chain starts with {}, and the decay with {}",
                                   top.species->name(), parent_->name()));
    }
    const Momenta event(model_.decay.masses());
    for (ChainFormula& formula : formulas_.of(
             top, final_state_, parent_->particle.is_antiparticle ? event.mirror_image() : event)) {
      amplitude.terms.push_back({chain.factor * formula.spin.components.front(), formula.dynamics});
      amplitude.channels.push_back(std::move(formula.channel));
    }
    amplitude.chains.push_back({to_string(chain.chain), chain.factor, vertices_of(top)});
    for (const std::string& warning : warnings_of(top)) warn(chain.location, warning);
  }

  void add_group(const GroupDefinition& definition) {
    if (std::ranges::count(model_.amplitudes, definition.name, &Amplitude::name) > 0) {
      throw InputError(fmt::format("an amplitude already has the name '{}'", definition.name));
    }
    Group& group = model_.groups.emplace_back(Group{definition.name});
    for (const std::string& name : definition.members) {
      const std::size_t index = &model_.amplitude(name) - model_.amplitudes.data();
      if (std::ranges::count(group.members, index) > 0) {
        throw InputError(fmt::format("the group has '{}' twice", name));
      }
      group.members.push_back(index);
    }
  }

  void warn(const Location& location, const std::string& cause) {
    if (std::ranges::count(warned_, cause) > 0) return;
    warned_.push_back(cause);
    model_.warnings.push_back(fmt::format("{}: {}", to_string(location), cause));
  }

  const HadronicDefinition* definition_;
  Model model_;
  SpeciesTable table_;
  ChainFormulas formulas_;
  const Species* parent_ = nullptr;
  std::vector<const Species*> final_state_;
  std::vector<std::string> warned_;
};

}  // namespace

Model build_model(const HadronicDefinition& definition) { return Builder(definition).build(); }

}  // namespace recharm
