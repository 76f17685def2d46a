#include "lib/amplitudes/hadronic/chain_formulas.h"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "lib/amplitudes/hadronic/line_shapes.h"
#include "lib/amplitudes/hadronic/three_body_rate.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

std::string names_of(const std::vector<const Species*>& particles) {
  std::vector<std::string> names(particles.size());
  std::ranges::transform(particles, names.begin(), &Species::name);
  return join(names, " ");
}

// Each gives, for every end of the chain, the daughter of the event that takes its place.
std::vector<std::vector<std::size_t>> assignments(const Vertex& top,
                                                  const std::vector<const Species*>& final_state) {
  const std::vector<const Species*> ends = top.final_state();
  if (!std::ranges::is_permutation(ends, final_state)) {
    throw InputError(
        fmt::format("the chain ends in {}, not in {}", names_of(ends), names_of(final_state)));
  }
  std::vector<std::vector<std::size_t>> all;
  std::vector<std::size_t> order(ends.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    const auto particle_at = [&](std::size_t daughter) { return final_state[daughter]; };
    if (std::ranges::equal(ends, order, {}, {}, particle_at)) all.push_back(order);
  } while (std::ranges::next_permutation(order).found);
  return all;
}

// For sampling, where too narrow a guess costs less than too wide a one.
double width_of_peak(const Species& species) {
  const std::vector<FlatteSetting>& channels = species.settings.channels;
  if (channels.empty()) return species.particle.width;
  return std::ranges::min(channels, {}, [](const FlatteSetting& one) { return one.coupling.value; })
      .coupling.value;
}

SpinTensor contact_spin(const Vertex& vertex, const std::vector<ChainFormula>& parts,
                        const Momenta& event) {
  Real product = 1;
  for (const ChainFormula& part : parts) product *= part.spin.components.front();
  if (vertex.species->spin() == 0) return {0, {product}};
  const auto [e, x, y, z] =
      product * cross(event.sum(parts[0].daughters), event.sum(parts[1].daughters),
                      event.sum(parts[2].daughters));
  return {1, {e, x, y, z}};
}

}  // namespace

Complex spin_summed_product(const std::vector<ChainFormula>& a,
                            const std::vector<ChainFormula>& b) {
  const int rank = a.at(0).spin.rank;
  if (b.at(0).spin.rank != rank) return 0;
  const auto total = [&](const std::vector<ChainFormula>& terms, Real Complex::* part) {
    SpinTensor sum{rank, std::vector<Real>(terms.front().spin.components.size())};
    for (const ChainFormula& term : terms) {
      const Real factor = term.dynamics.value().*part;
      for (std::size_t i = 0; i < sum.components.size(); ++i) {
        sum.components[i] += term.spin.components[i] * factor;
      }
    }
    return sum;
  };
  const auto product = [&](Real Complex::* of_a, Real Complex::* of_b) {
    // Each index is spatial in the rest frame, and brings the metric's minus sign.
    return (rank % 2 == 0 ? 1 : -1) * couple(total(a, of_a), total(b, of_b), 0, {}).components[0];
  };
  return {product(&Complex::re, &Complex::re) + product(&Complex::im, &Complex::im),
          product(&Complex::im, &Complex::re) - product(&Complex::re, &Complex::im)};
}

class ChainFormulas::Resonance final : public ResonanceInputs {
 public:
  Resonance(ChainFormulas& formulas, const Vertex& vertex)
      : formulas_(&formulas), vertex_(&vertex) {}

  Real constant(std::string_view key) const override { return formulas_->constant(*vertex_, key); }

  Real width_radius() const override {
    return vertex_->has_barrier_in_width && vertex_->wave > 0 ? constant("radius") : 0;
  }

