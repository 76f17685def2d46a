#include "lib/amplitudes/hadronic/chain_notes.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "lib/amplitudes/hadronic/line_shapes.h"

namespace recharm {
namespace {

template <typename Visit>
void for_each_decay(const Vertex& vertex, const Visit& visit) {
  if (vertex.is_final()) return;
  visit(vertex);
  for (const Vertex& daughter : vertex.daughters) for_each_decay(daughter, visit);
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

}  // namespace

std::vector<VertexDescription> vertices_of(const Vertex& top) {
  std::vector<VertexDescription> all;
  for_each_decay(top, [&](const Vertex& vertex) {
    VertexDescription& one = all.emplace_back(VertexDescription{to_string(vertex)});
    if (!vertex.allowed_waves.empty()) one.wave = wave_letter(vertex.wave);
    for (const int wave : vertex.allowed_waves) one.allowed_waves.push_back(wave_letter(wave));
    if (vertex.line_shape != nullptr) one.line_shape = vertex.line_shape->name;
  });
  return all;
}

std::vector<std::string> warnings_of(const Vertex& top) {
  std::vector<std::string> all;
  for_each_decay(top, [&](const Vertex& vertex) {
    if (vertex.line_shape == nullptr || vertex.line_shape->suits != Suits::two_bodies) return;
    const double threshold =
        vertex.daughters[0].species->particle.mass + vertex.daughters[1].species->particle.mass;
    if (vertex.species->particle.mass > threshold) return;
    all.push_back(fmt::format(
        "the pole of {} is below its threshold of {:.4g} GeV, so its width runs with |q0^2|; the "
        "line shape {} suits such a pole better",
        to_string(vertex), threshold, vertex.final_state().size() > 2 ? "three-body" : "flatte"));
  });
  return all;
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

}  // namespace recharm
