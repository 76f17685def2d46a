#include "lib/amplitudes/files/reader.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <sstream>

#include <fmt/core.h>

#include "lib/amplitudes/files/fit_sections.h"
#include "lib/amplitudes/files/semileptonic_sections.h"
#include "lib/amplitudes/hadronic/line_shapes.h"
#include "lib/amplitudes/semileptonic/semileptonic_model.h"
#include "lib/base/io/text.h"
#include "lib/base/particles/isospin.h"
#include "lib/base/particles/particle.h"

namespace recharm {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

int whole_number(const YamlNode& node, const std::vector<int>& choices) {
  std::vector<std::string> words;
  for (const int choice : choices) {
    words.push_back(std::to_string(choice));
    if (node.text() == words.back() || node.text() == "+" + words.back()) return choice;
  }
  node.fail(not_among(node.key(), node.text(), words));
}

// The product over the strong decays of a chain.
double isospin_factor(const DecayChain& written) {
  const std::function<void(const DecayChain&)> expect_known = [&](const DecayChain& part) {
    if (find_particle(part.particle) == nullptr) {
      throw InputError(
          fmt::format("'isospin' needs particles of the built-in table, unlike {}", part.particle));
    }
    std::ranges::for_each(part.daughters, expect_known);
  };
  expect_known(written);
  const DecayChain chain = parse_decay_chain(to_string(written));
  double factor = 1;
  if (particle(chain.particle).decays_weakly) {
    for (const DecayChain& daughter : chain.daughters) factor *= isospin_amplitude(daughter);
  } else {
    factor = isospin_amplitude(chain);
  }
  if (std::abs(factor) < 1e-12) throw InputError("isospin forbids this chain");
  return factor;
}

// Integrals and fits grow with the square of these numbers.
void check_size(const HadronicDefinition& model) {
  const auto check = [](const auto& all, std::string_view what) {
    constexpr std::size_t most = 300;
    if (all.size() <= most) return;
    throw InputError(all[most].location,
                     fmt::format("the model passes the limit of {} {}", most, what));
  };
  check(model.amplitudes, "amplitudes");
  check(model.particles, "particles");
  check(model.groups, "groups");

  constexpr std::size_t most_chains = 1000;
  std::size_t count = 0;
  const auto add = [&](const std::vector<WeightedChain>& chains) {
    count += chains.size();
    if (count <= most_chains) return;
    throw InputError(chains.back().location,
                     fmt::format("the model passes the limit of {} chains", most_chains));
  };
  for (const ParticleSettings& settings : model.particles) add(settings.width_chains);
  for (const AmplitudeDefinition& amplitude : model.amplitudes) add(amplitude.chains);
}

class Reader {
 public:
  Reader(const YamlNode& root, const EntrySource& source) : root_(&root), numbers_(root, source) {}

  ModelFile read() {
    HadronicDefinition& model = file_.definition;
    read_decay(root_->required("decay"));
    if (const YamlNode* node = root_->find("radius")) model.radius = numbers_.read(*node, "GeV^-1");
    if (const YamlNode* node = root_->find("barrier")) {
      model.barrier = static_cast<BarrierNorm>(node->choice(barrier_words()));
    }
    if (const YamlNode* node = root_->find("s_wave")) {
      model.s_wave = static_cast<SWave>(node->choice(s_wave_words()));
    }
    for (const YamlNode& node : root_->section("particles")) {
      model.particles.push_back(read_particle(node));
    }
    for (const YamlNode& node : root_->section("amplitudes")) {
      model.amplitudes.push_back(read_amplitude(node));
    }
    read_groups();
    check_size(model);
    file_.semileptonic = read_semileptonic(*root_, model, numbers_);
    file_.rules = read_fit_rules(*root_);
    file_.result = read_result(*root_);
    file_.name = root_->location().file;
    return std::move(file_);
  }

  ModelFile add_to(ModelFile file) {
    file_ = std::move(file);
    HadronicDefinition& model = file_.definition;
    for (const YamlNode& node : root_->section("particles")) {
      add_particle(read_particle(node));
      check_size(model);
    }
    for (const YamlNode& node : root_->section("amplitudes")) {
      if (std::ranges::count(model.amplitudes, node.key(), &AmplitudeDefinition::name) > 0) {
        node.fail(fmt::format("the model already has an amplitude '{}'", node.key()));
      }
      if (node.find("fraction") != nullptr) node.fail("an added amplitude has no 'fraction' yet");
      AmplitudeDefinition amplitude = read_amplitude(node);
      if (node.find("magnitude") == nullptr) amplitude.size.value = 0;
      model.amplitudes.push_back(std::move(amplitude));
      check_size(model);
    }
    read_groups();
    check_size(model);
    return std::move(file_);
  }

