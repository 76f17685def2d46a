#include "lib/amplitudes/hadronic/assembly.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/codegen/steps.h"
#include "lib/amplitudes/model/point_sets.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

// Chains can cancel each other, or themselves once symmetrised. Rounding errors would be left,
// and a fit fraction would scale those up. One generic event shows it.
bool cancels(const Amplitude& amplitude, const Model& model) {
  if (amplitude.terms.size() < 2) return false;
  const PhaseSpace space(model.decay);
  std::vector<double> cube(space.dimensions(Orientation::fixed));
  for (std::size_t d = 0; d < cube.size(); ++d) cube[d] = 0.3 + 0.07 * static_cast<double>(d);
  const std::vector<double> event =
      values_at_event(space.momenta(0, Orientation::fixed).components(), {}, cube);

  Real incoherent = 0;
  for (const Term& term : amplitude.terms) incoherent += norm(term.value());
  const std::vector<double> values =
      values_at_event({norm(amplitude.value()), incoherent}, model.parameters.values(), event);
  return values[0] <= 1e-20 * values[1];
}

// Of every two or more daughters but all, as m12 and m134.
std::vector<Variable> invariant_masses(const Decay& decay) {
  const Momenta event(decay.masses());
  std::vector<Variable> all;
  for (Subset subset = 1; subset < event.all(); ++subset) {
    if (std::has_single_bit(subset)) continue;
    Variable mass{"m", sqrt(max(event.s(subset), 0)), {0, decay.parent.mass}, "GeV"};
    for (std::size_t i = 0; i < event.size(); ++i) {
      if ((subset >> i & 1U) == 0) {
        mass.range.high -= decay.daughters[i].mass;
      } else {
        mass.name += std::to_string(i + 1);
        mass.range.low += decay.daughters[i].mass;
      }
    }
    all.push_back(std::move(mass));
  }
  std::ranges::sort(all, {},
                    [](const Variable& one) { return std::pair(one.name.size(), one.name); });
  return all;
}

// From the top down.
std::vector<const Vertex*> decays_in(const Vertex& top) {
  if (top.is_final()) return {};
  std::vector<const Vertex*> all{&top};
  for (const Vertex& daughter : top.daughters)
    std::ranges::copy(decays_in(daughter), std::back_inserter(all));
  return all;
}

VertexDescription description_of(const Vertex* vertex) {
  return {to_string(*vertex), vertex->allowed_waves.empty() ? "" : wave_letter(vertex->wave),
          transformed(vertex->allowed_waves, wave_letter),
          vertex->line_shape != nullptr ? vertex->line_shape->name : ""};
}

// A two-body running width is a poor description of a pole below its threshold.
std::optional<std::string> warning_of(const Vertex& vertex) {
  const LineShape* shape = vertex.line_shape;
  if (shape == nullptr || !shape->needs_two_daughters || shape->stable_wave ||
      !shape->constant("mass")) {
    return std::nullopt;
  }
  const double threshold =
      vertex.daughters[0].species->particle.mass + vertex.daughters[1].species->particle.mass;
  if (vertex.species->particle.mass > threshold) return std::nullopt;
  return fmt::format(
      "the pole of {} is below its threshold of {:.4g} GeV, so its width runs with |q0^2|; the "
      "line shape {} suits such a pole better",
      to_string(vertex), threshold, vertex.final_state().size() > 2 ? "three-body" : "flatte");
}

ConventionDescription barrier_convention(BarrierNorm norm) {
  const std::string factor = "each vertex has a Blatt-Weisskopf factor that is 1 ";
  if (norm == BarrierNorm::constant) return {"barrier", "constant", factor + "at q = 0"};
  if (norm == BarrierNorm::nominal) return {"barrier", "nominal", factor + "at the nominal masses"};
  return {"barrier", "pole",
          factor +
              "at the nominal mass of its parent, with the daughters of the event; so that of "
              "the decaying meson is always 1"};
}

