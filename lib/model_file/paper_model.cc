#include "lib/model_file/paper_model.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "lib/hadronic/hadronic_model.h"
#include "lib/model_file/reader.h"

namespace recharm {

class PaperModel::Store {
 public:
  Store(ModelText text, IntegrationOptions options, Changes changes)
      : text_(text), options_(options), changes_(std::move(changes)) {}

  const YamlNode& root() {
    std::call_once(parsed_, [&] {
      root_ = YamlNode::parse(text_.text, std::string(text_.path));
      const NumberReader reader(root_, {});
      for (const YamlNode& member : root_.members()) {
        if (member.key() == "amplitudes") continue;
        std::ranges::copy(reader.entries_in(member), std::back_inserter(shape_entries_));
      }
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

  Kept& kept_for(const Inputs& in) {
    const YamlNode& file = root();
    // Read on every call, so that each result records them.
    std::vector<double> values;
    values.reserve(shape_entries_.size());
    for (const std::string& id : shape_entries_) values.push_back(in.printed_value(id));

    const std::scoped_lock lock(mutex_);
    if (const auto found = kept_.find(values); found != kept_.end()) return found->second;
    const auto shape_or_one = [&](const std::string& id, const Dimension& /*dimension*/) {
      const auto found = std::ranges::find(shape_entries_, id);
      return found == shape_entries_.end() ? 1 : values[found - shape_entries_.begin()];
    };
    HadronicDefinition definition = read_model_file(file, shape_or_one).definition;
    if (changes_.to_chains) changes_.to_chains(definition);
    Model model = build_model(definition);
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
