// The commands that take a model, and fit nothing.
#include <complex>

#include "python/bindings/outcome.h"
#include "python/bindings/tables.h"
#include "recharm/ledger.h"
#include "recharm/model.h"

namespace recharm::python {
namespace {

ModelFile open_model(const Call& call) {
  Catalogue catalogue = catalogue_of(built_in_papers(), call.texts("set"));
  const std::string name = call.text("name");
  const std::string text = call.text("text");
  if (!text.empty()) catalogue.models.insert(catalogue.models.begin(), {name, name, text});
  ModelFile file = open_model_file(name, catalogue);
  build_model(file);  // So that a fault shows now, and not at the first use.
  return file;
}

TableInput events_in(const Call& call) { return TableInput::chain(call.tables("events")); }

EventFileOptions reading_of(Call& call) {
  EventFileOptions options{.renames = call.renames(),
                           .cut = call.texts("cut"),
                           .charge_from = call.text("charge_from"),
                           .note = call.listener()};
  call.each("particles",
            [&](const std::string& text) { options.particles = parse_particles(text); });
  call.each("momentum_unit",
            [&](const std::string& text) { options.unit = parse_momentum_unit(text); });
  call.each("weight", [&](const std::string& text) { options.weight = weight_choice(text); });
  return options;
}

Window window_of(const Call& call) {
  Window window;
  call.each("mass", [&](const std::string& text) { window.mass = parse_range_in(text, "GeV"); });
  call.each("q2", [&](const std::string& text) { window.q2 = parse_range_in(text, "GeV^2"); });
  return window;
}

IntegrationOptions integration_of(const Call& call) {
  IntegrationOptions options;
  call.whole("points", {1000, 1e10}, options.points);
  call.whole("seed", {0, 0x1p64}, options.seed);
  return options;
}

Arrays run_generate(const ModelFile& file, const Call& call) {
  GenerationOptions options{.flat = call.has("flat"), .weighted = call.has("weighted")};
  call.whole("events", {1, 1e8}, options.events);
  call.whole("seed", {0, 0x1p64}, options.seed);
  call.each("purity", [&](const std::string& text) { options.purity = parse_purity(text).value; });
  for (const TableInput& table : call.tables("efficiency")) options.efficiency = table;
  for (const TableInput& table : call.tables("background_shape")) options.background_shape = table;
  const GenerationResult result = generate(file, options);
  return {columns_of(result.events), result.warnings};
}

Arrays run_intensity(const ModelFile& file, Call& call) {
  const EvaluateResult result = evaluate(file, {events_in(call), reading_of(call)});
  const std::span<const double> values = result.values.intensity();
  return {{{"intensity", {values.begin(), values.end()}}}, result.warnings};
}

// The real and the imaginary part of each event in turn.
Arrays run_amplitudes(const ModelFile& file, Call& call) {
  const EvaluateResult result = evaluate(file, {events_in(call), reading_of(call)});
  const Model& model = result.model;
  Arrays arrays{.warnings = result.warnings};
  for (std::size_t j = 0; j < model.amplitudes.size(); ++j) {
    for (std::size_t h = 0; h < model.helicities.size(); ++h) {
      const std::string helicity = model.helicities.size() > 1 ? " " + model.helicities[h] : "";
      std::vector<double>& parts =
          arrays.columns.emplace_back(model.amplitudes[j].name + helicity, 0).second;
      for (std::size_t event = 0; event < result.values.size(); ++event) {
        const std::complex<double> value = result.values.amplitude(j, event, h);
        parts.insert(parts.end(), {value.real(), value.imag()});
      }
    }
  }
  return arrays;
}

Arrays run_variables(const ModelFile& file, Call& call) {
  const VariablesResult result =
      variables(file, {events_in(call), reading_of(call), window_of(call)});
  Arrays arrays{.warnings = result.warnings};
  for (const Variable& variable : result.model.variables) {
    const auto values = result.values[arrays.columns.size()];
    arrays.columns.emplace_back(variable.name, std::vector(values.begin(), values.end()));
  }
  return arrays;
}

// For a file in another format, or with its momenta checked and in the parent's frame.
Events checked_events(const ModelFile& file, Call& call) {
  return read_events(events_in(call), build_model(file).decay, reading_of(call));
}

Outcome run_spectrum(const ModelFile& file, const Call& call) {
  SpectrumOptions options{.variable = call.text("variable"),
                          .window = window_of(call),
                          .integration = integration_of(call)};
  call.whole("bins", {1, 1e4}, options.bins);
  return outcome_of(kept(spectrum(file, options)));
}

std::string yaml_of(const ModelFile& file) {
  std::ostringstream text;
  write_model_file(text, file);
  return text.str();
}

}  // namespace

void bind_models(nb::module_& module) {
  using File = const ModelFile&;
  nb::class_<ModelFile> model(module, "ModelFile");
  model.def_prop_ro("name", [](File file) { return string_of(file.name); }).def("yaml", yaml_of);
  define(module, "open_model", open_model);
  define<File>(model, "with_magnitudes",
               [](File file, const Call& /*call*/) { return with_magnitudes(file); });
  define<File>(model, "describe",
               [](File file, const Call& /*call*/) { return outcome_of(kept(load_model(file))); });
  define<File>(model, "save", [](File file, const Call& call) {
    write_file(call.text("path"), [&](std::ostream& out) { write_model_file(out, file); });
    return true;
  });
  define<File>(model, "generate", run_generate);
  define<File>(model, "intensity", run_intensity);
  define<File>(model, "amplitudes", run_amplitudes);
  define<File>(model, "variables", run_variables);
  define<File>(model, "read_events", [](File file, Call& call) {
    return Arrays{columns_of(checked_events(file, call))};
  });
  define<File>(model, "write_events", [](File file, Call& call) {
    refuse_to_replace(TableFile(call.text("path")).path, events_in(call).paths());
    write_events(call.text("path"), checked_events(file, call));
    return true;
  });
  define<File>(model, "fractions", [](File file, const Call& call) {
    return outcome_of(kept(fractions(file, integration_of(call))));
  });
  define<File>(model, "observables", [](File file, const Call& call) {
    return outcome_of(kept(observables(file, {window_of(call), integration_of(call)})));
  });
  define<File>(model, "spectrum", run_spectrum);
}

}  // namespace recharm::python
