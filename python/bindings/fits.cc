// The amplitude fit, its likelihood, and the studies that repeat it.
#include <fmt/core.h>

#include "python/bindings/figures.h"
#include "python/bindings/outcome.h"
#include "recharm/ledger.h"
#include "recharm/studies.h"

namespace recharm::python {
namespace {

// The element for one model of a list that has one for each, or none.
template <typename Value>
Value share_of(const std::vector<Value>& all, std::size_t index, const Call& call,
               const char* name) {
  if (all.empty()) return {};
  if (all.size() == call.models().size()) return all[index];
  throw InputError({option(name)},
                   fmt::format("it is needed once for each model, in their order: {} against {}",
                               all.size(), call.models().size()));
}

FitInputs inputs_of(Call& call) {
  FitInputs inputs{
      .reading = {call.texts("particles"), call.texts("momentum_unit"), call.texts("rename"),
                  call.texts("weight"), call.texts("cut"), call.texts("charge_from")},
      .rules = call.rules(),
      .veto = call.texts("veto"),
      .catalogue = catalogue_of(built_in_papers()),
      .progress = call.progress(),
      .note = call.listener(),
      .warn = [hear = call.listener()](const std::string& text) { hear("warning: " + text); }};
  call.whole("starts", {1, 1e5}, inputs.starts);
  call.whole("points", {1000, 1e8}, inputs.points);
  call.whole("seed", {0, 0x1p64}, inputs.seed);
  std::vector<std::optional<Estimate>> purities;
  call.each("purity", [&](const std::string& text) { purities.emplace_back(parse_purity(text)); });
  if (purities.size() == 1) purities.resize(call.models().size(), purities.front());
  for (const ModelFile& model : call.models()) {
    const std::size_t i = inputs.samples.size();
    const auto table = [&](const char* name) { return share_of(call.tables(name), i, call, name); };
    inputs.samples.push_back({model, table("data"), table("mc"), table("background"),
                              share_of(purities, i, call, "purity"),
                              share_of(call.texts("add"), i, call, "add"), table("efficiency"),
                              table("background_shape"),
                              share_of(call.texts("mc_model"), i, call, "mc_model")});
  }
  return inputs;
}

Outcome run_fit(Call& call) {
  const auto result = kept(fit({inputs_of(call), call.texts("profile")}));
  const auto sample_of = [count = result->sources.size()](const Call& asked) {
    std::size_t sample = 0;
    asked.whole("sample", {0, static_cast<double>(count - 1)}, sample);
    return sample;
  };
  Outcome outcome = outcome_of(result);
  outcome.model = [=](const Call& asked) { return fitted_file(*result, sample_of(asked)); };
  outcome.figure = [=](const Call& asked) {
    FigureOptions options{.log = asked.has("log"), .variables = asked.texts("variables")};
    asked.choice("kind", figure_kind_names, options.kind);
    asked.whole("bins", {1, 1000}, options.bins);
    return json_of(fit_figure(*result, sample_of(asked), options));
  };
  return outcome;
}

Outcome run_toys(Call& call) {
  ToyOptions options{
      .inputs = inputs_of(call), .output = call.text("output"), .resume = call.has("resume")};
  call.each("events", [&](const std::string& text) {
    options.events.push_back(whole_number(text, {1, 1e8}));
  });
  call.whole("toys", {0, 1e6}, options.toys);
  call.each("slice", [&](const std::string& text) { options.slice = parse_slice(text); });
  return outcome_of(kept(toys(options)));
}

Outcome run_significance(Call& call) {
  SignificanceOptions options{inputs_of(call), call.texts("component")};
  call.each("gain", [&](const std::string& text) { options.gain = rule_number(text, ""); });
  call.whole("ndf", {1, 1e6}, options.ndf);
  return outcome_of(kept(significance(options)));
}

Outcome run_limit(Call& call) {
  LimitOptions options{inputs_of(call), call.text("component")};
  call.each("cl", [&](const std::string& text) { options.cl = rule_number(text, ""); });
  const auto result = kept(limit(options));
  Outcome outcome = outcome_of(result);
  outcome.figure = [result](const Call& /*call*/) { return json_of(limit_figure(*result)); };
  return outcome;
}

Outcome run_systematics(Call& call) {
  SystematicsOptions options{inputs_of(call)};
  call.choice("unit", {"absolute", "percent", "stat"}, options.unit);
  options.variations = read_variations(call.text("variations"), options.inputs.catalogue);
  return outcome_of(kept(systematics(options)));
}

// A Likelihood serves one thread at a time, and Python has no GIL to see to that here.
struct GuardedLikelihood {
  Likelihood likelihood;
  std::vector<std::string> warnings;
  int threads = 0;
  std::shared_ptr<std::mutex> mutex = std::make_shared<std::mutex>();

  std::pair<double, Vector> value(const Vector& point) {
    Vector gradient(likelihood.unknowns().size());
    if (point.size() != gradient.size()) {
      throw InputError(fmt::format("the likelihood has {} parameters, but {} are given",
                                   gradient.size(), point.size()));
    }
    const std::scoped_lock lock(*mutex);
    double found = 0;
    const auto compute = [&] { found = likelihood.value(point, gradient); };
    if (threads == 0) {
      compute();
    } else {
      with_threads(threads, compute);
    }
    return {found, gradient};
  }
};

GuardedLikelihood open_likelihood(Call& call) {
  const FitInputs inputs = inputs_of(call);
  const std::vector<Source> sources = open_sources(inputs);
  GuardedLikelihood made{Likelihood(transformed(sources, &Source::sample), inputs.normalisation())};
  made.warnings = made.likelihood.warnings();
  call.whole("threads", {1, 1024}, made.threads);
  return made;
}

}  // namespace

void bind_fits(nb::module_& module) {
  define(module, "fit", run_fit);
  define(module, "toys", run_toys);
  define(module, "significance", run_significance);
  define(module, "limit", run_limit);
  define(module, "systematics", run_systematics);
  define(module, "merge", [](const Call& call) {
    return outcome_of(kept(merge({call.texts("files"), call.text("output"), call.has("partial")})));
  });

  nb::class_<Unknown>(module, "Unknown")
      .def_ro("name", &Unknown::name)
      .def_ro("start", &Unknown::start)
      .def_prop_ro("bounds", [](const Unknown& self) {
        return std::pair(self.bounds.low, self.bounds.high);
      });
  using Guarded = const GuardedLikelihood&;
  nb::class_<GuardedLikelihood>(module, "Likelihood")
      .def("value", &GuardedLikelihood::value, nb::call_guard<nb::gil_scoped_release>())
      .def("unknowns", [](Guarded self) { return self.likelihood.unknowns(); })
      .def_prop_ro("is_weighted", [](Guarded self) { return self.likelihood.is_weighted(); })
      .def_prop_ro("warnings", [](Guarded self) { return strings_of(self.warnings); });
  define(module, "likelihood", open_likelihood);
}

}  // namespace recharm::python
