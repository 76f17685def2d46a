/// \file
/// For tests: semileptonic models with the numbers of two papers, and events from their variables.
#pragma once

#include <cmath>
#include <complex>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "lib/amplitudes/semileptonic/semileptonic_model.h"
#include "lib/testing/checks.h"
#include "lib/testing/hadronic_models.h"

namespace recharm::testing {

using Names = std::vector<std::string>;
using Numbers = std::vector<std::pair<std::string, double>>;

/// What a semileptonic model is built from.
struct Recipe {
  HadronicDefinition definition;
  SemileptonicSettings settings;

  /// One amplitude for each chain, with the masses of PDG 2024 and the poles of both papers.
  Recipe(const std::string& parent, const Names& daughters, const Names& chains)
      : definition(definition_of(daughters, chains)) {
    definition.parent = parent;
    const Numbers masses{{"D0", 1.86484},     {"D+", 1.86966},    {"K-", 0.493677},
                         {"pi+", 0.13957039}, {"pi0", 0.1349768}, {"mu+", 0.1056583755}};
    for (const auto& [name, mass] : masses) set(name, {{"mass", mass}});
    set_form_factors({{"vector_pole", 2.1}, {"axial_pole", 2.5}});
  }

  /// Replaces all settings of this particle.
  void set(const std::string& name, const Numbers& numbers, const std::string& line_shape = "") {
    std::erase_if(definition.particles, [&](const auto& one) { return one.name == name; });
    definition.particles.push_back({.name = name, .line_shape = line_shape});
    for (const auto& [key, value] : numbers) definition.particles.back().numbers[key] = {value};
  }
  void set_form_factors(const Numbers& numbers) {
    for (const auto& [key, value] : numbers) settings.form_factors.numbers[key] = {value};
  }
  void add(const Numbers& chains, std::complex<double> coupling) {
    AmplitudeDefinition amplitude{
        .name = chains.at(0).first, .size = {std::abs(coupling)}, .phase = {std::arg(coupling)}};
    for (const auto& [chain, factor] : chains) {
      amplitude.chains.push_back({parse_chain_syntax(chain), factor});
    }
    definition.amplitudes.push_back(amplitude);
  }
  SemileptonicModel build() const { return build_semileptonic_model(definition, settings); }
};

/// The numbers of arXiv:2403.10877 for any charges. The second chain, if any, is the S wave.
inline Recipe kpi_recipe(const std::string& parent, const Names& daughters, const Names& chains) {
  Recipe recipe(parent, daughters, chains);
  recipe.definition.radius = {3.07};
  recipe.definition.barrier = BarrierNorm::pole;
  recipe.set_form_factors({{"r_v", 1.37}, {"r_2", 0.76}});
  recipe.set(parse_chain_syntax(chains[0]).particle, {{"mass", 0.89289}, {"width", 0.04765}});
  if (chains.size() == 1) return recipe;
  recipe.set(parse_chain_syntax(chains[1]).particle,
             {{"mass", 1.425},
              {"width", 0.27},
              {"slope", 0.08},
              {"scattering_length", 1.71},
              {"effective_range", -0.81}},
             "watson");
  recipe.definition.amplitudes[1].size = {-8.4};
  return recipe;
}

/// D0 -> K- pi0 l+ nu, where `lepton` is "e" or "mu".
inline Recipe kpi(const std::string& lepton = "mu") {
  return kpi_recipe("D0", {"K-", "pi0", lepton + "+", "nu" + lepton + "0"},
                    {"K*(892)bar-{K-,pi0}", "K(0)*(1430)bar-{K-,pi0}"});
}

/// The charge conjugate of kpi().
inline Recipe anti_kpi() {
  return kpi_recipe("Dbar0", {"K+", "pi0", "mu-", "numubar0"},
                    {"K*(892)+{K+,pi0}", "K(0)*(1430)+{K+,pi0}"});
}

/// With a second vector and a tensor, whose couplings are made up.
inline Recipe kpi_with_tensor(const std::string& lepton) {
  Recipe recipe = kpi(lepton);
  recipe.set("K*(1410)bar-", {{"mass", 1.42}, {"width", 0.232}});
  recipe.set("K(2)*(1430)bar-", {{"mass", 1.427}, {"width", 0.1}});
  recipe.add({{"K*(1410)bar-{K-,pi0}", 1}}, {0.9, 1.2});
  recipe.add({{"K(2)*(1430)bar-{K-,pi0}", 1}}, {-12, 5});
  return recipe;
}

/// D+ -> K- pi+ pi0 l+ nu or D0 -> K- pi+ pi- l+ nu with the numbers of arXiv:2503.02196. The
/// amplitudes are rho K, and K* pi in S and D wave. Their couplings fit the paper's fractions.
inline Recipe k1(const std::string& parent, const std::string& lepton = "e") {
  const bool is_charged = parent == "D+";
  const std::string top = is_charged ? "K(1)(1270)bar0" : "K(1)(1270)bar-";
  Recipe recipe(parent,
                {"K-", "pi+", is_charged ? "pi0" : "pi-", lepton + "+", "nu" + lepton + "0"},
                {top + (is_charged ? "{rho(770)+{pi+,pi0},K-}" : "{rho(770)0{pi+,pi-},K-}")});
  recipe.definition.radius = {3};
  recipe.definition.barrier = BarrierNorm::nominal;
  recipe.set_form_factors({{"r_a", -0.112}, {"r_v", -0.043}});
  recipe.set(top, {{"mass", 1.271}, {"width", 0.168}}, "constant-width");
  recipe.set("rho(770)+", {{"mass", 0.77511}, {"width", 0.1491}}, "gounaris-sakurai");
  recipe.set("rho(770)0", {{"mass", 0.77526}, {"width", 0.1474}}, "gounaris-sakurai");
  recipe.set("K*(892)bar0", {{"mass", 0.89555}, {"width", 0.0473}});
  recipe.set("K*(892)bar-", {{"mass", 0.89167}, {"width", 0.0514}});
  if (!is_charged) recipe.definition.amplitudes[0].chains[0].factor = -std::sqrt(0.5);
  // The factors are those of its Table 4, times -1 for its sign of the K* propagator.
  const auto kstar = [&](const std::string& wave) -> Numbers {
    if (!is_charged) return {{top + wave + "{K*(892)bar0{pi+,K-},pi-}", -std::numbers::sqrt2}};
    return {{top + wave + "{K*(892)bar0{pi+,K-},pi0}", 1},
            {top + wave + "{K*(892)bar-{pi0,K-},pi+}", -1}};
  };
  recipe.add(kstar("[S]"), {0.0631, 0.0414});
  recipe.add(kstar("[D]"), {-0.4909, -0.3225});
  return recipe;
}

/// With omega K, a K pi S wave and the K1(1400) too. Their couplings are made up.
inline Recipe rich_k1(const std::string& lepton) {
  Recipe recipe = k1("D0", lepton);
  recipe.definition.barrier = BarrierNorm::constant;
  recipe.set("rho(770)0", {{"mass", 0.775}, {"width", 0.147}}, "breit-wigner");
  recipe.set("omega(782)0", {{"mass", 0.783}, {"width", 0.0087}}, "constant-width");
  recipe.set("K(0)*(1430)bar0", {{"mass", 1.425}, {"width", 0.27}}, "breit-wigner");
  recipe.set("K(1)(1400)bar-", {{"mass", 1.403}, {"width", 0.174}}, "constant-width");
  recipe.add({{"K(1)(1270)bar-[S]{omega(782)0{pi+,pi-},K-}", 1}}, {0.05, -0.1});
  recipe.add({{"K(1)(1270)bar-{K(0)*(1430)bar0{pi+,K-},pi-}", 1}}, {-1.5, 1});
  recipe.add({{"K(1)(1400)bar-[S]{K*(892)bar0{pi+,K-},pi-}", 1}}, {0.2, 0.3});
  return recipe;
}

/// As breakup(), but exactly 0 within rounding of the threshold.
inline double momentum_in(double mass, double first, double second) {
  return mass - first - second < 1e-14 ? 0 : breakup(mass, first, second);
}

/// The variables of a decay into two hadrons and two leptons.
struct Point {
  double mass = 0;
  double q2 = 0;
  double cos_k = 0;
  double cos_l = 0;
  double chi = 0;
};

/// The parent is at rest, the hadrons fly along +z, and the first has its transverse momentum along
/// +x. The point may lie on any edge of phase space.
inline Event event_at(const Decay& decay, const Point& point) {
  const std::vector<double> m = decay.masses();
  const double p = momentum_in(decay.parent.mass, point.mass, std::sqrt(point.q2));
  Event event;
  const auto add_pair = [&](double mass, double sign, double cosine, double phi) {
    const std::size_t i = event.size();
    const double k = momentum_in(mass, m[i], m[i + 1]);
    const double across = k * std::sqrt(1 - cosine * cosine);
    const double energy = std::hypot(mass, p);
    for (const auto& [own, side] : {std::pair(m[i], 1), std::pair(m[i + 1], -1)}) {
      const double e = std::hypot(own, k);
      const double along = side * k * cosine;
      event.push_back({(energy * e + p * along) / mass, side * across * std::cos(phi),
                       side * across * std::sin(phi), sign * (energy * along + p * e) / mass});
    }
  };
  add_pair(point.mass, 1, point.cos_k, 0);
  add_pair(std::sqrt(point.q2), -1, point.cos_l, -point.chi);  // Right-handed about -z.
  return event;
}

/// All combinations of the hadrons' threshold, zero recoil, a neutrino with no momentum and cosines
/// of 1 and -1. The second and third of three hadrons move together, so that all are collinear.
inline std::vector<Event> events_on_edges(Decay decay) {
  std::vector<Body>& bodies = decay.daughters;
  const double third = bodies.size() == 5 ? bodies[2].mass : 0;
  if (third > 0) bodies.erase(bodies.begin() + 2);
  bodies[1].mass += third;
  std::vector<Event> events;
  for (const double mass : {bodies[0].mass + bodies[1].mass, 0.9, 1.4}) {
    for (const double q : {bodies[2].mass, 0.3, decay.parent.mass - mass}) {
      for (const double cos_k : {-1.0, 0.3, 1.0}) {
        for (const double cos_l : {-1.0, -0.4, 1.0}) {
          Event& event = events.emplace_back(event_at(decay, {mass, q * q, cos_k, cos_l, 1}));
          if (third == 0) continue;
          event.insert(event.begin() + 2, third / bodies[1].mass * event[1]);
          event[1] = event[1] - event[2];
        }
      }
    }
  }
  return events;
}

inline std::vector<double> variable_at(const Events& events, const std::string& name,
                                       const Model& model) {
  const Columns values = Program({model.variable(name).formula})(events.momenta);
  return {values[0].begin(), values[0].end()};
}

/// Whether `value` is within `allowed` of `expected`. NaN fails.
inline Outcome within(double value, double expected, double allowed) {
  return outcome(std::abs(value - expected) <= allowed,
                 fmt::format("{} against {}, allowing {}", value, expected, allowed));
}

/// Within five of its own errors and `rounding`, with an error below `largest_error`.
inline Outcome agrees(const Estimate& estimate, double expected, double largest_error,
                      double rounding = 0) {
  const auto [value, error] = estimate;
  return outcome(std::abs(value - expected) <= 5 * error + rounding && error < largest_error,
                 fmt::format("{} +- {} against {}", value, error, expected));
}

}  // namespace recharm::testing
