#include "cli/amplitudes/fit_options.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "cli/amplitudes/stored_sample.h"
#include "lib/amplitudes/files/fit_sections.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/files/parameters.h"
#include "lib/amplitudes/likelihood/repeated_events.h"
#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/studies/variations_file.h"
#include "lib/base/io/text.h"

namespace recharm::cli {
namespace {

using Kind = ParameterRule::Kind;

// In place of a file or a veto that a stored fit had.
constexpr std::string_view nothing = "none";

// What stands before and after the first `=`.
std::pair<std::string, std::string> sides_of(const std::string& text) {
  const std::size_t sign = text.find('=');
  return {std::string(trim(text.substr(0, sign))),
          sign == std::string::npos ? "" : std::string(trim(text.substr(sign + 1)))};
}

void declare_rule(Options& options, FitRequest& fit, Kind kind, const Option& option) {
  options.read_each(option, [&fit, kind, option](const std::string& text) {
    const auto [name, value] = sides_of(text);
    const bool needs_value = kind > Kind::fixed || text.find('=') != std::string::npos;
    if (name.empty() || (needs_value && value.empty())) {
      throw InputError(fmt::format("expected {}, not '{}'", option.value, text));
    }
    fit.rules.push_back({kind, name, value, {option.names}});
  });
}

// As a model file does, for a number with no unit that is more than a turn and a quarter.
void hint_at_degrees(const ParameterRule& rule, const std::string& value, ModelFile& file) {
  const std::string& text = value.empty() ? rule.text : value;
  if (text.empty() || rule.kind == Kind::shared ||
      text.find_first_not_of("0123456789.+-: ±") != std::string::npos)
    return;
  double size = 0;
  if (rule.kind == Kind::bounds) {
    const Interval range = parse_range_in(text, "rad");
    size = range.high - range.low;
  } else {
    size = std::abs(parse_number_in(text, "rad").value());
  }
  if (size <= 2.5 * std::numbers::pi || std::isinf(size)) return;
  const std::string in_degrees =
      (rule.kind == Kind::bounds ? replaced(text, ":", " deg:") : text) + " deg";
  file.warnings.push_back(fmt::format("{}: the phase {} is in radians; for degrees, write '{}'",
                                      to_string(rule.location), text, in_degrees));
}

// Each rule goes to the models that have its parameter.
void add_rule(ParameterRule rule, std::vector<Source>& sources) {
  const std::string value = rule.kind <= Kind::fixed ? std::exchange(rule.text, "") : "";
  std::vector<std::string> known;
  bool is_used = false;
  for (Source& source : sources) {
    ModelFile& file = source.file;
    const Model& model = source.sample.model;
    std::ranges::copy(model.parameters.names(), std::back_inserter(known));
    const std::vector<std::string> names = parameters_named(model, rule.parameters);
    if (names.empty()) continue;
    is_used = true;
    file.rules.push_back(rule);
    if (model.parameters[names[0]].unit == "rad") hint_at_degrees(rule, value, file);
    for (const std::string& name : value.empty() ? std::vector<std::string>() : names) {
      set_parameter(
          file, model.parameters[name],
          {parse_number_in(value, unit_of(model.parameters[name])).value(), 0, rule.location});
    }
  }
  if (!is_used) throw InputError(unknown("parameter", rule.parameters, known));
  const auto has_leader = [&](const Source& source) {
    return parameters_named(source.sample.model, rule.text).size() == 1;
  };
  if (rule.kind == Kind::shared && std::ranges::none_of(sources, has_leader)) {
    throw InputError(unknown("parameter", rule.text, known));
  }
}

// VARIABLE=LOW:HIGH, or VARIABLE@2=LOW:HIGH for the second sample alone.
void add_veto(const std::string& text, std::vector<Source>& sources) {
  if (text == nothing) return;
  const auto [place, range] = sides_of(text);
  if (range.empty()) throw InputError(fmt::format("expected VARIABLE=LOW:HIGH, not '{}'", text));
  const std::string name = place.substr(0, place.find('@'));
  bool is_used = false;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (place != name && place != fmt::format("{}@{}", name, i + 1)) continue;
    Sample& sample = sources[i].sample;
    sample.vetoes.push_back({name, parse_range_in(range, sample.model.variable(name).unit)});
    allowed_range(sample.model, sample.vetoes.back());
    is_used = true;
  }
  if (!is_used)
    throw InputError(
        fmt::format("'{}' names no sample; they count from 1 to {}", place, sources.size()));
}

Source source_of(const Ledger& ledger, Request request, const FitRequest& fit, std::size_t index) {
  request.model = fit.models[index];
  ModelFile file = requested_file(ledger, request, fit.failed_fit);
  require_amplitudes(file, request);
  file = with_magnitudes(std::move(file));
  if (!fit.additions.empty())
    file = with_additions_from(fit.additions[index], std::move(file), catalogue_of(ledger));
  Sample sample{build_model(file)};
  if (!fit.purities.empty()) {
    const Estimate& purity = fit.purities.at(fit.purities.size() == 1 ? 0 : index);
    sample.purity = purity.value;
    sample.purity_error = purity.error;
  }
  const ScopedEventOptions& given = fit.event_options;
  return {
      .file = std::move(file),
      .sample = std::move(sample),
      .reading = {given.of("data", index), given.of("mc", index), given.of("background", index)}};
}

void read_files(const FitRequest& fit, std::size_t index, Source& source) {
  const bool has_other_files = fit.data.size() + fit.accepted.size() + fit.backgrounds.size() > 1;
  const auto read = [&](const char* role, const std::vector<std::string>& paths, auto member) {
    if (&paths == &fit.data ? paths.empty() : !names_file(paths, index)) {
      if (paths.empty() && !fit.has_later_files) fit.event_options.expect_none_for(role);
      return;
    }
    const auto work = [&] { (source.*member)(paths[index]); };
    has_other_files ? ScopedEventOptions::with_hint(work) : work();
  };
  read("data", fit.data, &Source::read_data);
  read("mc", fit.accepted, &Source::read_accepted);
  read("background", fit.backgrounds, &Source::read_background);
}

}  // namespace

