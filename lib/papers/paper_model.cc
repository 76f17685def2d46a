#include "lib/papers/paper_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/files/reader.h"
#include "lib/base/io/transformed.h"
#include "lib/base/particles/particle.h"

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
      for (const auto& [name, elements] : settings.lists) {
        for (const ListElement& element : elements) {
          for (const std::string& daughter : element.daughters) use({daughter});
        }
      }
    }
  };
  use({model.parent});
  for (const std::string& daughter : model.daughters) use({daughter});
  for (const auto* lines : {&model.amplitudes, &model.decays}) {
    for (const AmplitudeDefinition& line : *lines)
      std::ranges::for_each(line.chains, use, &WeightedChain::chain);
  }
  std::erase_if(model.particles, [&](const auto& one) { return !used.contains(family(one.name)); });
}

}  // namespace

class PaperModel::Store {
 public:
  Store(ModelText text, IntegrationOptions options, Changes changes)
      : text_(text.text), path_(text.path), options_(options), changes_(std::move(changes)) {}

  const YamlNode& root() {
    std::call_once(parsed_, [&] {
      root_ = YamlNode::parse(text_, path_);
      find_shape_entries();
    });
    return root_;
  }

  const ModelFile& file(const Inputs& in) { return kept_for(in).file; }

  const Model& shapes(const Inputs& in) { return shapes(kept_for(in)); }

  const Integrals& integrals(const Inputs& in) {
    Kept& kept = kept_for(in);
    const Model& model = shapes(kept);
    return once(kept.integrals, [&] { return Integrals(model, options_); });
  }

  const SemileptonicModel& semileptonic(const Inputs& in) { return semileptonic(kept_for(in)); }

  const WindowRates& rates(const Inputs& in, const Window& window) {
    Kept& kept = kept_for(in);
    const SemileptonicModel& model = semileptonic(kept);
    const std::scoped_lock lock(mutex_);
    const std::array ends{window.mass.low, window.mass.high, window.q2.low, window.q2.high};
    if (const auto found = kept.rates.find(ends); found != kept.rates.end()) return found->second;
    for (const auto& [values, other] : kept_) {
      if (other.of_hadrons != kept.of_hadrons || !other.rates.contains(ends)) continue;
      return kept.rates.emplace(ends, other.rates.at(ends).with_form_factors_of(model))
          .first->second;
    }
    return kept.rates.try_emplace(ends, model, window).first->second;
  }

 private:
  struct Kept {
    ModelFile file;
    std::vector<double> of_hadrons;  // The values of the entries, but for those of form factors.
    std::optional<Model> model;
    std::optional<Integrals> integrals;
    std::optional<SemileptonicModel> semileptonic;
    std::map<std::array<double, 4>, WindowRates> rates;
  };

  template <typename T, typename Make>
  const T& once(std::optional<T>& place, const Make& make) {
    const std::scoped_lock lock(mutex_);
    return place ? *place : place.emplace(make());
  }

  const Model& shapes(Kept& kept) {
    return once(kept.model, [&] {
      Model model = build_model(kept.file);
      if (changes_.to_formulas) changes_.to_formulas(model);
      return model;
    });
  }

  const SemileptonicModel& semileptonic(Kept& kept) {
    return once(kept.semileptonic, [&] { return load_semileptonic_model(kept.file); });
  }

  ModelFile read(const std::function<double(const std::string&)>& value_of) const {
    const auto source = [&](const std::string& id, std::string_view) { return value_of(id); };
    ModelFile made = read_model_file(root_, source);
    if (changes_.to_file) {
      made.rules.clear();  // They may name what the change removes.
      changes_.to_file(made);
    }
    drop_unused_particles(made.definition);
    made.definition.by_fractions = false;
    for (AmplitudeDefinition& amplitude : made.definition.amplitudes) {
      if (amplitude.size_delta || amplitude.phase_delta)
        throw InputError(amplitude.location, "the model of an analysis must conserve CP");
      amplitude.is_cartesian = false;
      amplitude.size = {1};
      amplitude.phase = {0};
    }
    return made;
  }