  std::vector<FlatteChannel> flatte_channels() const override {
    const ParticleSettings& settings = vertex_->species->settings;
    std::vector<FlatteChannel> channels;
    for (const FlatteSetting& channel : settings.channels) {
      const Setting& coupling = channel.coupling;
      const auto daughter = [&](std::size_t i) {
        return at(coupling.location,
                  [&] { return (*formulas_->table_)[channel.daughters.at(i)].particle; });
      };
      const auto mass = [&](std::size_t i) { return daughter(i).mass; };
      // The settings may be those of the antiparticle.
      if (std::abs(daughter(0).charge + daughter(1).charge) !=
          std::abs(vertex_->species->particle.charge)) {
        throw InputError(coupling.location,
                         fmt::format("this channel of {} breaks charge", settings.name));
      }
      const std::string key = fmt::format("g{}", channels.size() + 1);
      channels.push_back({formulas_->parameters_->use({settings.name + "." + key,
                                                       coupling.value,
                                                       coupling.error,
                                                       true,
                                                       "GeV",
                                                       Parameter::Role::constant,
                                                       settings.name,
                                                       key,
                                                       {0, HUGE_VAL}}),
                          mass(0), mass(1)});
    }
    return channels;
  }

  Real three_body_rate(const Real& mass) const override {
    // A spline may dip below zero at threshold.
    return max(look_up(formulas_->rate_table(*vertex_->species), mass), 0);
  }

 private:
  ChainFormulas* formulas_;
  const Vertex* vertex_;
};

std::vector<ChainFormula> ChainFormulas::of(const Vertex& top,
                                            const std::vector<const Species*>& final_state,
                                            const Momenta& event) {
  std::vector<ChainFormula> formulas;
  for (const std::vector<std::size_t>& order : assignments(top, final_state)) {
    auto next = order.cbegin();
    formulas.push_back(build(top, next, event));
  }
  return formulas;
}

ChainFormula ChainFormulas::build(const Vertex& vertex, Assignment& next, const Momenta& event) {
  if (vertex.is_final()) return {.daughters = 1U << *next++};
  ChainFormula made;
  std::vector<ChainFormula> parts;
  for (const Vertex& daughter : vertex.daughters) {
    const ChainFormula& part = parts.emplace_back(build(daughter, next, event));
    made.daughters |= part.daughters;
    made.dynamics = made.dynamics * part.dynamics;
    made.channel.insert(made.channel.end(), part.channel.begin(), part.channel.end());
  }

  TwoBodyDecay decay{event.s(made.daughters)};
  Product own;
  if (parts.size() == 2) {
    decay = {decay.s, event.s(parts[0].daughters), event.s(parts[1].daughters), vertex.wave};
    made.spin = two_body_spin(vertex, parts[0], parts[1], event);
    own = barrier(vertex, decay);
  } else {
    made.spin = contact_spin(vertex, parts, event);
  }
  if (vertex.line_shape != nullptr) {
    own = own * vertex.line_shape->formula(decay, Resonance(*this, vertex));
    if (vertex.line_shape->has_peak) {
      const Particle& resonance = vertex.species->particle;
      made.channel.push_back({made.daughters, resonance.mass, width_of_peak(*vertex.species)});
    }
  }
  made.dynamics = made.dynamics * own;
  return made;
}

// The daughters' spins are coupled first, and their sum then with the orbital motion.
SpinTensor ChainFormulas::two_body_spin(const Vertex& vertex, const ChainFormula& a,
                                        const ChainFormula& b, const Momenta& event) const {
  const FourVector<Real> total = event.sum(a.daughters | b.daughters);
  const Real along =
      (event.s(a.daughters) - event.s(b.daughters)) / event.s(a.daughters | b.daughters);
  const SpinTensor orbital = orbital_tensor(
      vertex.wave, event.sum(a.daughters) - event.sum(b.daughters) - along * total, total);

  const bool both_have_spin = a.spin.rank > 0 && b.spin.rank > 0;
  const bool is_spatial =
      both_have_spin && vertex.wave == 0 && definition_->s_wave == SWave::rest_frame;
  const SpinTensor spin = couple(is_spatial ? project(a.spin, total) : a.spin, b.spin,
                                 both_have_spin ? vertex.wave : a.spin.rank + b.spin.rank, total);
  const SpinTensor state = couple(orbital, spin, vertex.species->spin(), total);
  return spin.rank == 0 ? state : project(state, total);
}

