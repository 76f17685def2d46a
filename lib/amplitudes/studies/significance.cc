#include "lib/amplitudes/studies/significance.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/transformed.h"
#include "lib/base/statistics/significance.h"

namespace recharm {
namespace {

using Names = std::vector<std::string>;

Significance significance_from(double gain, int ndf) {
  if (!(gain >= 0) || std::isinf(gain) || ndf < 1) {
    throw InputError(
        fmt::format("a gain in ln L of {:g} for {} degrees of freedom has no significance; "
                    "it is -ln L without the component, less -ln L with it",
                    gain, ndf));
  }
  // A zero loses its sign.
  return {.gain = std::abs(gain),
          .ndf = ndf,
          .p_value = p_value(2 * gain, ndf),
          .sigma = std::abs(significance(2 * gain, ndf))};
}

// The amplitudes whose magnitudes are free, each name once.
Names free_components(const Likelihood& likelihood) {
  Names names;
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    for (const Amplitude& amplitude : likelihood.samples()[sample].model.amplitudes) {
      if ((likelihood.unknown_of(sample, amplitude, Parameter::Role::magnitude) ||
           likelihood.unknown_of(sample, amplitude, Parameter::Role::real)) &&
          std::ranges::count(names, amplitude.name) == 0)
        names.push_back(amplitude.name);
    }
  }
  return names;
}

std::vector<Significance> by_removal(std::vector<Sample> samples, Names names,
                                     const FitInputs& inputs) {
  Likelihood likelihood(std::move(samples), inputs.normalisation());
  const StartOptions starts = inputs.start_options();
  if (names.empty()) names = free_components(likelihood);
  if (names.empty()) throw InputError("the model has no amplitude with a free magnitude to test");
  const std::vector<Component> components =
      transformed(names, [&](const std::string& name) { return Component(likelihood, name); });

  Search with = settled_search(likelihood, likelihood.unknowns(), starts);
  Judgement judgement = judge(likelihood, with);
  std::vector<Significance> all;
  while (all.size() < components.size()) {
    if (starts.progress) starts.progress("components", all.size(), components.size());
    const Component& component = components[all.size()];
    const double before = with.best.value;
    Significance found{.component = component.name,
                       .ndf = static_cast<int>(component.unknowns.size())};
    if (judgement.minimum.has(Trouble::misfit)) {
      found.failure = judgement.minimum.problems.front().message;
    } else {
      found = significance_of(likelihood, component, with.best,
                              {starts.count, starts.seed, {}, starts.runner});
    }
    if (with.best.value < before - 1e-3) {
      // The earlier ones were held against a minimum that was not the lowest.
      all.clear();
      judgement = judge(likelihood, with);
      continue;
    }
    found.warnings.insert(found.warnings.end(), judgement.warnings.begin(),
                          judgement.warnings.end());
    found.goodness = judgement.worst_goodness();
    all.push_back(std::move(found));
  }
  return all;
}

// The sample without these amplitudes and without groups. What only they had is fixed.
Sample without_amplitudes(Sample sample, const Names& names) {
  Model& model = sample.model;
  std::erase_if(model.amplitudes,
                [&](const Amplitude& one) { return std::ranges::count(names, one.name) > 0; });
  model.groups.clear();
  const std::set<std::size_t> used = parameters_of(model.intensity());
  for (const std::string& name : model.parameters.names()) {
    if (used.contains(model.parameters.index_of(name))) continue;
    Parameter& one = model.parameters[name];
    one = {name, one.value, 0, true, one.unit, one.role, one.owner, one.key};
  }
  return sample;
}

// Each added amplitude is tested alone against the model, as a candidate for it.
std::vector<Significance> by_addition(const std::vector<Source>& sources, const FitInputs& inputs) {
  Names candidates;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const Names names = sources[i].sample.model.amplitude_names();
    const auto given = std::ssize(inputs.samples[i].model.definition.amplitudes);
    std::copy_if(
        names.begin() + given, names.end(), std::back_inserter(candidates),
        [&](const std::string& name) { return std::ranges::count(candidates, name) == 0; });
  }
  if (candidates.empty()) throw InputError({option("add")}, "there is no amplitude to test");
  return transformed(candidates, [&](const std::string& candidate) {
    Names others = candidates;
    std::erase(others, candidate);
    const auto fewer = [&](const Source& one) { return without_amplitudes(one.sample, others); };
    return by_removal(transformed(sources, fewer), {candidate}, inputs).front();
  });
}

}  // namespace

Significance significance_of(Likelihood& likelihood, const Component& component, Minimum& with,
                             const StartOptions& starts) {
  const std::vector<Unknown>& unknowns = likelihood.unknowns();
  const auto ndf = static_cast<int>(component.unknowns.size());
  Minimum without;
  try {
    without =
        search_minima(likelihood, component.without(unknowns, with.point), starts, Errors::rough)
            .best;
  } catch (const NumericalError& error) {
    return {.component = component.name,
            .ndf = ndf,
            .failure = fmt::format("without it, {}", error.what())};
  }
  if (without.value < with.value) with = minimise(likelihood, starting_at(unknowns, without.point));

  const double gain =
      std::max(0.0, without.value - with.value) / component.inflation(likelihood, with);
  Significance made = significance_from(gain, ndf);
  made.component = component.name;
  // A phase that is left open is what a weak component has, and no fault of either fit.
  for (const Minimum* minimum : {&without, &with}) {
    for (const Problem& problem : minimum->problems) {
      const std::string message = fmt::format("{} {}, {}", minimum == &with ? "with" : "without",
                                              component.name, problem.message);
      if (problem.trouble == Trouble::on_bound) made.warnings.push_back(message);
      if (!problem.is_fatal()) continue;
      made.failure = message;
      made.p_value = made.sigma = std::nullopt;
    }
  }
  for (const std::size_t i : component.unknowns) {
    if (std::ranges::count(component.magnitudes, i) + std::ranges::count(component.phases, i) > 0)
      continue;
    made.warnings.push_back(
        fmt::format("{} has no meaning without {}, so Wilks's theorem does not hold, and the "
                    "significance may be too high",
                    unknowns[i].name, component.name));
  }
  return made;
}

bool Significances::has_failed() const {
  return !std::ranges::all_of(components, &std::string::empty, &Significance::failure);
}

Significances significance(const SignificanceOptions& options) {
  const auto& [inputs, component, gain, ndf] = options;
  if (gain && ndf && inputs.samples.empty()) return {{significance_from(*gain, *ndf)}};
  if (gain || ndf || inputs.samples.empty()) {
    throw InputError(fmt::format("expected a model with {}, or else {} with {}", option("data"),
                                 option("gain"), option("ndf")));
  }
  const std::vector<Source> sources = open_sources(inputs, SourceUse::study);
  const bool adds = !std::ranges::all_of(inputs.samples, &std::string::empty, &SampleInput::add);
  Significances made{adds && component.empty()
                         ? by_addition(sources, inputs)
                         : by_removal(transformed(sources, &Source::sample), component, inputs),
                     warnings_of(sources), inputs.is_what_if()};
  for (const Significance& one : made.components) {
    for (const std::string& warning : one.warnings) {
      if (std::ranges::count(made.warnings, warning) == 0) made.warnings.push_back(warning);
    }
    if (!one.failure.empty()) made.warnings.push_back(one.failure);
  }
  return made;
}

}  // namespace recharm