 private:
  void add_particle(ParticleSettings settings) {
    std::vector<ParticleSettings>& all = file_.definition.particles;
    const auto old = std::ranges::find(all, settings.name, &ParticleSettings::name);
    if (old == all.end()) return all.push_back(std::move(settings));
    settings.numbers.merge(old->numbers);
    if (!settings.quantum_numbers) settings.quantum_numbers = old->quantum_numbers;
    if (settings.line_shape.empty()) {
      old->numbers = std::move(settings.numbers);
      old->quantum_numbers = settings.quantum_numbers;
    } else {
      *old = std::move(settings);
    }
  }

  void read_groups() {
    for (const YamlNode& node : root_->section("groups")) {
      file_.definition.groups.push_back({node.key(), node.location(), node.texts()});
    }
  }

  void read_decay(const YamlNode& node) {
    const std::string& text = node.text();
    if (text.find("\u00a0") != std::string::npos)
      node.fail("the decay has a no-break space, where a plain one is needed");
    for (const std::string_view arrow : {"-->", "->", "→"}) {
      const std::size_t place = text.find(arrow);
      // In `D--> ...` the first minus is a charge.
      if (place == std::string::npos || (arrow == "-->" && place > 0 && text[place - 1] != ' ')) {
        continue;
      }
      const std::vector<std::string> before = words_of(text.substr(0, place));
      if (before.size() != 1) break;
      file_.definition.parent = before.front();
      file_.definition.daughters = words_of(text.substr(place + arrow.size()));
      file_.definition.location = node.location();
      return;
    }
    node.fail(fmt::format("expected a decay such as 'D0 -> K- pi+ pi0', not '{}'", text));
  }

  double read_factor(const YamlNode& node) const {
    if (node.is_null()) node.fail("this chain needs a factor: a number, or 'isospin'");
    const double factor = numbers_.read(node, "").value;
    if (factor == 0) node.fail("a factor of zero removes the chain; leave the chain out");
    return factor;
  }

  // One chain, or a map from chains to their factors.
  std::vector<WeightedChain> read_chains(const YamlNode& node) const {
    const auto parse = [](const YamlNode& place, const std::string& text) {
      return at(place.location(), [&] { return parse_chain_syntax(text); });
    };
    if (node.is_text()) return {{parse(node, node.text()), 1, node.location()}};
    if (!node.is_map() || node.members().empty()) {
      node.fail("expected one chain, or a line 'CHAIN: FACTOR' for each of several");
    }
    std::vector<WeightedChain> chains;
    for (const YamlNode& member : node.members()) {
      const DecayChain chain = parse(member, member.key());
      const double factor = member.is_text() && member.text() == "isospin"
                                ? at(member.location(), [&] { return isospin_factor(chain); })
                                : read_factor(member);
      chains.push_back({chain, factor, member.location()});
    }
    return chains;
  }

  ParticleSettings read_particle(const YamlNode& node) const {
    ParticleSettings settings{node.key(), node.location()};
    std::vector<LineShape::Key> numbers{{"mass", "GeV"}, {"width", "GeV"}};
    std::vector<std::string> keys{"lineshape", "spin", "parity", "charge"};
    if (const YamlNode* name = node.find("lineshape")) {
      settings.line_shape = name->text();
      numbers = at(name->location(), [&] { return line_shape(name->text()).keys; });
    }
    numbers.push_back({"radius", "GeV^-1"});
    if (is_semileptonic(file_.definition)) numbers.push_back({"share", ""});
    for (const LineShape::Key& key : numbers) keys.push_back(key.name);
    if (settings.line_shape == "flatte") keys.emplace_back("channels");
    if (settings.line_shape == "three-body") keys.emplace_back("width_from");
    node.allow_only(keys);

    for (const auto& [name, unit] : numbers) {
      if (const YamlNode* number = node.find(name)) {
        settings.numbers[name] = numbers_.read(*number, unit);
      }
    }
    if (const auto share = settings.numbers.find("share"); share != settings.numbers.end()) {
      if (!(share->second.value > 0 && share->second.value <= 1)) {
        throw InputError(share->second.location, "a 'share' lies above 0, and is at most 1");
      }
    }
    if (node.find("spin") || node.find("parity") || node.find("charge")) {
      settings.quantum_numbers = {whole_number(node.required("spin"), {0, 1, 2}),
                                  whole_number(node.required("parity"), {1, -1}),
                                  whole_number(node.required("charge"), {0, 1, -1, 2, -2})};
    }
    if (settings.line_shape == "flatte")
      settings.channels = read_channels(node.required("channels"));
    if (settings.line_shape == "three-body") {
      settings.width_chains = read_chains(node.required("width_from"));
    }
    return settings;
  }

