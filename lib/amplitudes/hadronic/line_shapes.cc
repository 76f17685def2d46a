#include "lib/amplitudes/hadronic/line_shapes.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "lib/amplitudes/dynamics/breit_wigner.h"
#include "lib/base/io/text.h"
#include "lib/base/particles/line_shape_constants.h"

namespace recharm {
namespace {

using In = const ResonanceInputs&;
using Two = const TwoBodyDecay&;

Complex two_body_width(Two decay, In in) {
  const Real mass = in.constant("mass");
  return breit_wigner(decay.s, mass,
                      running_width(decay, mass, in.constant("width"), in.width_radius()));
}

Complex constant_width(Two decay, In in) {
  const Real mass = in.constant("mass");
  return breit_wigner(decay.s, mass, in.constant("width"));
}

Complex three_body_width(Two decay, In in) {
  const Real mass = in.constant("mass");
  const Real m = sqrt(decay.s);
  return breit_wigner(
      decay.s, mass,
      in.constant("width") * mass / in.three_body_rate(mass) * (in.three_body_rate(m) / m));
}

Complex rho(Two decay, In in) {
  const Real mass = in.constant("mass");
  const Real width = in.constant("width");
  return gounaris_sakurai(decay, mass, width, in.width_radius());
}

Complex coupled_channels(Two decay, In in) {
  const Real mass = in.constant("mass");
  return flatte(decay.s, mass, in.flatte_channels());
}

Complex sigma(Two decay, In in) {
  return sigma_shape(decay.s, (sqrt(decay.s1) + sqrt(decay.s2)).value() / 2,
                     {in.constant("mass"), in.constant("b1"), in.constant("b2"), in.constant("a"),
                      in.constant("g4pi"), in.constant("s4pi"), in.constant("slope4pi")});
}

Complex kpi_s_wave(Two decay, In in) {
  return lass(decay, {in.constant("mass"), in.constant("width"), in.constant("background"),
                      in.constant("background_phase"), in.constant("resonance_phase"),
                      in.constant("scattering_length"), in.constant("effective_range")});
}

Complex semileptonic_s_wave(Two decay, In in) {
  return watson(decay, {in.constant("mass"), in.constant("width"), in.constant("slope"),
                        in.constant("scattering_length"), in.constant("effective_range")});
}

Complex flat(Two /*decay*/, In /*in*/) { return 1; }

// The tags of AmpGen that have an equal here.
struct Tag {
  std::string_view word;
  std::string_view line_shape;
  bool has_barrier = true;
  bool has_barrier_in_width = true;
};

constexpr std::array<Tag, 6> tags{{
    {"BW", "breit-wigner"},
    {"SBW", "constant-width", false},
    {"GounarisSakurai", "gounaris-sakurai", true, false},
    {"GounarisSakurai.IncludeRadiusInWidth", "gounaris-sakurai"},
    {"FormFactor", "non-resonant"},
    {"None", "non-resonant", false},
}};

std::string_view name_from_tag(Vertex& vertex, std::string_view word) {
  const auto* const tag = std::ranges::find(tags, word, &Tag::word);
  if (tag == tags.end()) {
    std::vector<std::string> words{"S", "P", "D"};
    for (const Tag& known : tags) words.emplace_back(known.word);
    throw InputError(fmt::format(
        "unknown tag '{}'; allowed: {}. Under 'particles', 'lineshape' can also be three-body, "
        "flatte, f0-500, lass or watson",
        word, join(words, ", ")));
  }
  const ParticleSettings& settings = vertex.species->settings;
  if (!settings.line_shape.empty() && settings.line_shape != tag->line_shape) {
    throw InputError(fmt::format("the tag {} contradicts the line shape {} of {} on line {}", word,
                                 settings.line_shape, settings.name, settings.location.line));
  }
  vertex.has_barrier = tag->has_barrier;
  vertex.has_barrier_in_width = tag->has_barrier_in_width;
  return tag->line_shape;
}

// What the decay lacks for its line shape; empty if nothing.
std::string lack_of(const Vertex& vertex) {
  const LineShape& shape = *vertex.line_shape;
  for (const LineShape::Key& key : shape.keys) {
    const bool is_given = key.name == "mass" || key.name == "width"
                              ? constant_of(vertex, key.name).value > 0
                              : vertex.species->settings.numbers.contains(key.name) ||
                                    line_shape_constants(shape.name).contains(key.name);
    if (!is_given) {
      return fmt::format("a '{}' under 'particles'", key.name);
    }
  }
  if (shape.suits == Suits::any_decay) return "";
  if (vertex.daughters.size() != 2) return "two daughters";
  if (shape.suits == Suits::two_bodies) return "";
  const int wave = shape.suits == Suits::final_s_wave ? 0 : 1;
  const std::vector<const Species*> ends = vertex.final_state();
  if (ends.size() != 2 || vertex.wave != wave) {
    return fmt::format("two stable daughters in {} wave", wave_letter(wave));
  }
  // The f0(500) is normalised at its pole in its channel of four pions too.
  const double threshold =
      (ends[0]->particle.mass + ends[1]->particle.mass) * (shape.name == "f0-500" ? 2 : 1);
  if (constant_of(vertex, "mass").value > threshold) return "";
  return fmt::format("a mass above {:.4g} GeV", threshold);
}

}  // namespace

const std::vector<LineShape>& line_shapes() {
  static const LineShape::Key mass{"mass", "GeV"};
  static const LineShape::Key width{"width", "GeV"};
  static const std::vector<LineShape> all = with_added_line_shapes({
      {"breit-wigner",
       "1/(m0^2 - s - i m0 G(m)), where G runs with the two-body momentum q. G is 0 below "
       "threshold, and for a pole below threshold q0 is the root of |q0^2|",
       {mass, width},
       Suits::two_bodies,
       true,
       two_body_width},
      {"constant-width",
       "1/(m0^2 - s - i m0 G0), which has no threshold",
       {mass, width},
       Suits::any_decay,
       true,
       constant_width},
      {"three-body",
       "a Breit-Wigner with G(m) = G0 (m0/m) I(m)/I(m0), where I is the rate of the decay in "
       "'width_from' over three-body phase space. G is 0 below its threshold",
       {mass, width},
       Suits::any_decay,
       true,
       three_body_width},
      {"gounaris-sakurai",
       "a running Breit-Wigner with the dispersive term of two pions. q is 0 below threshold",
       {mass, width},
       Suits::final_p_wave,
       true,
       rho},
      {"flatte",
       "1/(m0^2 - s - i m0 sum(g rho)). Each rho is imaginary below the threshold of its channel",
       {mass},
       Suits::any_decay,
       true,
       coupled_channels},
      {"f0-500",
       "two channels, of two pions with an Adler zero and of four. Each phase-space factor is "
       "imaginary below its threshold",
       {mass,
        {"b1", "GeV"},
        {"b2", "GeV^-1"},
        {"a", "GeV^2"},
        {"g4pi", "GeV"},
        {"s4pi", "GeV^2"},
        {"slope4pi", "GeV^-2"}},
       Suits::final_s_wave,
       false,
       sigma},
      {"lass",
       "the K pi S wave: a resonance on an effective-range background, with no factor m/q. q is 0 "
       "below threshold",
       {mass,
        width,
        {"background", ""},
        {"background_phase", "rad"},
        {"resonance_phase", "rad"},
        {"scattering_length", "GeV^-1"},
        {"effective_range", "GeV^-1"}},
       Suits::final_s_wave,
       false,
       kpi_s_wave},
      {"watson",
       "the K pi S wave of semileptonic analyses: the phase of elastic scattering, with a modulus "
       "that rises slowly up to the resonance and falls beyond it. q is 0 below threshold",
       {mass, width, {"slope", ""}, {"scattering_length", "GeV^-1"}, {"effective_range", "GeV^-1"}},
       Suits::final_s_wave,
       false,
       semileptonic_s_wave},
      {"non-resonant", "the constant 1, which has no threshold", {}, Suits::any_decay, false, flat},
  });
  return all;
}

const LineShape& line_shape(std::string_view name) {
  const auto found = std::ranges::find(line_shapes(), name, &LineShape::name);
  if (found != line_shapes().end()) return *found;
  std::vector<std::string> names;
  for (const LineShape& shape : line_shapes()) names.push_back(shape.name);
  throw InputError(not_among("line shape", name, names));
}

void choose_line_shape(Vertex& vertex, std::string_view tag) {
  std::string_view name = vertex.species->settings.line_shape;
  if (!tag.empty()) name = name_from_tag(vertex, tag);
  if (name.empty()) {
    name = vertex.species->particle.is_placeholder ? "non-resonant"
           : vertex.daughters.size() == 2          ? "breit-wigner"
                                                   : "constant-width";
  }
  vertex.line_shape = &line_shape(name);
  if (const std::string lack = lack_of(vertex); !lack.empty()) {
    throw InputError(
        fmt::format("the line shape {} of {} needs {}", name, to_string(vertex), lack));
  }
}

Setting constant_of(const Vertex& vertex, std::string_view key, const Setting& radius) {
  const Species& species = *vertex.species;
  if (const auto set = species.settings.numbers.find(key); set != species.settings.numbers.end()) {
    return set->second;
  }
  if (vertex.line_shape != nullptr) {
    const auto& defaults = line_shape_constants(vertex.line_shape->name);
    if (const auto found = defaults.find(key); found != defaults.end()) return {found->second};
  }
  if (key == "radius") return radius;
  return {key == "mass" ? species.particle.mass : species.particle.width};
}

}  // namespace recharm
