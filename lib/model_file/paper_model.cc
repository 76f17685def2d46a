#include "lib/model_file/paper_model.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "lib/hadronic/hadronic_model.h"
#include "lib/model_file/reader.h"
#include "lib/particles/particle.h"

namespace recharm {
namespace {

// So that a result does not count their masses among its inputs.
void drop_unused_particles(HadronicDefinition& model) {
  std::set<std::string> used;
  const auto family = [](const std::string& name) {
    const Particle* known = find_particle(name);
    return known == nullptr ? name : std::min(known->name, known->antiparticle);
  };
  const std::function<void(const DecayChain&)> use = [&](const DecayChain& chain) {
    std::ranges::for_each(chain.daughters, use);
    if (!used.insert(family(chain.particle)).second) return;
    for (const ParticleSettings& settings : model.particles) {
      if (family(settings.name) != family(chain.particle)) continue;
      std::ranges::for_each(settings.width_chains, use, &WeightedChain::chain);
      for (const FlatteSetting& channel : settings.channels) {
        for (const std::string& daughter : channel.daughters) use({daughter});
      }
    }
  };
  for (const AmplitudeDefinition& amplitude : model.amplitudes) {
    std::ranges::for_each(amplitude.chains, use, &WeightedChain::chain);
  }
  std::erase_if(model.particles, [&](const auto& one) { return !used.contains(family(one.name)); });
}

}  // namespace

class PaperModel::Store {
 public:
  Store(ModelText text, IntegrationOptions options, Changes changes)
      : text_(text), options_(options), changes_(std::move(changes)) {}

  const YamlNode& root() {
    std::call_once(parsed_, [&] {
      root_ = YamlNode::parse(text_.text, std::string(text_.path));
      const NumberReader reader(root_, {});
      const HadronicDefinition form = definition([](const std::string& /*id*/) { return 1; });
      std::set<std::string> ids;
      if (const YamlNode* radius = root_.find("radius")) ids = reader.entries_in(*radius);
      for (const ParticleSettings& kept : form.particles) {
        ids.merge(reader.entries_in(root_.required("particles").required(kept.name)));
      }
      shape_entries_.assign(ids.begin(), ids.end());
    });
    return root_;
  }

  const Model& shapes(const Inputs& in) { return kept_for(in).model; }

  const Integrals& integrals(const Inputs& in) {
    Kept& kept = kept_for(in);
    const std::scoped_lock lock(mutex_);
    return kept.integrals ? *kept.integrals : kept.integrals.emplace(kept.model, options_);
  }

 private:
  struct Kept {
    Model model;
    std::optional<Integrals> integrals;
  };

  HadronicDefinition definition(const std::function<double(const std::string&)>& value_of) const {
    const auto source = [&](const std::string& id, const Dimension&) { return value_of(id); };
    HadronicDefinition made = read_model_file(root_, source).definition;
    if (changes_.to_chains) changes_.to_chains(made);
    drop_unused_particles(made);
    return made;
  }

  Kept& kept_for(const Inputs& in) {
    root();
    // Read on every call, so that each result records them.
    std::vector<double> values;
    values.reserve(shape_entries_.size());
    for (const std::string& id : shape_entries_) values.push_back(in.printed_value(id));

    const std::scoped_lock lock(mutex_);
    if (const auto found = kept_.find(values); found != kept_.end()) return found->second;
    Model model = build_model(definition([&](const std::string& id) {
      const auto found = std::ranges::find(shape_entries_, id);
      return found == shape_entries_.end() ? 1 : values[found - shape_entries_.begin()];
    }));
    model.given_fractions.clear();
    for (Amplitude& amplitude : model.amplitudes) amplitude.coupling = 1;
    if (changes_.to_formulas) changes_.to_formulas(model);
    return kept_.emplace(values, Kept{std::move(model)}).first->second;
  }

  ModelText text_;
  IntegrationOptions options_;
  Changes changes_;
  std::once_flag parsed_;
  YamlNode root_;
  std::vector<std::string> shape_entries_;
  std::mutex mutex_;
  std::map<std::vector<double>, Kept> kept_;
};

PaperModel::PaperModel(ModelText text, IntegrationOptions options, Changes changes)
    : store_(std::make_shared<Store>(text, options, std::move(changes))) {}

const Model& PaperModel::shapes(const Inputs& in) const { return store_->shapes(in); }

const Integrals& PaperModel::integrals(const Inputs& in) const { return store_->integrals(in); }

std::complex<double> PaperModel::coupling(const Inputs& in, std::string_view amplitude) const {
  const YamlNode& node = store_->root().required("amplitudes").required(amplitude);
  const NumberReader reader(store_->root(), [&](const std::string& id, const Dimension&) {
    return in.printed_value(id);
  });
  const auto number = [&](std::string_view key, std::string_view unit, double otherwise) {
    const YamlNode* given = node.find(key);
    return given == nullptr ? otherwise : reader.read(*given, unit).value;
  };
  return number("magnitude", "", 1) * std::sqrt(number("fraction", "", 1)) *
         std::polar(1.0, number("phase", "rad", 0));
}

}  // namespace recharm