std::vector<std::string> FitRequest::files() const {
  std::vector<std::string> all;
  for (const auto* list : {&models, &additions, &data, &accepted, &backgrounds})
    all.insert(all.end(), list->begin(), list->end());
  std::erase(all, nothing);
  return all;
}

bool FitRequest::drops_vetoes() const { return std::ranges::count(vetoes, nothing) > 0; }

bool names_file(const std::vector<std::string>& paths, std::size_t index) {
  return !paths.empty() && paths[index] != nothing;
}

void declare_models(Options& options, FitRequest& fit, bool are_required) {
  options.texts({.names = "MODEL",
                 .help = "A model file, or a paper's model. Several are fitted together",
                 .required = are_required},
                fit.models);
  options.texts({"--mc", "Phase space after the selection, for the efficiency", "FILE"},
                fit.accepted);
  fit.event_options.declare(options);
  options.read_each(
      {"--purity", "The share of signal in the data, as 0.86, '86 %' or '0.86 +- 0.02'", "P"},
      [&fit](const std::string& text) { fit.purities.push_back(parse_purity(text)); });
  options.texts({"--veto", "Leave this range out of all events. m23@2 is of the second model alone",
                 "VARIABLE=LOW:HIGH"},
                fit.vetoes);
  options.texts({"--add", "Further amplitudes for the model", "FILE"}, fit.additions);
  declare_rule(
      options, fit, Kind::free,
      {"--free", "Free a parameter, or all that match a pattern", "NAME[=START]", false, true});
  declare_rule(
      options, fit, Kind::fixed,
      {"--fix", "Fix a parameter, or all that match a pattern", "NAME[=VALUE]", false, true});
  declare_rule(options, fit, Kind::bounds,
               {"--bound", "Bound a parameter. An end may be left out", "NAME=LOW:HIGH"});
  declare_rule(
      options, fit, Kind::constraint,
      {"--constrain", "Free a parameter under a Gaussian constraint", "NAME=VALUE+-ERROR"});
  declare_rule(options, fit, Kind::shared,
               {"--share", "Make a parameter follow another", "NAME=OTHER"});
  options.whole(
      {"--starts",
       "How many starts, all but the first with random couplings. By default a quick search"},
      {1, 1e5}, fit.starts);
  options.whole({"--points", "Integration points for the normalisation, without --mc"}, {1000, 1e8},
                options.request().points);
  options.set();
  options.seed();
  options.threads();
}

void declare_data(Options& options, FitRequest& fit) {
  options.texts({"--data", "The events. Like each file, it is given once for each model", "FILE"},
                fit.data);
  options.texts({"--background",
                 "Events to subtract: scaled by the purity, or else by their weights", "FILE"},
                fit.backgrounds);
}

void expect_one_each(const FitRequest& fit, std::size_t size, const std::string& option) {
  if (size == 0 || size == fit.models.size()) return;
  throw InputError(
      {option}, fmt::format("it is needed once for each model, in their order: {} against {}", size,
                            fit.models.size()));
}

std::vector<Source> requested_sources(const Ledger& ledger, const Request& request,
                                      const FitRequest& fit) {
  expect_one_each(fit, fit.data.size(), "--data");
  expect_one_each(fit, fit.accepted.size(), "--mc");
  expect_one_each(fit, fit.backgrounds.size(), "--background");
  expect_one_each(fit, fit.additions.size(), "--add");
  if (fit.purities.size() > 1) expect_one_each(fit, fit.purities.size(), "--purity");
  fit.event_options.expect_models(fit.models.size());
  if (std::ranges::count(fit.files(), "-") > 1)
    throw InputError("standard input can be read once, so only one file may be -");

  std::vector<Source> sources;
  sources.reserve(fit.models.size());
  for (std::size_t i = 0; i < fit.models.size(); ++i)
    sources.push_back(source_of(ledger, request, fit, i));
  for (const ParameterRule& rule : fit.rules) at(rule.location, [&] { add_rule(rule, sources); });
  for (const std::string& veto : fit.vetoes) at({"--veto"}, [&] { add_veto(veto, sources); });
  for (std::size_t i = 0; i < sources.size(); ++i) {
    sources[i].sample.model = with_warnings(build_model(sources[i].file), request);
    take_stored_sample(request, fit, i, sources[i]);
    read_files(fit, i, sources[i]);
    check_stored_sample(request, fit, i, sources[i]);
    for (std::size_t j = 0; j < i && !fit.data.empty(); ++j)
      expect_other_events(*sources[i].sample.data, *sources[j].sample.data);
  }
  return sources;
}

void require_data(const FitRequest& fit) {
  if (fit.data.empty()) throw InputError("--data is required");
}

Likelihood likelihood_of(const std::vector<Source>& sources, const Request& request) {
  std::vector<Sample> samples(sources.size());
  std::ranges::transform(sources, samples.begin(), &Source::sample);
  return Likelihood(std::move(samples), {request.points, request.seed});
}

StartOptions requested_starts(const Request& request, const FitRequest& fit) {
  return {fit.starts, request.seed, request.progress, request.team.runner};
}

}  // namespace recharm::cli