  void find_shape_entries() {
    const NumberReader reader(root_, {});
    std::set<std::string> ids;
    const auto add = [&](const YamlNode& map, std::string_view key) {
      if (const YamlNode* node = map.find(key)) ids.merge(reader.entries_in(*node));
    };
    add(root_, "radius");
    add(root_, "decays");
    const HadronicDefinition form = read([](const std::string& /*id*/) { return 1; }).definition;
    for (const ParticleSettings& kept : form.particles) add(root_.required("particles"), kept.name);
    for (const AmplitudeDefinition& kept : form.amplitudes) {
      add(root_.required("amplitudes").required(kept.name), "chains");
      add(root_.required("amplitudes").required(kept.name), "factor");
    }
    hadron_entries_ = ids;
    add(root_, "form_factors");
    shape_entries_.assign(ids.begin(), ids.end());
  }

  Kept& kept_for(const Inputs& in) {
    root();
    // Read on every call, so that each result records them.
    const auto values = transformed(shape_entries_, [&](auto& id) { return in.printed_value(id); });

    const std::scoped_lock lock(mutex_);
    if (const auto found = kept_.find(values); found != kept_.end()) return found->second;
    ModelFile file = read([&](const std::string& id) {
      const auto found = std::ranges::find(shape_entries_, id);
      return found == shape_entries_.end() ? 1 : values[found - shape_entries_.begin()];
    });
    Kept made{std::move(file)};
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (hadron_entries_.contains(shape_entries_[i])) made.of_hadrons.push_back(values[i]);
    }
    return kept_.emplace(values, std::move(made)).first->second;
  }

  std::string text_;
  std::string path_;
  IntegrationOptions options_;
  Changes changes_;
  std::once_flag parsed_;
  YamlNode root_;
  std::vector<std::string> shape_entries_;
  std::set<std::string> hadron_entries_;
  std::mutex mutex_;
  std::map<std::vector<double>, Kept> kept_;
};

PaperModel::PaperModel(ModelText text, IntegrationOptions options, Changes changes) {
  if (changes.to_file || changes.to_formulas) {
    store_ = std::make_shared<Store>(text, options, std::move(changes));
    return;
  }
  using Key = std::tuple<std::string, std::string, std::uint64_t, std::uint64_t>;
  static std::mutex mutex;
  static std::map<Key, std::weak_ptr<Store>> unchanged;
  const std::scoped_lock lock(mutex);
  std::weak_ptr<Store>& common = unchanged[Key(text.path, text.text, options.points, options.seed)];
  store_ = common.lock();
  if (!store_) common = store_ = std::make_shared<Store>(text, options, Changes());
}

const Model& PaperModel::shapes(const Inputs& in) const { return store_->shapes(in); }

const Integrals& PaperModel::integrals(const Inputs& in) const { return store_->integrals(in); }

const SemileptonicModel& PaperModel::semileptonic(const Inputs& in) const {
  return store_->semileptonic(in);
}

const WindowRates& PaperModel::rates(const Inputs& in, const Window& window) const {
  return store_->rates(in, window);
}

const ModelFile& PaperModel::file(const Inputs& in) const { return store_->file(in); }

ModelFile PaperModel::with_couplings(const Inputs& in,
                                     std::vector<std::complex<double>> couplings) const {
  ModelFile whole = file(in);
  HadronicDefinition& definition = whole.definition;
  if (couplings.empty()) {
    for (const AmplitudeDefinition& one : definition.amplitudes)
      couplings.push_back(coupling(in, one.name));
    definition.by_fractions =
        store_->root().required("amplitudes").members().at(0).find("fraction") != nullptr;
  }
  for (std::size_t j = 0; j < couplings.size(); ++j) {
    definition.amplitudes.at(j).size = {definition.by_fractions ? std::norm(couplings[j])
                                                                : std::abs(couplings[j])};
    definition.amplitudes.at(j).phase = {std::arg(couplings[j])};
  }
  return whole;
}

std::complex<double> PaperModel::coupling(const Inputs& in, std::string_view amplitude) const {
  const YamlNode& node = store_->root().required("amplitudes").required(amplitude);
  const NumberReader reader(store_->root(), [&](const std::string& id, std::string_view) {
    return in.printed_value(id);
  });
  const auto number = [&](std::string_view key, std::string_view unit, double otherwise) {
    const YamlNode* given = node.find(key);
    return given == nullptr ? otherwise : reader.read(*given, unit).value;
  };
  if (node.find("real") != nullptr || node.find("imaginary") != nullptr)
    return {number("real", any_power_of_gev, 0), number("imaginary", any_power_of_gev, 0)};
  return number("magnitude", any_power_of_gev, 1) * std::sqrt(number("fraction", "", 1)) *
         std::polar(1.0, number("phase", "rad", 0));
}

}  // namespace recharm
