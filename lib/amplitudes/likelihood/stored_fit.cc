#include "lib/amplitudes/likelihood/stored_fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/files/load.h"
#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/files/parameters.h"
#include "lib/amplitudes/likelihood/fitted_share.h"
#include "lib/amplitudes/likelihood/free_parameters.h"
#include "lib/amplitudes/likelihood/probe.h"
#include "lib/base/minimise/vectors.h"

namespace recharm {
namespace {

// More digits of an error would only make the file hard to read.
double to_four_digits(double error) {
  return parse_number_in(fmt::format("{:.3e}", error), "").value();
}

double probe_of_data(const Events& data) {
  return std::accumulate(data.momenta[0].begin(), data.momenta[0].end(), 0.0);
}

StoredSample stored_form_of(const Sample& sample) {
  StoredSample stored{.files = {{"data", sample.data->file}},
                      .probe = probe_of_data(sample.data->events),
                      .purity = sample.purity,
                      .purity_error = sample.purity_error,
                      .vetoes = sample.vetoes};
  if (sample.accepted) stored.files["mc"] = sample.accepted->file;
  if (sample.background) stored.files["background"] = sample.background->file;
  return stored;
}

bool lacks_error(const Parameter& parameter, const StoredResult& result) {
  return !parameter.fixed && std::ranges::count(result.names, parameter.name) == 0;
}

// The parameters of the model behind the rows of the covariance, if that still holds for it.
std::optional<Binding> binding_of(const StoredResult& result, Model& model) {
  // The first release did not store whether a problem was fatal.
  if (!result.converged && (!result.failure.empty() || !result.sample)) return std::nullopt;
  const auto refuse = [&](const std::string& cause) {
    model.warnings.push_back(
        fmt::format("{}: {}, so the covariance is not used", to_string(result.location), cause));
    return std::nullopt;
  };

  Binding binding{model.parameters.values(), {}, result.names.size()};
  binding.unknown_of.resize(binding.start.size());
  for (std::size_t i = 0; i < result.names.size(); ++i) {
    const std::string& name = result.names[i];
    if (!model.parameters.contains(name) || model.parameters[name].value != result.values[i]) {
      return refuse(name + " has changed since the fit");
    }
    binding.unknown_of[model.parameters.index_of(name)] = i;
  }
  for (const Parameter& one : model.parameters.all()) {
    if (result.converged && lacks_error(one, result))
      return refuse(one.name + " was not in the fit");
  }
  if (std::abs(probe_of(model) - result.probe) > 1e-9 * result.probe)
    return refuse("the model has changed since the fit");
  return binding;
}

FractionErrors errors_of_fractions(const Model& model, MeanRate rate, const StoredResult& result) {
  const auto slopes = [&](const std::vector<std::size_t>& part) {
    return rate.share(result.values, {.part = part}).gradient;
  };
  const auto error = [&](const Vector& gradient) {
    return error_of({.gradient = gradient}, result.covariance);
  };
  const std::size_t count = model.amplitudes.size();
  FractionErrors errors{.interference = Matrix(count, Vector(count))};
  Matrix alone;
  Vector sum(result.values.size());
  for (std::size_t j = 0; j < count; ++j) {
    errors.amplitudes.push_back(error(alone.emplace_back(slopes({j}))));
    sum = fitting::add(std::move(sum), 1, alone[j]);
    for (std::size_t k = 0; k < j; ++k) {
      errors.interference[j][k] = errors.interference[k][j] =
          error(fitting::subtract(fitting::subtract(slopes({j, k}), alone[j]), alone[k]));
    }
  }
  errors.sum_of_amplitudes = error(sum);
  for (std::size_t j = 0; j < count; ++j) {
    const bool is_open = std::ranges::any_of(model.parameters.all(), [&](const Parameter& one) {
      return one.name.starts_with(model.amplitudes[j].name + ".") && lacks_error(one, result);
    });
    if (!is_open) continue;
    errors.amplitudes[j] = NAN;
    for (std::size_t k = 0; k < count; ++k)
      errors.interference[j][k] = errors.interference[k][j] = NAN;
  }
  for (const Group& group : model.groups) errors.groups.push_back(error(slopes(group.members)));
  return errors;
}

}  // namespace

ModelFile fitted_file(const ModelFile& file, const Likelihood& likelihood, std::size_t sample,
                      const Minimum& minimum) {
  Model model = likelihood.model_at(sample, minimum.point);
  const Binding& binding = likelihood.free_parameters().bindings.at(sample);
  StoredResult result{.converged = minimum.problems.empty(),
                      .nll = minimum.value,
                      .sample = stored_form_of(likelihood.samples()[sample])};
  const auto fatal = std::ranges::find_if(minimum.problems, &Problem::is_fatal);
  if (fatal != minimum.problems.end()) result.failure = fatal->message;
  std::vector<std::size_t> rows;
  for (const std::string& name : model.parameters.names()) {
    const std::optional<std::size_t> unknown = binding.unknown_of[model.parameters.index_of(name)];
    if (!unknown) continue;
    Parameter& parameter = model.parameters[name];
    parameter.fixed = false;
    parameter.error = to_four_digits(minimum.error(*unknown).value_or(0));
    if (parameter.error == 0) continue;
    rows.push_back(*unknown);
    result.names.push_back(name);
    result.values.push_back(parameter.value);
  }
  for (const std::size_t i : rows) {
    Vector& row = result.covariance.emplace_back();
    for (const std::size_t j : rows) row.push_back(minimum.covariance[i][j]);
  }
  ModelFile fitted = with_parameters_of(model, file);
  result.probe = probe_of(load_model(fitted));
  fitted.result = std::move(result);
  return fitted;
}

bool is_data_of(const StoredSample& stored, const Events& data) {
  return std::abs(probe_of_data(data) - stored.probe) < 1e-9 * stored.probe;
}

std::optional<FractionErrors> statistical_errors(const ModelFile& file, Model& model,
                                                 const IntegrationOptions& options) {
  if (!file.result) return std::nullopt;
  const std::optional<Binding> binding = binding_of(*file.result, model);
  if (!binding) return std::nullopt;
  return errors_of_fractions(model, {model, *binding, options}, *file.result);
}

std::optional<Observables> with_statistical_errors(const ModelFile& file, SemileptonicModel& model,
                                                   Observables values,
                                                   const IntegrationOptions& options) {
  if (!file.result || !file.result->converged || !binding_of(*file.result, model.model))
    return std::nullopt;
  const StoredResult& result = *file.result;
  std::vector<Observables> moved;
  Vector steps;
  for (std::size_t i = 0; i < result.names.size(); ++i) {
    SemileptonicModel other = model;
    other.model.parameters[result.names[i]].value +=
        steps.emplace_back(std::sqrt(result.covariance[i][i]) / 100);
    moved.push_back(observables(other, values.window, options));
  }
  for (const auto list : {&Observables::rates, &Observables::fractions, &Observables::polarisations,
                          &Observables::angular}) {
    for (std::size_t k = 0; k < (values.*list).size(); ++k) {
      Estimate& estimate = (values.*list)[k].estimate;
      Sloped number;
      for (std::size_t i = 0; i < moved.size(); ++i)
        number.gradient.push_back(((moved[i].*list).at(k).estimate.value - estimate.value) /
                                  steps[i]);
      estimate.error = error_of(number, result.covariance);
    }
  }
  return values;
}

}  // namespace recharm
