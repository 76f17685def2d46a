#include "lib/base/particles/particle_line.h"

#include <cmath>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/numbers/printed_number.h"

namespace recharm {
namespace {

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

}  // namespace

double read_plain_number(const YamlNode& node) {
  const PrintedNumber number =
      at(node.location(), [&] { return parse_printed_number(node.text()); });
  if (number.relation != Relation::equal || !number.errors.empty()) {
    node.fail(fmt::format("expected one plain number, not '{}'", node.text()));
  }
  return number.central.value;
}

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

}  // namespace recharm
