#include "lib/base/particles/particle_table.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/yaml.h"
#include "lib/base/particles/particle_line.h"
#include "lib/base/particles/particles_yaml.h"

namespace recharm {
namespace {

class TableBuilder {
 public:
  explicit TableBuilder(const YamlNode& aliases) : aliases_(&aliases) {}

  void add_group(const YamlNode& group) {
    group.allow_only({"kind", "isospin", "strangeness", "charm", "beauty", "mixes", "weak", "bar",
                      "multiplet", "source", "particles"});
    const std::vector<Flavour> mixture = mixed_flavours(group);
    for (const YamlNode& line : group.required("particles").members()) {
      const std::string stem = line.key().substr(0, line.key().size() - 1);
      for (Particle& read : read_particle_line(line, group)) {
        read.source = group.optional_text("source");
        if (!mixture.empty()) read.flavours = mixture;
        at(line.location(), [&] { add(std::move(read), stem); });
      }
    }
  }

  ParticleTable finish() {
    for (const YamlNode& alias : aliases_->members()) {
      if (std::ranges::find(stems_, alias.text()) == stems_.end()) {
        alias.fail(unknown("name without its charge", alias.text(), stems_));
      }
    }
    name_multiplets();
    return std::move(table_);
  }

 private:
  std::vector<Flavour> mixed_flavours(const YamlNode& group) const {
    const YamlNode* mixes = group.find("mixes");
    if (mixes == nullptr) return {};
    std::vector<Flavour> mixture;
    for (const std::string& name : mixes->texts()) {
      const auto found = table_.index.find(name);
      if (found == table_.index.end() || table_.particles[found->second].flavours.size() != 1) {
        mixes->fail(fmt::format("'{}' is no flavour eigenstate of an earlier group", name));
      }
      mixture.push_back(table_.particles[found->second].flavours.front());
    }
    return mixture;
  }

  void add(Particle read, const std::string& stem) {
    const std::string_view ending = std::string_view(read.name).substr(stem.size());
    add_spellings(stem, ending);
    for (const YamlNode& alias : aliases_->members()) {
      if (alias.text() == stem) add_spellings(alias.key(), ending);
    }
    stems_.push_back(stem);
    table_.particles.push_back(std::move(read));
  }

  // Of the particle that is about to be added.
  void add_spellings(const std::string& stem, std::string_view ending) {
    const auto accept = [&](const std::string& spelling) {
      if (!table_.index.emplace(spelling, table_.particles.size()).second) {
        throw InputError(fmt::format("the spelling '{}' is taken by another particle", spelling));
      }
    };
    const char charge = ending.back();
    const bool has_bar = ending.starts_with("bar");
    // The charge alone tells a charged antiparticle from its particle.
    if (has_bar && charge != '0') accept(stem + charge);
    for (const std::string& start :
         has_bar ? std::vector{stem + "bar", stem + "~"} : std::vector{stem}) {
      accept(start + charge);
      if (charge == '0') accept(start);
    }
  }

  // Until here a multiplet bears a stem, which it may share with its antimultiplet.
  void name_multiplets() {
    const auto key = [](const Flavour& flavour) {
      return std::tuple(flavour.multiplet, flavour.strangeness, flavour.charm, flavour.beauty);
    };
    std::map<decltype(key({})), const Particle*> highest;
    for (const Particle& member : table_.particles) {
      if (member.flavours.size() != 1) continue;
      const Particle*& top = highest[key(member.flavours.front())];
      if (top == nullptr || member.charge > top->charge) top = &member;
    }
    for (Particle& member : table_.particles) {
      for (Flavour& flavour : member.flavours) flavour.multiplet = highest.at(key(flavour))->name;
    }
  }

  const YamlNode* aliases_;
  std::vector<std::string> stems_;
  ParticleTable table_;
};

ByName<double> read_constants(const YamlNode& line_shape) {
  line_shape.allow_only({"source", "constants"});
  line_shape.required("source").text();
  ByName<double> constants;
  for (const YamlNode& constant : line_shape.required("constants").members()) {
    constants[constant.key()] = read_plain_number(constant);
  }
  return constants;
}

}  // namespace

ParticleTable parse_particle_table(std::string_view text, const std::string& file) {
  const YamlNode root = YamlNode::parse(text, file);
  root.expect_file({"edition", "source", "groups", "aliases", "line_shapes"});
  root.required("source").text();

  TableBuilder builder(root.required("aliases"));
  for (const YamlNode& group : root.required("groups").members()) builder.add_group(group);
  ParticleTable table = builder.finish();
  table.edition = root.required("edition").text();
  for (Particle& particle : table.particles) {
    if (particle.source.empty()) particle.source = table.edition;
  }
  for (const YamlNode& line_shape : root.required("line_shapes").members()) {
    table.line_shapes[line_shape.key()] = read_constants(line_shape);
  }
  return table;
}

const ParticleTable& built_in_particle_table() {
  static const ParticleTable table = parse_particle_table(
      embedded::particles_yaml_text, std::string(embedded::particles_yaml_path));
  return table;
}

}  // namespace recharm
