#include "lib/amplitudes/files/load.h"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "lib/amplitudes/files/opt_model.h"
#include "lib/amplitudes/files/parameters.h"
#include "lib/amplitudes/files/reader.h"
#include "lib/amplitudes/hadronic/assembly.h"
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
  model.is_what_if = file.is_what_if;
  apply_fit_rules(file, model);
}

void apply_fractions(Model& model, std::vector<std::string>& warnings) {
  if (model.given_fractions.empty()) return;
  const Integrals integrals(model);
  check_closure(model, integrals.overlaps(), warnings);
  set_magnitudes(model, integrals.overlaps());
}

YamlNode document_named(const std::string& name, const Catalogue& catalogue) {
  std::vector<std::string> names;
  for (const Catalogue::Model& model : catalogue.models) {
    if (model.name == name) return YamlNode::parse(model.text, std::string(model.path));
    names.emplace_back(model.name);
  }
  std::error_code ignored;
  if (name != "-" && !names.empty() && !std::filesystem::exists(name, ignored)) {
    throw InputError({name}, fmt::format("there is no such file, and the built-in models are: {}",
                                         join(names, ", ")));
  }
  return YamlNode::parse(read_text_file(name), input_name(name));
}

}  // namespace

ModelFile open_model_file(const std::string& name, const Catalogue& catalogue) {
  if (is_opt_file(name)) {
    ModelFile file = read_opt_file(name);
    if (catalogue.what_if) {
      file.is_what_if = true;
      std::ranges::copy(catalogue.what_if({}), std::back_inserter(file.warnings));
    }
    return file;
  }
  const YamlNode root = document_named(name, catalogue);
  ModelFile file = read_model_file(root, catalogue.entries);
  file.name = name;
  if (catalogue.what_if) {
    file.is_what_if = true;
    std::ranges::copy(catalogue.what_if(NumberReader(root, {}).entries_in(root)),
                      std::back_inserter(file.warnings));
  }
  return file;
}

void require_amplitudes(const ModelFile& file) {
  if (!file.definition.amplitudes.empty()) return;
  throw InputError({file.name},
                   fmt::format("the model has no 'amplitudes'; only generate with {} needs none",
                               option("flat")));
}

void refuse_failed_fit(const ModelFile& file) {
  if (!file.result || file.result->failure.empty()) return;
  throw InputError(file.result->location,
                   "the fit that wrote this file failed: " + file.result->failure +
                       ". Repeat it, or delete the section 'result' to use these values anyway");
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
  apply_fractions(model, model.warnings);
  return model;
}

ModelFile with_magnitudes(ModelFile file) {
  if (!file.definition.by_fractions) return file;
  Model model = build_model(file);
  // The file keeps the warning, since nothing could tell it from the magnitudes.
  apply_fractions(model, file.warnings);
  file.definition.by_fractions = false;
  for (AmplitudeDefinition& amplitude : file.definition.amplitudes) {
    const Parameter& magnitude = model.parameters.of(amplitude.name, Parameter::Role::magnitude);
    amplitude.size = {magnitude.value, magnitude.error, amplitude.size.location};
  }
  return file;
}

SemileptonicModel load_semileptonic_model(const ModelFile& file) {
  if (!file.semileptonic) {
    throw InputError(file.definition.location, "this needs a semileptonic model with amplitudes");
  }
  SemileptonicModel made = build_semileptonic_model(file.definition, *file.semileptonic);
  complete(file, made.model);
  apply_fractions(made.model, made.model.warnings);
  return made;
}

}  // namespace recharm
