#include "lib/amplitudes/files/load.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "lib/amplitudes/files/parameters.h"
#include "lib/amplitudes/files/reader.h"
#include "lib/amplitudes/hadronic/hadronic_model.h"
#include "lib/amplitudes/model/couplings.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/base/io/file.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

void complete(const ModelFile& file, Model& model) {
  model.warnings.insert(model.warnings.begin(), file.warnings.begin(), file.warnings.end());
  if (file.result && !file.result->converged) {
    const std::string& failure = file.result->failure;
    model.warnings.push_back(fmt::format(
        "{}: the fit that wrote this file failed: {}", to_string(file.result->location),
        failure.empty() ? "some of its values are not determined, and have no error" : failure));
  }
  apply_fit_rules(file, model);
}

void apply_fractions(Model& model) {
  if (model.given_fractions.empty()) return;
  const Integrals integrals(model);
  check_closure(model, integrals.overlaps());
  set_magnitudes(model, integrals.overlaps());
}

}  // namespace

ModelFile open_model_file(const std::string& name, const Catalogue& catalogue) {
  const EntrySource& source = catalogue.entries;
  std::vector<std::string> names;
  for (const Catalogue::Model& model : catalogue.models) {
    if (model.name == name) {
      return read_model_file(YamlNode::parse(model.text, std::string(model.path)), source);
    }
    names.emplace_back(model.name);
  }
  std::error_code ignored;
  if (name != "-" && !names.empty() && !std::filesystem::exists(name, ignored)) {
    throw InputError({name}, fmt::format("there is no such file, and the built-in models are: {}",
                                         join(names, ", ")));
  }
  return read_model_file(YamlNode::parse(read_text_file(name), input_name(name)), source);
}

ModelFile parse_model_file(std::string_view text, const std::string& file) {
  return read_model_file(YamlNode::parse(text, file));
}

Model build_model(const ModelFile& file) {
  Model model = file.semileptonic
                    ? build_semileptonic_model(file.definition, *file.semileptonic).model
                    : build_model(file.definition);
  complete(file, model);
  return model;
}

Model load_model(const ModelFile& file) {
  Model model = build_model(file);
  apply_fractions(model);
  return model;
}

SemileptonicModel load_semileptonic_model(const ModelFile& file) {
  if (!file.semileptonic) {
    throw InputError(file.definition.location, "this needs a semileptonic model with amplitudes");
  }
  SemileptonicModel made = build_semileptonic_model(file.definition, *file.semileptonic);
  complete(file, made.model);
  apply_fractions(made.model);
  return made;
}

}  // namespace recharm