// They take the place of the covariant tensors, or follow the others.
void add_dalitz_conventions(const DalitzConventions& dalitz,
                            std::vector<ConventionDescription>& all) {
  if (const auto form = static_cast<std::size_t>(dalitz.spin_factors); form > 0) {
    constexpr std::array factors{"", " (4 p q)^L L!/(2L-1)!!",
                                 " (4 p q)^L L!/(2L-1)!! with m0^2 for s in its denominators",
                                 " (p* q)^L", ""};
    *std::ranges::find(all, "spin", &ConventionDescription::subject) = {
        "spin", spin_factors_words.at(form),
        fmt::format("a resonance R{{A,B}} has P_L(cos theta){}, with the angle between A and the "
                    "bachelor in the frame of R",
                    factors.at(form))};
  }
  if (dalitz.bachelor_frame == BachelorFrame::resonance) {
    all.push_back({"bachelor_frame", "resonance",
                   "the parent's barrier takes the bachelor's momentum in the resonance's frame"});
  }
  if (const auto rule = static_cast<std::size_t>(dalitz.outside_pole); rule > 0) {
    all.push_back(
        {"outside_pole", outside_pole_words.at(rule),
         dalitz.outside_pole == OutsidePole::zero
             ? "at a pole beyond the Dalitz plot, the bachelor is taken to be at rest"
             : "a pole outside the Dalitz plot has the momenta of an effective mass in it"});
  }
}

void describe_normalisation(const Normalisation& chosen, std::vector<ConventionDescription>& all) {
  if (chosen.has_unit_area) {
    all.push_back({"resonance_norm", "unit-area",
                   "each Breit-Wigner has the factor that would give its square the area 1 if its "
                   "width were constant"});
  }
  if (chosen.divides_identical) {
    *std::ranges::find(all, "identical particles", &ConventionDescription::subject) = {
        "identical particles", "normalised",
        "a chain is added up over their N assignments, and divided by the root of N"};
  }
  if (chosen.has_ampgen_signs) {
    all.push_back({"tensor_signs", "ampgen",
                   "each epsilon tensor has AmpGen's sign, whether the parent is a particle or an "
                   "antiparticle"});
  }
}

std::vector<ConventionDescription> conventions_of(const HadronicDefinition& definition,
                                                  const std::vector<Amplitude>& amplitudes) {
  std::vector<ConventionDescription> all{
      {"particles", std::string(particle_table_edition()),
       "masses and widths that the model does not set are those of this edition"}};
  if (amplitudes.empty()) return all;

  const bool is_covariant = definition.s_wave == SWave::covariant;
  all.insert(
      all.end(),
      {{"spin", "covariant tensors",
        "each vertex has t = p1 - p2, transverse to its parent, with the daughters in the order "
        "written. Exchanging them gives (-1)^L, or (-1)^(s1+s2) if both have spin"},
       {"s_wave", is_covariant ? "covariant" : "rest-frame",
        is_covariant
            ? "two spins form an S wave through the full metric, as t1.t2"
            : "two spins form an S wave through their spatial parts in the parent's frame"},
       barrier_convention(definition.barrier),
       {"identical particles", "summed",
        "a chain is added up over their assignments, with no factor"},
       {"conjugate decay", "CP", "it has the amplitudes of the mirrored event"},
       {"couplings", definition.by_fractions ? "fractions" : "magnitudes",
        definition.by_fractions
            ? "each magnitude makes the mean of |c A|^2 over phase space equal to its fraction"
            : "each multiplies its amplitude as it stands, which is not normalised"}});
  add_dalitz_conventions(definition.dalitz, all);
  describe_normalisation(definition.normalisation, all);

  std::set<std::string> used;
  for (const Amplitude& amplitude : amplitudes) {
    for (const ChainDescription& chain : amplitude.chains) {
      for (const VertexDescription& vertex : chain.vertices) used.insert(vertex.line_shape);
    }
  }
  for (const LineShape& shape : line_shapes()) {
    if (used.contains(shape.name)) all.push_back({"lineshape", shape.name, shape.meaning});
  }
  return all;
}

Complex new_coupling(const AmplitudeDefinition& written, const Setting& size,
                     Parameters& parameters) {
  const Parameter first{"", size.value, size.error, written.fixed_magnitude};
  const Parameter second{"", written.phase.value, written.phase.error, written.fixed_phase};
  return written.is_cartesian ? parameters.add_cartesian_coupling(written.name, first, second)
                              : parameters.add_coupling(written.name, first, second);
}