  std::vector<FlatteSetting> read_channels(const YamlNode& node) const {
    constexpr const char* form = "a channel is two particles and a coupling, as 'K+ K-: 0.7 GeV'";
    if (!node.is_map() || node.members().empty()) node.fail(form);
    std::vector<FlatteSetting> channels;
    for (const YamlNode& member : node.members()) {
      const FlatteSetting& channel = channels.emplace_back(
          FlatteSetting{words_of(member.key()), numbers_.read(member, "GeV")});
      if (channel.daughters.size() != 2) member.fail(form);
      if (!(channel.coupling.value > 0)) member.fail("a coupling must be positive");
    }
    return channels;
  }

  AmplitudeDefinition read_amplitude(const YamlNode& node) {
    node.allow_only({"chain", "chains", "factor", "magnitude", "fraction", "phase", "fixed"});
    if (node.key().empty()) node.fail("an amplitude needs a name");
    const YamlNode* several = node.find("chains");
    if (several != nullptr && node.find("chain") != nullptr) {
      several->fail("an amplitude has 'chain' or 'chains', not both");
    }
    AmplitudeDefinition amplitude{node.key(), node.location(),
                                  read_chains(several ? *several : node.required("chain"))};
    if (const YamlNode* factor = node.find("factor")) {
      for (WeightedChain& chain : amplitude.chains) chain.factor *= read_factor(*factor);
    }
    read_size(node, amplitude);
    if (const YamlNode* phase = node.find("phase")) {
      amplitude.phase = numbers_.read(*phase, "rad");
      if (is_bare_number(*phase) && std::abs(amplitude.phase.value) > 2.5 * std::numbers::pi) {
        file_.warnings.push_back(
            fmt::format("{0}: the phase {1} is in radians; for degrees, write '{1} deg'",
                        to_string(phase->location()), phase->text()));
      }
    }
    if (const YamlNode* fixed = node.find("fixed")) {
      const std::string& word = fixed->text();
      const bool is_part = word == "magnitude" || word == "phase";
      if (!is_part && !fixed->is_flag()) {
        fixed->fail(not_among("value of 'fixed'", word, {"true", "false", "magnitude", "phase"}));
      }
      amplitude.fixed_magnitude = is_part ? word == "magnitude" : fixed->flag();
      amplitude.fixed_phase = is_part ? word == "phase" : fixed->flag();
    }
    return amplitude;
  }

  void read_size(const YamlNode& node, AmplitudeDefinition& amplitude) {
    HadronicDefinition& model = file_.definition;
    const YamlNode* fraction = node.find("fraction");
    const YamlNode* magnitude = node.find("magnitude");
    if (fraction != nullptr && magnitude != nullptr) {
      magnitude->fail("an amplitude has a 'magnitude' or a 'fraction', not both");
    }
    if (model.amplitudes.empty()) model.by_fractions = fraction != nullptr;
    if (model.by_fractions != (fraction != nullptr)) {
      node.fail(fmt::format("either every amplitude has a 'fraction' or none has, and '{}' has {}",
                            model.amplitudes.front().name, model.by_fractions ? "one" : "none"));
    }
    if (magnitude != nullptr) {
      amplitude.size = numbers_.read(*magnitude, any_power_of_gev);
      if (std::abs(amplitude.size.value) > 1e50)
        magnitude->fail("this magnitude is too large to square");
    }
    if (fraction == nullptr) return;
    amplitude.size = numbers_.read(*fraction, "");
    if ((is_bare_number(*fraction) || fraction->is_map()) && amplitude.size.value > 1) {
      fraction->fail(fmt::format("a fraction above 1 needs its per cent sign, as '{:g} %'",
                                 amplitude.size.value));
    }
  }

  const YamlNode* root_;
  NumberReader numbers_;
  ModelFile file_;
};

}  // namespace

const std::vector<std::string>& barrier_words() {
  static const std::vector<std::string> words{"constant", "pole", "nominal"};
  return words;
}

const std::vector<std::string>& s_wave_words() {
  static const std::vector<std::string> words{"covariant", "rest-frame"};
  return words;
}

ModelFile read_model_file(const YamlNode& root, const EntrySource& source) {
  root.expect_file({"paper", "decay", "radius", "barrier", "s_wave", "particles", "amplitudes",
                    "groups", "form_factors", "absolute", "fit", "result"});
  return Reader(root, source).read();
}

ModelFile with_additions(ModelFile file, const YamlNode& additions, const EntrySource& source) {
  return Reader(additions, source).add_to(std::move(file));
}

}  // namespace recharm
