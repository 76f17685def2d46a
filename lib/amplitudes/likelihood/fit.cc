#include "lib/amplitudes/likelihood/fit.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "lib/amplitudes/likelihood/sample_likelihood.h"
#include "lib/base/io/transformed.h"
#include "lib/base/minimise/minimise.h"
#include "lib/base/numerics/sharing.h"

namespace recharm {
namespace {

void add_profiles(Likelihood& likelihood, const Minimum& plain, const std::set<std::size_t>& wanted,
                  const Progress& progress, AmplitudeFit& result) {
  if (plain.has(Trouble::not_converged) || result.search.best.has(Trouble::misfit)) return;
  std::size_t done = 0;
  for (const std::size_t i : wanted) {
    if (progress) progress("profiles", done++, wanted.size());
    const double inflation = plain.covariance[i][i] > 0
                                 ? result.search.best.covariance[i][i] / plain.covariance[i][i]
                                 : 1;
    try {
      result.profiles[i] =
          profile_interval(likelihood, likelihood.unknowns(), plain, i, inflation / 2);
    } catch (const NumericalError& error) {
      result.search.best.problems.push_back(
          {Trouble::not_converged, {i}, std::string(error.what()) + "; try more starts"});
    }
  }
}

void hint_at_reference(const Likelihood& likelihood, Minimum& minimum) {
  const auto has_reference = [&](Parameter::Role role) {
    return std::ranges::any_of(likelihood.samples(), [&](const Sample& sample) {
      return std::ranges::any_of(sample.model.parameters.all(), [&](const Parameter& one) {
        return one.fixed && one.role == role;
      });
    });
  };
  if (has_reference(Parameter::Role::magnitude) && has_reference(Parameter::Role::phase)) return;
  if (has_reference(Parameter::Role::real) && has_reference(Parameter::Role::imaginary)) return;
  for (Problem& problem : minimum.problems) {
    if (problem.trouble == Trouble::flat) problem.message += "; one amplitude needs 'fixed: true'";
  }
}

// The two decays do not interfere, so nothing measures the phase between them.
void hint_at_common_phase(const Likelihood& likelihood, Minimum& minimum) {
  const auto turns_conjugate = [&](std::size_t unknown) {
    const Parameter::Role role = likelihood.free_parameters().roles[unknown];
    return role == Parameter::Role::delta_phase || role == Parameter::Role::delta_imaginary;
  };
  for (Problem& problem : minimum.problems) {
    if (problem.trouble == Trouble::flat && std::ranges::any_of(problem.unknowns, turns_conjugate))
      problem.message +=
          "; the reference amplitude can have no free delta_phase or delta_imaginary";
  }
}

ErrorParts error_parts_of(const Vector& gradient, const CovarianceParts& parts) {
  return {error_of(gradient, parts.data), error_of(gradient, parts.monte_carlo),
          error_of(gradient, parts.purity)};
}

FittedSample fitted_sample(Likelihood& likelihood, std::size_t sample, const Minimum& minimum,
                           const CovarianceParts& covariance, const IntegrationOptions& options) {
  const Model& model = likelihood.samples()[sample].model;
  SampleLikelihood& part = likelihood.part(sample);
  MeanRate rate = part.mean_rate();
  std::vector<Estimate> integrated;
  if (part.accepted()->points_of_whole_space() < options.points) {
    // The slopes need far fewer points than the values.
    rate = MeanRate(model, likelihood.free_parameters().bindings[sample],
                    {std::min<std::uint64_t>(options.points, 1U << 17U), options.seed},
                    MeanRate::Shapes::one);
    if (minimum.failure() == nullptr) {
      const Model fitted = likelihood.model_at(sample, minimum.point);
      const Fractions all = fit_fractions(fitted, Integrals(fitted, options));
      for (const auto* some : {&all.amplitudes, &all.groups, &all.asymmetries})
        integrated.insert(integrated.end(), some->begin(), some->end());
    }
  }
  FittedSample made;
  std::size_t done = 0;
  const auto add = [&](const Share& share, std::vector<Fitted>& numbers,
                       std::vector<ErrorParts>& parts) {
    Fitted& number = numbers.emplace_back(rate.fitted(share, minimum));
    ErrorParts& own =
        parts.emplace_back(error_parts_of(rate.share(minimum.point, share).gradient, covariance));
    if (integrated.empty()) return;
    const Estimate& better = integrated.at(done++);
    // An asymmetry that the model rules out stays exactly 0.
    if (number.error == 0.0 && number.value == 0) return;
    number.value = better.value;
    own.monte_carlo = std::hypot(own.monte_carlo, better.error);
    if (number.error) number.error = std::hypot(*number.error, better.error);
  };
  for (const Share& share : shares_of(model)) add(share, made.fractions, made.error_parts);
  for (const Share& share : asymmetries_of(model))
    add(share, made.asymmetries, made.asymmetry_parts);
  return made;
}

}  // namespace

IntegrationOptions fraction_points(const Likelihood& likelihood, std::uint64_t seed) {
  std::uint64_t events = 0;
  for (const Sample& sample : likelihood.samples()) events += sample.data->events.size();
  return {std::clamp<std::uint64_t>(8 * events, 1U << 18U, 1U << 23U), seed};
}

AmplitudeFit fit(Likelihood& likelihood, const AmplitudeFitOptions& options) {
  const FreeParameters& free = likelihood.free_parameters();
  std::set<std::size_t> profiled;
  for (const std::string& name : options.profiles) {
    for (const std::size_t i : free.matching(name)) profiled.insert(i);
  }
  AmplitudeFit result{.search = settled_search(likelihood, free.unknowns, options.starts)};
  const Judgement judgement = judge(likelihood, result.search);
  result.warnings = judgement.warnings;
  const Minimum plain = std::exchange(result.search.best, judgement.minimum);
  Minimum& minimum = result.search.best;
  hint_at_reference(likelihood, minimum);
  hint_at_common_phase(likelihood, minimum);
  add_profiles(likelihood, plain, profiled, options.starts.progress, result);

  for (std::size_t i = 0; i < free.unknowns.size(); ++i) {
    result.parameters.push_back({free.unknowns[i].name, minimum.point[i], minimum.error(i)});
    Vector itself(free.unknowns.size());
    itself[i] = 1;
    result.error_parts.push_back(error_parts_of(itself, judgement.parts));
  }
  for (std::size_t sample = 0; sample < likelihood.samples().size(); ++sample) {
    result.samples.push_back(
        fitted_sample(likelihood, sample, minimum, judgement.parts, options.fractions));
    result.samples.back().goodness = judgement.goodness[sample];
  }
  likelihood.drop_anchors();
  return result;
}

FitResult fit(const FitOptions& options) {
  const FitInputs& inputs = options.inputs;
  std::vector<Source> sources = open_sources(inputs);
  // Whole fits from many starts are shared out instead.
  const Sharing sharing(inputs.starts > 1 ? nullptr : inputs.runner, [&] {
    Fingerprint traits = fingerprint_of(sources);
    traits.push_back(
        {"options", fmt::format("{} {} {} {}", inputs.starts, inputs.points.value_or(0),
                                inputs.seed, fmt::join(options.profile, " "))});
    return traits;
  });
  Likelihood likelihood(transformed(sources, &Source::sample), inputs.normalisation());
  AmplitudeFit found = fit(likelihood, {inputs.start_options(), options.profile,
                                        fraction_points(likelihood, inputs.seed)});
  std::ranges::move(warnings_of(sources), std::inserter(found.warnings, found.warnings.begin()));
  for (const Problem& problem : found.search.best.problems)
    found.warnings.push_back(problem.message);
  return {std::move(found), std::move(likelihood), std::move(sources)};
}

}  // namespace recharm
