#include "lib/amplitudes/files/opt_chains.h"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "lib/amplitudes/files/ampgen_yaml.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"
#include "lib/base/io/yaml.h"

namespace recharm {
namespace {

const YamlNode& ampgen_data() {
  static const YamlNode data =
      YamlNode::parse(embedded::ampgen_yaml_text, std::string(embedded::ampgen_yaml_path));
  return data;
}

void read_opt_tag(std::string_view tag, DecayChain& chain) {
  if (tag == "S") return;  // AmpGen takes it for the lowest wave allowed.
  if (tag == "P" || tag == "D") {
    chain.wave = tag == "P" ? 1 : 2;
  } else if (chain.line_shape.empty() && !tag.empty()) {
    chain.line_shape = tag;
  } else {
    throw InputError(fmt::format("Recharm lacks the tags '{}' and '{}' together, which {} has",
                                 chain.line_shape, tag, chain.particle));
  }
}

}  // namespace

double ampgen_default(std::string_view key) {
  return exactly<double>(ampgen_data().required("defaults").required(key).text()).value_or(0);
}

OptParticles::OptParticles(const OptFile& file) {
  for (const YamlNode& line : ampgen_data().section("particles")) {
    const std::vector<std::string> fields = line.texts();
    const std::string& name = line.key();
    OptParticle& one = all_[name] = {
        {fields[0][0] - '0', fields[0][1] == '+' ? 1 : -1, name.ends_with('+') ? 1 : 0},
        exactly<double>(fields[1]).value_or(0),
        exactly<double>(fields[2])};
    if (fields.size() < 4) continue;
    one.antiparticle = fields[3];
    OptParticle& anti = all_[fields[3]] = one;
    anti.numbers.charge *= -1;
    anti.antiparticle = name;
    anti.is_antiparticle = true;
  }
  for (const OptLine& alias : file.aliases()) {
    OptParticle copy = at(alias.location, [&] { return (*this)[alias.words[0]]; });
    copy.antiparticle.clear();
    all_[alias.words[1]] = copy;
  }
}

const OptParticle& OptParticles::operator[](const std::string& name) const {
  if (const auto found = all_.find(name); found != all_.end()) return found->second;
  throw InputError(
      unknown("particle", name, transformed(all_, [](const auto& one) { return one.first; })) +
      ". Recharm has AmpGen's mesons up to spin 2, and no baryon, lepton, photon or prefix");
}

DecayChain OptParticles::parse(std::string_view text) const {
  DecayChain chain = take_chain(text, 0);
  if (!text.empty())
    throw InputError(fmt::format("'{}' follows the end of a chain", excerpt(text)));
  return chain;
}

DecayChain OptParticles::take_chain(std::string_view& rest, int depth) const {
  constexpr int deepest = 16;
  if (depth > deepest) throw InputError("the chain is nested too deep");
  const auto take_until = [&](std::string_view marks) {
    const std::string_view word = rest.substr(0, rest.find_first_of(marks));
    rest.remove_prefix(word.size());
    return word;
  };
  const auto take = [&](char mark) {
    const bool is_next = rest.starts_with(mark);
    if (is_next) rest.remove_prefix(1);
    return is_next;
  };
  const auto expect = [&](char mark) {
    if (take(mark)) return;
    throw InputError(
        fmt::format("the chain needs '{}' at {}", mark,
                    rest.empty() ? "its end, and may hold no space" : "'" + excerpt(rest) + "'"));
  };
  DecayChain chain{std::string(take_until("[]{},"))};
  if (chain.particle.empty() && rest.empty()) expect('}');
  (*this)[chain.particle];  // Refuses an unknown one.
  if (take('[')) {
    for (const std::string_view tag : split(take_until("]{"), ';')) read_opt_tag(tag, chain);
    expect(']');
    expect('{');
  } else if (!take('{')) {
    return chain;
  }
  do {
    chain.daughters.push_back(take_chain(rest, depth + 1));
  } while (take(','));
  expect('}');
  return chain;
}

// Higher spin comes first, then a resonance, then the heavier, and then the particle of a pair. The
// daughters of an antiparticle stand as their conjugates would.
void OptParticles::sort(DecayChain& chain, const std::set<std::string>& decaying) const {
  const bool is_conjugate = (*this)[chain.particle].is_antiparticle;
  for (DecayChain& daughter : chain.daughters) sort(daughter, decaying);
  std::ranges::sort(chain.daughters, std::greater(), [&](const DecayChain& one) {
    const OptParticle& own = (*this)[one.particle];
    const bool is_second = !own.antiparticle.empty() && own.is_antiparticle != is_conjugate;
    return std::tuple(own.numbers.spin, !one.daughters.empty() || decaying.contains(one.particle),
                      own.mass, is_conjugate ? -own.numbers.charge : own.numbers.charge, !is_second,
                      to_string(one));
  });
}

}  // namespace recharm
