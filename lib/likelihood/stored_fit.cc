#include "lib/likelihood/stored_fit.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/likelihood/fitted_share.h"
#include "lib/likelihood/free_parameters.h"
#include "lib/likelihood/probe.h"
#include "lib/model_file/load.h"
#include "lib/model_file/numbers.h"
#include "lib/model_file/parameters.h"

namespace recharm {
namespace {

// More digits of an error would only make the file hard to read.
double to_four_digits(double error) {
  return parse_number_in(fmt::format("{:.3e}", error), "").value();
}

}  // namespace

ModelFile fitted_file(const ModelFile& file, const Likelihood& likelihood, std::size_t sample,
                      const Minimum& minimum) {
  Model model = likelihood.model_at(sample, minimum.point);
  const Binding& binding = likelihood.free_parameters().bindings.at(sample);
  StoredResult result{.converged = minimum.problems.empty(), .nll = minimum.value};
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

std::vector<double> statistical_errors(const ModelFile& file, Model& model,
                                       const IntegrationOptions& options) {
  if (!file.result) return {};
  const StoredResult& result = *file.result;
  const auto refuse = [&](const std::string& cause) {
    model.warnings.push_back(
        fmt::format("{}: {}, so the covariance is not used", to_string(result.location), cause));
    return std::vector<double>();
  };
  if (!result.converged) return refuse("the fit had problems");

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
    if (!one.fixed && std::ranges::count(result.names, one.name) == 0)
      return refuse(one.name + " was not in the fit");
  }
  if (std::abs(probe_of(model) - result.probe) > 1e-9 * result.probe)
    return refuse("the model has changed since the fit");
  MeanRate rate(model, binding, options);
  std::vector<double> errors;
  for (const Share& share : shares_of(model))
    errors.push_back(error_of(rate.share(result.values, share), result.covariance));
  return errors;
}

}  // namespace recharm