// Turns the one coupling of an amplitude into those of the decay and of its conjugate.
void split_by_charge(const AmplitudeDefinition& written, Amplitude& amplitude,
                     Parameters& parameters) {
  using enum Parameter::Role;
  if (!written.size_delta && !written.phase_delta) return;
  const auto add = [&](const std::optional<Setting>& given, Parameter::Role role,
                       const std::string& key) -> Real {
    if (!given) return 0;
    Parameter part{"", given->value, given->error, false, role == delta_phase ? "rad" : ""};
    // Beyond these the same couplings come again.
    if (role == delta_magnitude) part.natural_bounds = {-1, 1};
    return parameters.add_part(written.name, part, role, key);
  };
  const bool is_polar = !written.is_cartesian;
  const Real first =
      add(written.size_delta, is_polar ? delta_magnitude : delta_real, written.size_key("delta_"));
  const Real second = add(written.phase_delta, is_polar ? delta_phase : delta_imaginary,
                          written.phase_key("delta_"));
  const auto shifted = [&, mean = amplitude.coupling](double sign) {
    return is_polar ? mean * polar(1 + sign * first, sign * second)
                    : mean + Complex(sign * first, sign * second);
  };
  amplitude.coupling = shifted(1);
  amplitude.conjugate_coupling = shifted(-1);
}

// AmpGen has another order of the vectors in the epsilon tensor of a spinless particle, and in that
// of a vector's decay into three bodies.
double ampgen_sign(const Vertex& top) {
  double sign = 1;
  for (const Vertex* vertex : decays_in(top)) {
    const int spin = vertex->species->spin();
    int sum = vertex->wave;
    for (const Vertex& daughter : vertex->daughters) sum += daughter.species->spin();
    if (vertex->daughters.size() == 2 ? spin == 0 && sum % 2 == 1 : spin == 1) sign = -sign;
  }
  return sign;
}

}  // namespace

ModelAssembly::ModelAssembly(const HadronicDefinition& definition)
    : definition_(&definition),
      table_(definition.particles),
      formulas_(definition, table_, model_.parameters) {
  at(definition.location, [&] { add_decay(); });
  if (definition.radius.value < 0) {
    throw InputError(definition.radius.location, "the radius must be zero or more");
  }
  // The couplings come first among the parameters.
  for (const AmplitudeDefinition& amplitude : definition.amplitudes) add_coupling(amplitude);
  for (const AmplitudeDefinition& decay : definition.decays) {
    if (std::ranges::count(model_.amplitudes, decay.name, &Amplitude::name) > 0) {
      throw InputError(decay.location,
                       fmt::format("an amplitude already has the name '{}'", decay.name));
    }
    inner_couplings_.push_back(new_coupling(decay, decay.size, model_.parameters));
  }
}

Momenta ModelAssembly::event() const {
  const Momenta written(model_.decay.masses());
  const bool is_mirrored =
      parent_->particle.is_antiparticle && !definition_->normalisation.has_ampgen_signs;
  return is_mirrored ? written.mirror_image() : written;
}

void ModelAssembly::add_chains(const AddTerms& add_terms) {
  for (std::size_t index = 0; index < model_.amplitudes.size(); ++index) {
    const AmplitudeDefinition& written = definition_->amplitudes[index];
    Amplitude& amplitude = model_.amplitudes[index];
    for (const WeightedChain& chain : written.chains) {
      for (const CompletedChain& one : completions_of(chain, *definition_))
        add_chain(one, index, add_terms);
    }
    if (amplitude.terms.empty() || cancels(amplitude, model_)) {
      throw InputError(written.location,
                       fmt::format("the amplitude {} is zero everywhere: its chains cancel, or an "
                                   "exchange of identical particles reverses its sign",
                                   amplitude.name));
    }
  }
}

void ModelAssembly::add_chain(const CompletedChain& completed, std::size_t index,
                              const AddTerms& add_terms) {
  const WeightedChain& chain = completed.chain;
  Amplitude& amplitude = model_.amplitudes[index];
  const std::size_t earlier = amplitude.terms.size();
  const Vertex top = at(chain.location, [&] { return add_terms(chain, index); });
  for (const std::size_t decay : completed.decays) {
    used_decays_.insert(decay);
    for (Term& term : std::span(amplitude.terms).subspan(earlier))
      term.inner_coupling = term.inner_coupling * inner_couplings_[decay];
  }
  amplitude.chains.push_back(
      {to_string(chain.chain), chain.factor, transformed(decays_in(top), description_of)});
  if (definition_->dalitz.outside_pole == OutsidePole::effective_mass) return;
  for (const Vertex* vertex : decays_in(top)) {
    if (const auto warning = warning_of(*vertex)) warn(chain.location, *warning);
  }
}