Real ChainFormulas::barrier(const Vertex& vertex, const TwoBodyDecay& decay) {
  if (vertex.wave == 0 || !vertex.has_barrier) return 1;
  const bool is_parent = vertex.species == &(*table_)[definition_->parent];
  if (definition_->barrier == BarrierNorm::constant || vertex.species->particle.is_placeholder) {
    return decay.barrier(constant(vertex, "radius"));
  }
  // The parent always has its nominal mass, so its q is q0.
  if (is_parent && definition_->barrier == BarrierNorm::pole) return 1;
  const Real pole = is_parent ? vertex.species->particle.mass : constant(vertex, "mass");
  if (definition_->barrier == BarrierNorm::nominal) {
    const auto nominal_s = [&](const Vertex& daughter) {
      const bool is_fixed = daughter.is_final() || daughter.species->particle.is_placeholder;
      return square(is_fixed ? daughter.species->particle.mass : constant(daughter, "mass"));
    };
    const TwoBodyDecay nominal{0, nominal_s(vertex.daughters[0]), nominal_s(vertex.daughters[1])};
    const Real radius = constant(vertex, "radius");
    return decay.barrier(radius) / barrier_factor(vertex.wave, nominal.q_squared_at(pole), radius);
  }
  return decay.barrier_from(pole, constant(vertex, "radius"));
}

Real ChainFormulas::constant(const Vertex& vertex, std::string_view key) {
  const bool is_parent = vertex.species == &(*table_)[definition_->parent];
  const Setting setting =
      constant_of(vertex, key, is_parent ? Setting{default_parent_radius} : definition_->radius);
  std::string unit = key == "radius" ? "GeV^-1" : "GeV";
  if (vertex.line_shape != nullptr) {
    for (const LineShape::Key& known : vertex.line_shape->keys) {
      if (known.name == key) unit = known.unit;
    }
  }
  const std::string& owner = vertex.species->settings.name;
  const bool is_positive = key == "mass" || key == "width" || key == "radius";
  return parameters_->use({fmt::format("{}.{}", owner, key), setting.value, setting.error, true,
                           unit, Parameter::Role::constant, owner, std::string(key),
                           is_positive ? Interval{0, HUGE_VAL} : unbounded});
}

const std::shared_ptr<const Table>& ChainFormulas::rate_table(const Species& species) {
  std::shared_ptr<const Table>& table = rate_tables_[species.settings.name];
  if (!table) table = tabulate_rate(species);
  return table;
}

std::shared_ptr<const Table> ChainFormulas::tabulate_rate(const Species& species) {
  const std::vector<WeightedChain>& chains = species.settings.width_chains;
  std::vector<Vertex> tops;
  for (const WeightedChain& one : chains) {
    const Vertex& top =
        tops.emplace_back(at(one.location, [&] { return resolve_chain(one.chain, *table_); }));
    const bool runs_on_itself = std::ranges::any_of(top.daughters, [](const Vertex& daughter) {
      return !daughter.is_final() && !daughter.species->settings.width_chains.empty();
    });
    if (top.final_state().size() != 3 || runs_on_itself || top.species->spin() != species.spin()) {
      throw InputError(one.location,
                       fmt::format("the width of {} needs a decay of it, or of a partner with its "
                                   "spin, into three bodies through two-body isobars",
                                   species.name()));
    }
  }
  const std::vector<const Species*> final_state = tops.at(0).final_state();
  const auto terms_at = [&](const Momenta& event) {
    std::vector<ChainFormula> terms;
    for (std::size_t i = 0; i < tops.size(); ++i) {
      for (ChainFormula& term :
           at(chains[i].location, [&] { return of(tops[i], final_state, event); })) {
        term.dynamics = term.dynamics * chains[i].factor;
        terms.push_back(std::move(term));
      }
    }
    return terms;
  };

  ThreeBodyDecay decay;
  for (const Species* end : final_state) decay.masses.push_back(end->particle.mass);
  for (const ChainFormula& term : terms_at(Momenta(decay.masses))) {
    decay.channels.push_back(term.channel);
  }
  decay.squared_amplitude = [&](const Momenta& event) {
    const std::vector<ChainFormula> terms = terms_at(event);
    return spin_summed_product(terms, terms).re;
  };
  const double pole = species.particle.mass;
  if (pole <= std::accumulate(decay.masses.begin(), decay.masses.end(), 0.0)) {
    throw InputError(
        chains[0].location,
        fmt::format("the mass of {} is below the threshold of this decay", species.name()));
  }
  const double parent = (*table_)[definition_->parent].particle.mass;
  return three_body_rate(decay, *parameters_, std::max(parent, pole + species.particle.width));
}

}  // namespace recharm
