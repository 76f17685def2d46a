#include "lib/amplitudes/hadronic/chain_formulas.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "lib/amplitudes/hadronic/dalitz_terms.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

using Form = LineShapeConstant::Form;

std::string names_of(const std::vector<const Species*>& particles) {
  return join(transformed(particles, &Species::name), " ");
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

// For sampling, where too narrow a guess costs less than too wide a one. Channels in GeV are partial
// widths.
double width_of_peak(const Vertex& vertex) {
  const ParticleSettings& settings = vertex.species->settings;
  double least = HUGE_VAL;
  for (const LineShapeConstant& key : vertex.line_shape->constants) {
    if (key.form != Form::channels || key.unit != "GeV") continue;
    for (const ListElement& channel : settings.lists.at(key.name)) {
      const double width = settings.numbers.at(channel.key).value;
      if (width > 0) least = std::min(least, width);
    }
  }
  return std::isinf(least) ? vertex.species->particle.width : least;
}

const LineShapeConstant& declared(const LineShape& shape, std::string_view name, Form form) {
  const LineShapeConstant* found = shape.constant(name);
  if (found != nullptr && found->form == form) return *found;
  throw InputError(
      fmt::format("the line shape {} reads {}", shape.name,
                  found != nullptr
                      ? fmt::format("'{}' in another form than its record gives", name)
                      : "an " + not_among("constant", name,
                                          transformed(shape.constants, &LineShapeConstant::name))));
}

// Where an isobar comes into reach, the rate rises within that isobar's width.
std::size_t knots_for(const std::vector<Channel>& channels, double range) {
  double knots = 96;
  for (const Channel& channel : channels) {
    for (const Isobar& isobar : channel) {
      if (isobar.width > 0) knots = std::max(knots, std::ceil(4 * range / isobar.width));
    }
  }
  return static_cast<std::size_t>(std::min(knots, 4096.0));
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

std::pair<const Particle*, const Particle*> channel_particles(const Vertex& vertex,
                                                              const ListElement& channel,
                                                              SpeciesTable& table) {
  const Particle& first = table[channel.daughters.at(0)].particle;
  const Particle& second = table[channel.daughters.at(1)].particle;
  // The settings may be those of the antiparticle.
  if (std::abs(first.charge + second.charge) != std::abs(vertex.species->particle.charge))
    throw InputError("this channel of " + vertex.species->settings.name + " breaks charge");
  return {&first, &second};
}

// Those that are no parameters.
void add_plain_constants(const Vertex& vertex, SpeciesTable& table, LineShapeConstants& given) {
  const LineShape& shape = *vertex.line_shape;
  const ParticleSettings& settings = vertex.species->settings;
  given.part = vertex.part;
  given.has = [&](std::string_view name) {
    return settings.numbers.contains(name) || settings.lists.contains(name);
  };
  given.word = [&](std::string_view name) {
    const LineShapeConstant& kind = declared(shape, name, Form::word);
    return settings.words.contains(name) ? settings.words.at(kind.name) : kind.words.at(0);
  };
  given.plain = [&](std::string_view name) {
    if (const auto list = settings.lists.find(name); list != settings.lists.end()) {
      return transformed(
          list->second, [&](const ListElement& one) { return settings.numbers.at(one.key).value; });
    }
    return std::vector{constant_of(vertex, declared(shape, name, Form::number).name).value};
  };
  given.pair_masses = [&](std::string_view name) {
    return transformed(settings.lists.at(declared(shape, name, Form::pairs).name),
                       [&](const ListElement& one) {
                         return at(settings.location, [&] {
                           const auto [first, second] = channel_particles(vertex, one, table);
                           return std::pair(first->mass, second->mass);
                         });
                       });
  };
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

std::vector<ChainFormula> ChainFormulas::of(const Vertex& top,
                                            const std::vector<const Species*>& final_state,
                                            const Momenta& event) {
  return transformed(assignments(top, final_state), [&](const std::vector<std::size_t>& order) {
    auto next = order.cbegin();
    ChainFormula made = build(top, next, event);
    const bool has_tensors = definition_->dalitz.spin_factors == SpinFactors::covariant &&
                             top.wave <= highest_tensor_rank;
    if (!has_tensors && top.wave > 0 && top.species == &(*table_)[definition_->parent])
      set_dalitz_term(top, order, event, made);
    return made;
  });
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
    if (definition_->dalitz.outside_pole == OutsidePole::effective_mass &&
        vertex.line_shape != nullptr)
      decay.reach = reach_of(vertex);
    if (vertex.wave <= highest_tensor_rank)
      made.spin = two_body_spin(vertex, parts[0], parts[1], event);
    own = barrier(vertex, decay);
  } else {
    made.spin = contact_spin(vertex, parts, event);
  }
  if (vertex.line_shape != nullptr) {
    const LineShapeConstants constants = constants_of(vertex);
    own = own * vertex.line_shape->formula(decay, constants);
    if (vertex.line_shape->real_factor)
      own = own * vertex.line_shape->real_factor(decay, constants);
    if (vertex.line_shape->has_peak) {
      const Particle& resonance = vertex.species->particle;
      made.channel.push_back({made.daughters, resonance.mass, width_of_peak(vertex)});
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

void ChainFormulas::set_dalitz_term(const Vertex& top, const std::vector<std::size_t>& order,
                                    const Momenta& event, ChainFormula& made) {
  const SpinFactors form = definition_->dalitz.spin_factors;
  const std::size_t first = top.daughters[0].is_final() ? 1 : 0;
  const DalitzRoles roles{1U << order[first], 1U << order[first + 1], 1U << order[(first + 2) % 3]};
  const Vertex& resonance = top.daughters[first];
  if (form == SpinFactors::zemach_pole && !resonance.species->particle.is_placeholder) {
    // A fit may move the pole, and so this is no spin factor.
    made.spin = {};
    made.dynamics = made.dynamics *
                    angular_term(form, top.wave, event, roles, square(constant(resonance, "mass")));
    return;
  }
  const bool is_reversed = form == SpinFactors::covariant && first == 1 && top.wave % 2 == 1;
  made.spin = {0,
               {(is_reversed ? -1 : 1) *
                angular_term(form, top.wave, event, roles, event.s(roles.a | roles.b))}};
}

Interval ChainFormulas::reach_of(const Vertex& resonance) const {
  Interval reach{0, (*table_)[definition_->parent].particle.mass};
  for (const Species* end : resonance.final_state()) reach.low += end->particle.mass;
  for (const std::string& name : definition_->daughters)
    reach.high -= (*table_)[name].particle.mass;
  reach.high += reach.low;
  return reach;
}

Real ChainFormulas::dalitz_barrier(const Vertex& top, TwoBodyDecay decay) {
  if (top.daughters[0].is_final()) std::swap(decay.s1, decay.s2);
  const Vertex& resonance = top.daughters[top.daughters[0].is_final() ? 1 : 0];
  const Real radius = constant(top, "radius");
  Real own = bachelor_barrier(decay, radius, definition_->dalitz);
  if (definition_->barrier == BarrierNorm::constant || resonance.species->particle.is_placeholder)
    return own;
  decay.s = square(top.species->particle.mass);
  return own / bachelor_barrier_at(constant(resonance, "mass"), reach_of(resonance), decay, radius,
                                   definition_->dalitz);
}

Real ChainFormulas::barrier(const Vertex& vertex, const TwoBodyDecay& decay) {
  if (vertex.wave == 0 || !vertex.has_barrier) return 1;
  const bool is_parent = vertex.species == &(*table_)[definition_->parent];
  const DalitzConventions& dalitz = definition_->dalitz;
  if (is_parent && definition_->barrier != BarrierNorm::pole &&
      (dalitz.bachelor_frame != BachelorFrame::parent ||
       dalitz.outside_pole != OutsidePole::modulus))
    return dalitz_barrier(vertex, decay);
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
    const TwoBodyDecay nominal{0, nominal_s(vertex.daughters[0]), nominal_s(vertex.daughters[1]), 0,
                               decay.reach};
    const Real radius = constant(vertex, "radius");
    return decay.barrier(radius) / barrier_factor(vertex.wave, nominal.q_squared_at(pole), radius);
  }
  return decay.barrier_from(pole, constant(vertex, "radius"));
}

Real ChainFormulas::parameter(const Vertex& vertex, const std::string& key,
                              const LineShapeConstant& kind) {
  const bool is_parent = vertex.species == &(*table_)[definition_->parent];
  const Setting setting =
      constant_of(vertex, key, is_parent ? Setting{default_parent_radius} : definition_->radius);
  const std::string& owner = vertex.species->settings.name;
  return parameters_->use({owner + "." + key, setting.value, setting.error, true, kind.unit,
                           Parameter::Role::constant, owner, key, kind.natural_bounds});
}

Real ChainFormulas::constant(const Vertex& vertex, const std::string& key) {
  return parameter(vertex, key, {key, key == "radius" ? "GeV^-1" : "GeV", {}, {0, HUGE_VAL}});
}

CoupledChannel ChainFormulas::channel(const Vertex& vertex, const ListElement& element,
                                      const LineShapeConstant& kind) {
  return at(constant_of(vertex, element.key).location, [&]() -> CoupledChannel {
    const auto [first, second] = channel_particles(vertex, element, *table_);
    return {parameter(vertex, element.key, kind), first->mass, second->mass};
  });
}

LineShapeConstants ChainFormulas::constants_of(const Vertex& vertex) {
  const LineShape& shape = *vertex.line_shape;
  const ParticleSettings& settings = vertex.species->settings;
  LineShapeConstants given;
  given.number = [&, this](std::string_view name) {
    if (name == "radius") return constant(vertex, "radius");
    const LineShapeConstant& kind = declared(shape, name, Form::number);
    return name == "mass" || name == "width" ? constant(vertex, kind.name)
                                             : parameter(vertex, kind.name, kind);
  };
  given.list = [&, this](std::string_view name) {
    const LineShapeConstant& kind = declared(shape, name, Form::list);
    return transformed(settings.lists.at(kind.name),
                       [&](const ListElement& one) { return parameter(vertex, one.key, kind); });
  };
  given.channels = [&, this](std::string_view name) {
    const LineShapeConstant& kind = declared(shape, name, Form::channels);
    return transformed(settings.lists.at(kind.name),
                       [&](const ListElement& one) { return channel(vertex, one, kind); });
  };
  given.three_body_rate = [&, this](const Real& mass) {
    if (settings.width_chains.empty())
      throw InputError("the line shape " + shape.name + " has no decay to take a rate from");
    std::shared_ptr<const Table>& table = rate_tables_[settings.name];
    if (!table) table = tabulate_rate(*vertex.species);
    return max(look_up(table, mass), 0);  // A spline may dip below zero at threshold.
  };
  given.width_radius = [&, this] {
    return vertex.has_barrier_in_width && vertex.wave > 0 ? constant(vertex, "radius") : 0;
  };
  add_plain_constants(vertex, *table_, given);
  given.has_unit_area = definition_->normalisation.has_unit_area;
  return given;
}

// The integral of |J|^2 over three-body phase space, against the mass of the resonance. It is a
// spline, and at each knot a Gauss-Legendre rule covers the Dalitz plot in the variables of each
// channel. It follows the parameters of the isobars.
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

  const std::vector<double> masses =
      transformed(final_state, [](const Species* end) { return end->particle.mass; });
  const std::vector<Channel> channels =
      transformed(terms_at(Momenta(masses)), &ChainFormula::channel);
  const Interval range{std::accumulate(masses.begin(), masses.end(), 0.0),
                       std::max((*table_)[definition_->parent].particle.mass,
                                species.particle.mass + species.particle.width)};
  if (species.particle.mass <= range.low) {
    throw InputError(
        chains[0].location,
        fmt::format("the mass of {} is below the threshold of this decay", species.name()));
  }
  // The first two inputs are a point of the square, and the third is the mass.
  const PhaseSpace space(Real::input(2), masses, channels);
  Real sum = 0;
  for (std::size_t i = 0; i < space.channel_count(); ++i) {
    const Momenta event = space.momenta(i, Orientation::fixed);
    const std::vector<ChainFormula> terms = terms_at(event);
    sum += space.weight(event) * spin_summed_product(terms, terms).re;
  }
  auto table =
      std::make_shared<const Table>(sum / static_cast<double>(space.channel_count()),
                                    Table::Grid{gauss_legendre_square(48, 16), range,
                                                knots_for(channels, range.high - range.low)});
  if (std::isnan((*table->at(parameters_->values()))(range.high)))
    throw NumericalError("the rate of a three-body decay is not finite");
  return table;
}

}  // namespace recharm
