#include "lib/base/particles/particle_table.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/io/yaml.h"
#include "lib/base/numbers/printed_number.h"
#include "lib/base/particles/particles_yaml.h"

namespace recharm {
namespace {

double read_plain_number(const YamlNode& node) {
  const PrintedNumber number =
      at(node.location(), [&] { return parse_printed_number(node.text()); });
  if (number.relation != Relation::equal || !number.errors.empty()) {
    node.fail(fmt::format("expected one plain number, not '{}'", node.text()));
  }
  return number.central.value;
}

int sign(char mark) { return static_cast<int>(mark == '+') - static_cast<int>(mark == '-'); }

bool flag(const YamlNode& group, std::string_view key) {
  const YamlNode* node = group.find(key);
  return node != nullptr && node->flag();
}

// `factor` times the value of `key`, which is 0 if it is not given.
int quantum_number(const YamlNode& group, std::string_view key, int factor = 1) {
  const YamlNode* node = group.find(key);
  if (node == nullptr) return 0;
  const double value = factor * read_plain_number(*node);
  if (value != std::round(value) || std::abs(value) > 9) {
    node->fail(fmt::format("{} cannot be {}", key, node->text()));
  }
  return static_cast<int>(value);
}

void read_spin_and_parities(const YamlNode& node, bool is_lepton, Particle& read) {
  const std::string& text = node.text();
  if (is_lepton) {
    if (text != "1/2") node.fail(fmt::format("a lepton has spin 1/2, not '{}'", text));
    read.twice_spin = 1;
    return;
  }
  if (!matches("[0-9][+-]", text) && !matches("[0-9][+-][+-]", text)) {
    node.fail(fmt::format("expected J^P or J^PC, such as 1- or 0-+, not '{}'", text));
  }
  read.twice_spin = 2 * (text[0] - '0');
  read.parity = sign(text[1]);
  read.c_parity = text.size() > 2 ? sign(text[2]) : 0;
}

Flavour read_flavour(const YamlNode& line, const YamlNode& group, const std::string& stem,
                     int charge) {
  Flavour flavour{
      .multiplet = group.find("multiplet") != nullptr ? group.required("multiplet").text() : stem,
      .twice_isospin = quantum_number(group, "isospin", 2),
      .strangeness = quantum_number(group, "strangeness"),
      .charm = quantum_number(group, "charm"),
      .beauty = quantum_number(group, "beauty")};
  const int twice_z = 2 * charge - flavour.strangeness - flavour.charm - flavour.beauty;
  if (std::abs(twice_z) > flavour.twice_isospin || (flavour.twice_isospin - twice_z) % 2 != 0) {
    line.fail(fmt::format("the charge of {} does not suit the flavour of its group", line.key()));
  }
  flavour.twice_isospin_z = twice_z;
  return flavour;
}

bool has_open_flavour(const Particle& read) {
  if (read.flavours.empty()) return false;
  const Flavour& flavour = read.flavours.front();
  return flavour.strangeness != 0 || flavour.charm != 0 || flavour.beauty != 0;
}

Particle conjugate(const Particle& original) {
  Particle anti = original;
  anti.name = original.antiparticle;
  anti.antiparticle = original.name;
  anti.charge = -original.charge;
  anti.is_antiparticle = true;
  for (Flavour& flavour : anti.flavours) {
    flavour.twice_isospin_z *= -1;
    flavour.strangeness *= -1;
    flavour.charm *= -1;
    flavour.beauty *= -1;
  }
  return anti;
}

// The particle of a line, followed by its antiparticle if that is another.
std::vector<Particle> read_particle_line(const YamlNode& line, const YamlNode& group) {
  const std::string kind = group.find("kind") != nullptr ? group.required("kind").text() : "meson";
  const bool is_lepton = kind == "lepton";
  if (kind != "meson" && !is_lepton && kind != "placeholder") {
    group.required("kind").fail(unknown("kind", kind, {"meson", "lepton", "placeholder"}));
  }
  const std::string& name = line.key();
  if (!matches("?*[0+-]", name)) line.fail(fmt::format("'{}' does not end in a charge", name));
  const std::string stem = name.substr(0, name.size() - 1);
  const std::vector<YamlNode>& fields = line.items();
  if (fields.size() < (kind == "meson" ? 2U : 1U) || fields.size() > 3) {
    line.fail(fmt::format("expected [J^PC, mass, width] for {}", name));
  }

  Particle read{.name = name,
                .antiparticle = name,
                .charge = sign(name.back()),
                .mass = fields.size() > 1 ? read_plain_number(fields[1]) : 0,
                .width = fields.size() > 2 ? read_plain_number(fields[2]) : 0,
                .is_placeholder = kind == "placeholder",
                .decays_weakly = flag(group, "weak")};
  read_spin_and_parities(fields[0], is_lepton, read);
  if (kind == "meson" && group.find("mixes") == nullptr) {
    read.flavours = {read_flavour(line, group, stem, read.charge)};
  }
  if (read.charge == 0 && !is_lepton && !has_open_flavour(read)) return {read};

  if (read.c_parity != 0) line.fail(fmt::format("{} is no eigenstate of C", name));
  read.antiparticle = read.charge == 0
                          ? stem + "bar0"
                          : fmt::format("{}{}{}", stem, flag(group, "bar") ? "bar" : "",
                                        read.charge > 0 ? '-' : '+');
  return {read, conjugate(read)};
}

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
