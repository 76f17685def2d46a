// Eqs. (23) to (31), for the results that need a rate in naive factorisation.
#include "analyses/k1_in_d_decays/factorisation.h"

#include <cmath>
#include <numbers>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {
namespace {

double mass(const Inputs& in, const MassChoice& choice, const std::string& name) {
  const double value = in.printed_value(name);
  return choice.rounded_to == 0 ? value : choice.rounded_to * std::round(value / choice.rounded_to);
}

PoleFormFactor form_factor(const Inputs& in, const MassChoice& masses, const std::string& row) {
  const std::string prefix = "form_factors." + row;
  return {.at_zero = in.printed_value(prefix + ".at_zero"),
          .mass = mass(in, masses, "mass.d0"),
          .a = in.printed_value(prefix + ".a"),
          .b = in.printed_value(prefix + ".b")};
}

// The part of the two-body width that depends on s = m(K1)^2: p^3, times F1(s)^2 for the K1+.
using Production = std::function<double(double)>;

Production momentum_cubed(const Inputs& in, const MassChoice& masses) {
  return [d0 = mass(in, masses, "mass.d0"), kaon = mass(in, masses, "mass.kp")](double s) {
    return std::pow(two_body_momentum(d0, std::sqrt(s), kaon), 3);
  };
}

Production plus_production(const Inputs& in, const MassChoice& masses) {
  return [f1 = form_factor(in, masses, "kaon"), p3 = momentum_cubed(in, masses)](double s) {
    return f1(s) * f1(s) * p3(s);
  };
}

// The integral over the line shape, with the error that the width of the K1 gives it.
Quantity folded(const Inputs& in, const Cascade& cascade, const Production& production) {
  const TwoBodyResonance nominal = line_shape(in, cascade);
  const double highest = largest_mass(in, cascade);
  if (highest <= nominal.threshold()) return 0;
  const auto at_width = [&](const std::vector<double>& width) {
    TwoBodyResonance k1 = nominal;
    k1.width = width[0];
    return integrate(
        [&](double s) {
          return production(s) * (cascade.width == Width::constant ? k1.constant_width_density(s)
                                                                   : k1.spectral_density(s));
        },
        std::pow(k1.threshold(), 2), highest * highest,
        {.peaks = {{k1.mass * k1.mass, k1.mass * k1.width}}});
  };
  return propagate(at_width, {in.printed(cascade.k1 + ".width")});
}

// All that turns X^2 p^3 into the branching fraction of the cascade to K+ K- pi+ pi-.
Quantity normalisation(const Inputs& in, const Cascade& cascade) {
  const double coupling = in.printed_value("fermi_constant") * in.printed_value("vcs") *
                          in.printed_value("vus") * in.printed_value("fixed.a1");
  const double d0_width = in.printed_value("hbar") / in.printed_value("d0_lifetime");
  const Quantity k1_decay = cascade.mode == Mode::kstar
                                ? in.printed(cascade.k1 + ".to_kstar") *
                                      isospin_share("K(1)(1400)+{K*(892)0{K+,pi-},pi+}")
                                : in.printed(cascade.k1 + ".to_rho") *
                                      isospin_share("K(1)(1400)+{rho(770)0{pi+,pi-},K+}");
  return coupling * coupling / (4 * std::numbers::pi) / d0_width * k1_decay;
}

Quantity width_effect(const Inputs& in, const Cascade& cascade, const Production& production) {
  return folded(in, cascade, production) / production(std::pow(line_shape(in, cascade).mass, 2));
}

}  // namespace

TwoBodyResonance line_shape(const Inputs& in, const Cascade& cascade) {
  const MassChoice& masses = cascade.masses;
  const bool to_kstar = cascade.mode == Mode::kstar;
  return {.mass = in.printed_value(cascade.k1 + ".mass"),
          .width = in.printed_value(cascade.k1 + ".width"),
          .daughter_mass1 = mass(in, masses, to_kstar ? masses.kstar : masses.rho),
          .daughter_mass2 = mass(in, masses, to_kstar ? "mass.pip" : "mass.kp"),
          .orbital = cascade.width == Width::s_wave ? 0 : 1,
          .radius = in.printed_value("fixed.radius")};
}

double largest_mass(const Inputs& in, const Cascade& cascade) {
  return mass(in, cascade.masses, "mass.d0") - mass(in, cascade.masses, "mass.kp");
}

Quantity plus_rate(const Inputs& in, const Cascade& cascade, const Quantity& decay_constant) {
  return normalisation(in, cascade) * pow(decay_constant.symmetrised_to_larger(), 2) *
         folded(in, cascade, plus_production(in, cascade.masses));
}

double k1_1400_form_factor(const Inputs& in, const MassChoice& masses, double mixing_angle) {
  const double q2 = std::pow(mass(in, masses, "mass.kp"), 2);
  return std::cos(mixing_angle) * form_factor(in, masses, "k1a")(q2) -
         std::sin(mixing_angle) * form_factor(in, masses, "k1b")(q2);
}

Quantity minus_rate(const Inputs& in, const Cascade& cascade, double mixing_angle) {
  const double current = in.printed_value("kaon_decay_constant") *
                         k1_1400_form_factor(in, cascade.masses, mixing_angle);
  return normalisation(in, cascade) * current * current *
         folded(in, cascade, momentum_cubed(in, cascade.masses));
}

Quantity plus_width_effect(const Inputs& in, const Cascade& cascade) {
  return width_effect(in, cascade, plus_production(in, cascade.masses));
}

Quantity minus_width_effect(const Inputs& in, const Cascade& cascade) {
  return width_effect(in, cascade, momentum_cubed(in, cascade.masses));
}

void define_rate(Analysis& analysis, const std::string& name, const std::string& formula,
                 const std::function<Quantity(const Inputs&, const MassChoice&)>& rate,
                 std::source_location source) {
  const auto with = [&](const MassChoice& masses) -> Recipe {
    return [=](const Inputs& in) { return rate(in, masses); };
  };
  analysis.define(name, formula, with({}), source)
      .from_model()
      .alternative("the mass of the charged K*", with({.kstar = "mass.kstarp"}))
      .alternative("the nominal mass of the rho", with({.rho = "mass.rho_nominal"}))
      .alternative("masses rounded to 1 MeV", with({.rounded_to = 1e-3}))
      .alternative("masses rounded to 10 MeV", with({.rounded_to = 1e-2}));
}

}  // namespace recharm::k1_in_d_decays
