#include "lib/amplitudes/semileptonic/semileptonic_model.h"

#include <algorithm>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/hadronic/assembly.h"
#include "lib/amplitudes/kinematics/angles.h"
#include "lib/amplitudes/semileptonic/currents.h"
#include "lib/amplitudes/semileptonic/hadron_integral.h"
#include "lib/base/io/transformed.h"
#include "lib/base/particles/isospin.h"

namespace recharm {
namespace {

using std::numbers::pi;

// Which daughter of a semileptonic decay is which.
struct Roles {
  std::vector<std::size_t> hadrons;  // In the order of the decay.
  std::size_t lepton = 0;
  std::size_t neutrino = 0;
};

// `mass` (of the hadrons), `q2`, and the angles, which the manual's page on semileptonic models draws.
//
// `cos_theta_k` is from the heavier of two hadrons. Three hadrons have in its place the normal
// p_slow x p_fast of the two lighter ones, as in the angular fit of arXiv:2503.02196, and
// `cos_theta_n` has the same two in the order of the decay. `chi` is the azimuth from that hadron or
// normal to the lepton, about the W. The event is mirrored if the parent is an antiparticle.
std::vector<Variable> semileptonic_variables(const Decay& decay, const Roles& roles,
                                             const Momenta& event) {
  const Subset leptons = 1U << roles.lepton | 1U << roles.neutrino;
  const FourVector<Real> parent = event.sum(event.all());
  const FourVector<Real> q = event.sum(leptons);
  const FourVector<Real> system = event.sum(event.all() & ~leptons);
  const auto mass_of = [&](std::size_t daughter) { return decay.daughters[daughter].mass; };
  double threshold = 0;
  for (const std::size_t hadron : roles.hadrons) threshold += mass_of(hadron);
  const double lepton = mass_of(roles.lepton);
  const double room = decay.parent.mass - threshold;

  // Of two equal masses the first stays first.
  std::vector<std::size_t> by_mass = roles.hadrons;
  std::ranges::sort(by_mass, {}, [&](std::size_t i) { return std::pair(-mass_of(i), i); });
  FourVector<Real> direction = event[by_mass.front()];
  Real cos_theta_n;
  if (by_mass.size() == 3) {
    const FourVector<Real>& first = event[std::min(by_mass[1], by_mass[2])];
    const FourVector<Real>& second = event[std::max(by_mass[1], by_mass[2])];
    const FourVector<Real> normal = cross(system, second, first);
    cos_theta_n = helicity_angle(normal, system, parent).cosine;
    const Real second_is_faster =
        mass_squared(transverse(first, system)) - mass_squared(transverse(second, system));
    direction = if_positive(second_is_faster, 1, -1) * normal;
  }

  const Angle<Real> chi = azimuth_between(direction, event[roles.lepton], q, parent);
  constexpr Interval cosine{-1, 1};
  std::vector<Variable> all{
      {"mass", sqrt(mass_squared(system)), {threshold, decay.parent.mass - lepton}, "GeV"},
      {"q2", max(mass_squared(q), lepton * lepton), {lepton * lepton, room * room}, "GeV^2"},
      {"cos_theta_l", helicity_angle(event[roles.lepton], q, parent).cosine, cosine},
      {"cos_theta_k", helicity_angle(direction, system, parent).cosine, cosine},
      {"chi", in_radians(chi), {-pi, pi}, "rad"}};
  if (by_mass.size() == 3) all.push_back({"cos_theta_n", cos_theta_n, cosine});
  return all;
}

Roles roles_in(const ModelAssembly& assembly) {
  const std::vector<const Species*>& daughters = assembly.final_state();
  Roles roles;
  for (std::size_t i = 0; i < daughters.size(); ++i) {
    const Particle& daughter = daughters[i]->particle;
    if (daughter.twice_spin % 2 == 0) {
      roles.hadrons.push_back(i);
    } else {
      (daughter.charge == 0 ? roles.neutrino : roles.lepton) = i;
    }
  }
  const Particle& lepton = daughters[roles.lepton]->particle;
  if (roles.hadrons.size() < 2 || roles.hadrons.size() + 2 != daughters.size() ||
      lepton.twice_spin != 1 || lepton.charge == 0) {
    throw InputError(
        "a semileptonic decay has two or three mesons, a charged lepton and a neutrino");
  }
  const std::vector<Flavour>& flavours = assembly.parent().particle.flavours;
  if (flavours.empty() || flavours.front().charm != lepton.charge) {
    throw InputError(fmt::format("{} is no charmed meson that could give {}",
                                 assembly.parent().name(), lepton.name));
  }
  const std::string partner =
      "nu" + lepton.name.substr(0, lepton.name.size() - 1) + (lepton.charge > 0 ? "0" : "bar0");
  if (daughters[roles.neutrino]->name() != partner) {
    throw InputError(fmt::format("the neutrino of {} is {}", lepton.name, partner));
  }
  if (daughters[roles.neutrino]->particle.mass != 0)
    throw InputError("the neutrino must be massless");
  return roles;
}

// The branching fraction of a resonance into a pair: the model's, or else that of isospin.
double share_of(const Vertex& top) {
  const auto& numbers = top.species->settings.numbers;
  if (const auto given = numbers.find("share"); given != numbers.end()) return given->second.value;
  DecayChain chain{top.species->name(),
                   {{top.daughters[0].species->name()}, {top.daughters[1].species->name()}}};
  const auto is_mixed = [](const Vertex& one) {
    return one.species->particle.flavours.size() == 2;
  };
  double share = 0;
  try {
    // C leaves one of K0S0 K0L0 and two equal pairs, which then share what K0 Kbar0 has.
    if (std::ranges::all_of(top.daughters, is_mixed)) {
      const bool are_equal = top.daughters[0].species == top.daughters[1].species;
      chain.daughters = {{"K0"}, {"Kbar0"}};
      share = isospin_share(chain) / (are_equal ? 2 : 1);
    } else {
      share = isospin_share(chain);
    }
  } catch (const InputError&) {
    share = 0;  // It has a particle of the model's own.
  }
  // Two pions are symmetric, so their isospin and their wave are both even or both odd.
  const auto flavour = [](const Vertex& one) { return one.species->particle.flavours.at(0); };
  const bool breaks_isospin =
      share > 1e-9 && !is_mixed(top.daughters[0]) &&
      flavour(top.daughters[0]).multiplet == flavour(top.daughters[1]).multiplet &&
      (flavour(top).twice_isospin / 2 + top.wave) % 2 == 1;
  if (share > 1e-9 && !breaks_isospin) return share;
  throw InputError(fmt::format(
      "isospin gives {} no branching fraction; set its 'share' under 'particles'", to_string(top)));
}

// A charm quark turns into a strange or a down quark.
void check_strangeness(const Particle& parent, const Species& resonance) {
  const Flavour& before = parent.flavours.front();
  const auto is_reached = [&](const Flavour& after) {
    const int change = (after.strangeness - before.strangeness) * before.charm;
    return change == 0 || change == -1;
  };
  const std::vector<Flavour>& states = resonance.particle.flavours;
  if (states.empty() || std::ranges::any_of(states, is_reached)) return;
  throw InputError(fmt::format("no semileptonic decay of {} gives the strangeness of {}",
                               parent.name, resonance.name()));
}

// The phase space of the D and of the W, times the mean over all angles of the squared amplitude.
ByHelicity<Real> production_rate(int spin, const std::vector<HelicityPart>& parts,
                                 const Recoil& recoil, double lepton_mass) {
  const auto amplitude = [&](Polarisation polarisation) {
    Real sum = 0;
    for (const HelicityPart& part : parts) {
      if (part.polarisation == polarisation) sum += part.ratio * part.value;
    }
    return sum;
  };
  // What each helicity has of a spin state with unit norm, once one index of spin 2 is on the axis.
  const double transverse = std::array{0.0, 1.0 / 3, 1.0 / 10}.at(spin);
  const double longitudinal = std::array{1.0, 1.0 / 3, 2.0 / 15}.at(spin);
  const Real delta = lepton_mass * lepton_mass / recoil.q2;
  const Real common = recoil.x() * recoil.q2 * square(1 - delta) /
                      (192 * std::pow(pi, 4) * power(recoil.parent_mass, 3));
  const Real parallel = amplitude(Polarisation::parallel);
  const Real perpendicular = amplitude(Polarisation::perpendicular);
  const Real spatial = common * (1 + delta / 2);
  return {transverse * spatial * square(parallel - perpendicular),
          longitudinal * (spatial * square(amplitude(Polarisation::longitudinal)) +
                          1.5 * common * delta * square(amplitude(Polarisation::timelike))),
          transverse * spatial * square(parallel + perpendicular)};
}

class Builder {
 public:
  Builder(const HadronicDefinition& definition, const SemileptonicSettings& settings)
      : settings_(&settings),
        assembly_(definition),
        model_(&assembly_.model()),
        roles_(at(definition.location, [&] { return roles_in(assembly_); })),
        event_(assembly_.event()),
        variables_(semileptonic_variables(model_->decay, roles_, event_)),
        form_factors_(settings.form_factors, model_->parameters, variables_.at(1).range.high),
        alone_(model_->amplitudes.size()) {
    reduced_.lepton_mass = model_->decay.daughters[roles_.lepton].mass;
    reduced_.resonances.resize(alone_.size());
    reduced_.spins.assign(alone_.size(), -1);
    for (const std::size_t i : roles_.hadrons) {
      hadrons_.push_back(assembly_.final_state()[i]);
      reduced_.hadron_masses.push_back(model_->decay.daughters[i].mass);
    }
  }

