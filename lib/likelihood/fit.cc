#include "lib/likelihood/fit.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "lib/fit/symmetric.h"
#include "lib/io/error.h"
#include "lib/likelihood/expectation.h"
#include "lib/likelihood/probe.h"
#include "lib/model_file/load.h"
#include "lib/model_file/parameters.h"

namespace recharm {
namespace {

// With this many, the normalisation adds a twentieth to the errors.
constexpr double accepted_per_event = 10;

double error_of(const Sloped& number, const Matrix& covariance) {
  return std::sqrt(
      std::max(0.0, fitting::dot(number.gradient, fitting::product(covariance, number.gradient))));
}

void warn_of_few_accepted(Likelihood& likelihood, std::size_t sample, const Vector& point,
                          std::vector<std::string>& warnings) {
  const FittedEvents& fitted = likelihood.events(sample);
  const double signal = fitted.purity * fitted.scale * fitted.total_weight();
  const auto [size, worth] = effective_accepted(likelihood, sample, point);
  if (worth >= accepted_per_event * signal) return;
  const double needed = size * accepted_per_event * signal / worth;
  const double unit = std::pow(10, std::floor(std::log10(needed)) - 1);
  warnings.push_back(
      fmt::format("{}: too few Monte Carlo events. For this model the {:.0f} are worth {:.0f}, "
                  "against {:.0f} of "
                  "signal, so a significance may be far too high, and the errors are about {:.0f} "
                  "% too small. At least {:.0f} are needed",
                  likelihood.accepted(sample)->file, size, worth, signal,
                  100 * (1 - 1 / std::sqrt(1 + signal / worth)), std::ceil(needed / unit) * unit));
}

void add_profiles(Likelihood& likelihood, const Minimum& plain, const std::set<std::size_t>& wanted,
                  const Progress& progress, AmplitudeFit& result) {
  if (plain.has(Trouble::not_converged)) return;
  std::size_t done = 0;
  for (const std::size_t i : wanted) {
    if (progress) progress("profiles", done++, wanted.size());
    const double inflation = plain.covariance[i][i] > 0
                                 ? result.search.best.covariance[i][i] / plain.covariance[i][i]
                                 : 1;
    try {
      result.profiles[i] =
          profile_interval(likelihood, likelihood.free().unknowns, plain, i, inflation / 2);
    } catch (const NumericalError& error) {
      result.search.best.problems.push_back(
          {Trouble::not_converged, {i}, std::string(error.what()) + "; try more starts"});
    }
  }
}

void hint_at_reference(const Likelihood& likelihood, Minimum& minimum) {
  const auto has_reference = [&](const char* part) {
    return std::ranges::any_of(likelihood.samples(), [&](const Sample& sample) {
      return std::ranges::any_of(sample.model.parameters.all(), [&](const Parameter& one) {
        return one.fixed && one.name.ends_with(part);
      });
    });
  };
  if (has_reference(".magnitude") && has_reference(".phase")) return;
  for (Problem& problem : minimum.problems) {
    if (problem.trouble == Trouble::flat) problem.message += "; one amplitude needs 'fixed: true'";
  }
}

// More digits of an error would only make the file hard to read.
double to_four_digits(double error) {
  return parse_number_in(fmt::format("{:.3e}", error), "").value();
}

}  // namespace

Minimum with_corrected_errors(Likelihood& likelihood, Minimum minimum) {
  if (likelihood.is_weighted()) {
    minimum.covariance =
        fitting::transformed(likelihood.gradient_variance(minimum.point), minimum.covariance);
  }
  return minimum;
}

std::vector<std::string> warnings_at(Likelihood& likelihood, const Vector& point) {
  std::vector<std::string> warnings = likelihood.warnings();
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample)
    warn_of_few_accepted(likelihood, sample, point, warnings);
  for (std::size_t i = 0; i < point.size(); ++i) {
    const std::optional<Estimate>& outside = likelihood.free().constraints[i];
    const double pull = outside ? std::abs(point[i] - outside->value) / outside->error : 0;
    if (pull < 5) continue;
    warnings.push_back(fmt::format("{} ends {:.0f} errors away from its constraint",
                                   likelihood.free().unknowns[i].name, pull));
  }
  return warnings;
}

Fitted fitted_share(MeanRate& whole_phase_space, const Share& share, const Minimum& minimum) {
  const Sloped number = whole_phase_space.share(minimum.point, share);
  Fitted fitted{share.name, number.value};
  if (std::ranges::any_of(minimum.problems, &Problem::is_fatal)) return fitted;
  bool is_free = false;
  bool has_error = false;
  for (std::size_t i = 0; i < minimum.point.size(); ++i) {
    if (!whole_phase_space.waves().is_coupling_of(i, share.part)) continue;
    is_free = true;
    has_error = has_error || minimum.error(i).has_value();
  }
  if (has_error || !is_free) fitted.error = error_of(number, minimum.covariance);
  return fitted;
}

AmplitudeFit fit(Likelihood& likelihood, const AmplitudeFitOptions& options) {
  const FreeParameters& free = likelihood.free();
  std::set<std::size_t> profiled;
  for (const std::string& name : options.profiles) {
    for (const std::size_t i : free.matching(name)) profiled.insert(i);
  }
  AmplitudeFit result{.search = search_minima(likelihood, free.unknowns, options.starts)};
  result.warnings = warnings_at(likelihood, result.search.best.point);
  const Minimum plain = result.search.best;
  Minimum& minimum = result.search.best = with_corrected_errors(likelihood, plain);
  hint_at_reference(likelihood, minimum);
  add_profiles(likelihood, plain, profiled, options.starts.progress, result);

  for (std::size_t i = 0; i < free.unknowns.size(); ++i) {
    result.parameters.push_back({free.unknowns[i].name, minimum.point[i], minimum.error(i)});
  }
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    FittedSample& own = result.samples.emplace_back(
        FittedSample{.goodness = goodness_of_fit(likelihood, sample, minimum)});
    const Sample& given = likelihood.samples()[sample];
    // With no efficiency and no veto, the normalisation is over all of phase space already.
    const bool serves = !given.accepted && given.vetoes.empty() &&
                        likelihood.accepted(sample)->batch_count() * EventStream::batch_size >=
                            options.fractions.points;
    MeanRate rate = serves ? likelihood.mean_rate(sample)
                           : MeanRate(given.model, free.bindings[sample], options.fractions);
    for (const Share& share : shares_of(given.model))
      own.fractions.push_back(fitted_share(rate, share, minimum));
  }
  return result;
}

ModelFile fitted_file(const ModelFile& file, const Likelihood& likelihood, std::size_t sample,
                      const Minimum& minimum) {
  Model model = likelihood.model_at(sample, minimum.point);
  const Binding& binding = likelihood.free().bindings.at(sample);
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