Model ModelAssembly::finish() {
  for (std::size_t index = 0; index < definition_->decays.size(); ++index) {
    const AmplitudeDefinition& decay = definition_->decays[index];
    if (used_decays_.contains(index)) continue;
    throw InputError(decay.location,
                     fmt::format("the decay {} completes no chain: none ends in {} and gets the "
                                 "model's daughters from it",
                                 decay.name, decay.open_end));
  }
  for (const GroupDefinition& group : definition_->groups) {
    at(group.location, [&] { add_group(group); });
  }
  std::ranges::copy(conventions_of(*definition_, model_.amplitudes),
                    std::back_inserter(model_.conventions));
  if (model_.depends_on_charge()) {
    *std::ranges::find(model_.conventions, "conjugate decay", &ConventionDescription::subject) = {
        "conjugate decay", "CP violation",
        "it has the amplitudes of the mirrored event, with the opposite sign of each delta"};
  }
  for (const ParticleSettings* settings : table_.unused()) {
    warn(settings->location,
         fmt::format("the model has no {}, so these settings have no effect", settings->name));
  }
  return std::move(model_);
}

void ModelAssembly::add_decay() {
  parent_ = &table_[definition_->parent];
  if (!parent_->settings.line_shape.empty()) {
    throw InputError(parent_->settings.location, "the parent has no line shape");
  }
  model_.decay.parent = {parent_->name(), parent_->particle.mass};
  int charge = 0;
  for (const std::string& name : definition_->daughters) {
    const Particle& daughter = final_state_.emplace_back(&table_[name])->particle;
    if (daughter.is_placeholder) throw InputError(name + " has no mass, and cannot be a daughter");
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
  phase_space_of(model_);  // Refuses a decay that has none.
  model_.variables = invariant_masses(model_.decay);
}

void ModelAssembly::add_coupling(const AmplitudeDefinition& amplitude) {
  Setting size = amplitude.size;
  if (definition_->by_fractions) {
    if (!(size.value > 0)) throw InputError(size.location, "a fit fraction must be positive");
    model_.given_fractions.push_back(size.value);
    size = {std::sqrt(size.value), size.error / (2 * std::sqrt(size.value))};
  }
  model_.amplitudes.push_back({amplitude.name, new_coupling(amplitude, size, model_.parameters)});
  split_by_charge(amplitude, model_.amplitudes.back(), model_.parameters);
}

void ModelAssembly::add_group(const GroupDefinition& definition) {
  if (std::ranges::count(model_.amplitudes, definition.name, &Amplitude::name) > 0) {
    throw InputError(fmt::format("an amplitude already has the name '{}'", definition.name));
  }
  if (definition.members.empty()) throw InputError("a group needs at least one amplitude");
  Group& group = model_.groups.emplace_back(Group{definition.name});
  for (const std::string& name : definition.members) {
    const std::size_t index = &model_.amplitude(name) - model_.amplitudes.data();
    if (std::ranges::count(group.members, index) > 0) {
      throw InputError(fmt::format("the group has '{}' twice", name));
    }
    group.members.push_back(index);
  }
}

void ModelAssembly::warn(const Location& location, const std::string& cause) {
  if (std::ranges::count(warned_, cause) > 0) return;
  warned_.push_back(cause);
  model_.warnings.push_back(fmt::format("{}: {}", to_string(location), cause));
}

Model build_model(const HadronicDefinition& definition) {
  ModelAssembly assembly(definition);
  const Momenta event = assembly.event();

  assembly.add_chains([&](const WeightedChain& chain, std::size_t index) {
    Vertex top = resolve_chain(chain.chain, assembly.table());
    if (top.species != &assembly.parent()) {
      throw InputError(fmt::format("the chain starts with {}, and the decay with {}",
                                   top.species->name(), assembly.parent().name()));
    }
    Amplitude& amplitude = assembly.model().amplitudes[index];
    std::vector<ChainFormula> formulas = assembly.formulas().of(top, assembly.final_state(), event);
    double factor = chain.factor;
    if (definition.normalisation.has_ampgen_signs) factor *= ampgen_sign(top);
    if (definition.normalisation.divides_identical) factor /= std::sqrt(formulas.size());
    for (ChainFormula& formula : formulas) {
      amplitude.terms.push_back({factor * formula.spin.components.front(), formula.dynamics});
      amplitude.channels.push_back(std::move(formula.channel));
    }
    return top;
  });
  return assembly.finish();
}

}  // namespace recharm