  SemileptonicModel build() {
    model_->helicities = {"+", "-"};
    model_->variables.insert(model_->variables.begin(), variables_.begin(), variables_.end());
    assembly_.add_chains(
        [&](const WeightedChain& chain, std::size_t index) { return add_chain(chain, index); });
    for (std::size_t j = 0; j < alone_.size(); ++j) {
      std::vector<Complex>& row = reduced_.products.emplace_back();
      for (std::size_t k = 0; k <= j; ++k) row.push_back(spin_summed_product(alone_[j], alone_[k]));
    }
    model_->conventions = form_factors_.conventions();
    model_->conventions.insert(model_->conventions.end(), shares_.begin(), shares_.end());
    const auto& of_parent = assembly_.parent().settings.numbers;
    if (const auto radius = of_parent.find("radius"); radius != of_parent.end()) {
      assembly_.warn(radius->second.location, "the parent of a semileptonic decay has no barrier");
    }
    for (const std::string& key : form_factors_.unused()) {
      assembly_.warn(settings_->form_factors.numbers.at(key).location,
                     fmt::format("this model does not use '{}'", key));
    }
    return {assembly_.finish(), std::make_shared<const ReducedRate>(std::move(reduced_)),
            settings_->absolute};
  }

 private:
  Vertex add_chain(const WeightedChain& chain, std::size_t index) {
    if (&assembly_.table()[chain.chain.particle] == &assembly_.parent()) {
      throw InputError(
          "a semileptonic chain starts with the resonance of the hadrons, as K*(892)bar0{K-,pi+}");
    }
    Vertex top = resolve_chain(chain.chain, assembly_.table(), ChainTop::resonance);
    std::vector<ChainFormula> alone =
        assembly_.formulas().of(top, hadrons_, Momenta(reduced_.hadron_masses));
    check_strangeness(assembly_.parent().particle, *top.species);
    add_spin(top, index);
    if (alone_[index].empty()) reduced_.resonances[index] = top.species->name();
    const Real factor = chain.factor * coupling_of(top);
    add_terms(top, factor, model_->amplitudes[index]);

    for (ChainFormula& formula : alone) {
      formula.dynamics = formula.dynamics * factor;
      std::erase_if(formula.channel,
                    [&](const Isobar& one) { return one.daughters == formula.daughters; });
      reduced_.channels.push_back(formula.channel);
      alone_[index].push_back(std::move(formula));
    }
    add_peaks(top);
    return top;
  }

  void add_spin(const Vertex& top, std::size_t index) {
    const int spin = top.species->spin();
    const int parity = top.species->particle.parity;
    if (reduced_.spins[index] >= 0 && reduced_.spins[index] != spin) {
      throw InputError("the chains of one amplitude must start with the same spin");
    }
    reduced_.spins[index] = spin;
    const int naturality = spin % 2 == 0 ? parity : -parity;
    if (spin > 0 && std::exchange(naturality_, naturality) == -naturality) {
      throw InputError(
          "resonances such as 1- and 2+ have other form factors than 1+ and 2-, and a "
          "model has one set");
    }
    const Recoil recoil{model_->decay.parent.mass, Real::input(0), Real::input(1)};
    reduced_.production.at(spin) = production_rate(
        spin, form_factors_.amplitudes(spin, parity, recoil), recoil, reduced_.lepton_mass);
  }

  // g from m0 G0 B = g^2 Phi2 |T|^2 / [2 (2J + 1)], for a line shape of size 1/(m0 G0) at its pole.
  Real coupling_of(const Vertex& top) {
    const LineShape& shape = *top.line_shape;
    if (hadrons_.size() != 2 || !shape.has_peak || !shape.constant("width")) return 1;
    if (top.species->particle.mass <= variables_.front().range.low) return 1;
    const double share = share_of(top);
    const ConventionDescription note{"share of " + to_string(top), fmt::format("{:.6g}", share),
                                     "the branching fraction that its coupling is made to give"};
    if (std::ranges::count(shares_, note.subject, &ConventionDescription::subject) == 0)
      shares_.push_back(note);

    const Real mass = assembly_.formulas().constant(top, "mass");
    const Real width = assembly_.formulas().constant(top, "width");
    const TwoHadrons at_pole(mass, reduced_.hadron_masses);
    const std::vector<ChainFormula> decay = assembly_.formulas().of(top, hadrons_, at_pole.momenta);
    return sqrt(2 * (2 * top.species->spin() + 1) * share /
                (mass * width * at_pole.phase_space * spin_summed_product(decay, decay).re));
  }

  void add_terms(const Vertex& top, const Real& factor, Amplitude& amplitude) {
    const Momenta hadrons(reduced_.hadron_masses,
                          transformed(roles_.hadrons, [&](std::size_t i) { return event_[i]; }));
    const Currents currents(reduced_.lepton_mass, hadrons.sum(hadrons.all()), event_[roles_.lepton],
                            event_[roles_.neutrino]);
    const std::vector<HelicityPart> parts = form_factors_.amplitudes(
        top.species->spin(), top.species->particle.parity, currents.recoil());
    // |M|^2 is (G^2 |V|^2 / 2) times 8 times the squared currents, and the flux is 2 m.
    const Real norm = std::sqrt(2 / model_->decay.parent.mass) * factor;

    for (const ChainFormula& formula : assembly_.formulas().of(top, hadrons_, hadrons)) {
      for (const std::size_t helicity : {0, 1}) {
        for (const auto& [polarisation, value, ratio] : parts) {
          amplitude.terms.push_back({currents.spin_factor(formula.spin, polarisation, helicity),
                                     formula.dynamics * norm * value, helicity, ratio});
        }
      }
      for (Isobar& isobar : amplitude.channels.emplace_back(formula.channel)) {
        isobar.daughters = among_all(isobar.daughters);
      }
    }
  }

  Subset among_all(Subset among_hadrons) const {
    Subset subset = 0;
    for (std::size_t i = 0; i < roles_.hadrons.size(); ++i) {
      subset |= (among_hadrons >> i & 1U) << roles_.hadrons[i];
    }
    return subset;
  }

  // The pole, and the mass at which an isobar comes into reach.
  void add_peaks(const Vertex& top) {
    reduced_.peaks.push_back({constant_of(top, "mass").value, constant_of(top, "width").value});
    Peak opening;
    for (const Vertex& daughter : top.daughters) {
      opening.position += daughter.species->particle.mass;
      if (!daughter.is_final()) opening.width += daughter.species->particle.width;
    }
    reduced_.peaks.push_back(opening);
  }

  const SemileptonicSettings* settings_;
  ModelAssembly assembly_;
  Model* model_;
  Roles roles_;
  Momenta event_;
  std::vector<Variable> variables_;
  FormFactors form_factors_;
  std::vector<const Species*> hadrons_;
  std::vector<std::vector<ChainFormula>> alone_;  // Each amplitude's chains, on the hadrons alone.
  std::vector<ConventionDescription> shares_;
  ReducedRate reduced_;
  int naturality_ = 0;
};

}  // namespace

bool is_semileptonic(const HadronicDefinition& definition) {
  return std::ranges::any_of(definition.daughters, [](const std::string& name) {
    const Particle* known = find_particle(name);
    return known != nullptr && known->twice_spin == 1;
  });
}

SemileptonicModel build_semileptonic_model(const HadronicDefinition& definition,
                                           const SemileptonicSettings& settings) {
  return Builder(definition, settings).build();
}

}  // namespace recharm
