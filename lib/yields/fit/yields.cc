#include "lib/yields/fit/yields.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/base/minimise/algebra.h"
#include "lib/yields/shapes/mixture.h"

namespace recharm {
namespace yields {
namespace {

constexpr std::size_t usual_bins = 50;
constexpr std::size_t fewest_template_bins = 10;

// A template with few events in each bin has a bias that cannot be corrected well. So unless the user
// has chosen its bins, it gets ever fewer, until that bias is below half an error.
Mixture fit_with_enough_events(const YieldOptions& options, YieldResult& result) {
  const std::optional<std::size_t> chosen =
      options.template_bins ? options.template_bins : options.bins;
  std::size_t bins = chosen.value_or(usual_bins);
  Mixture mixture = read_mixture(options, result.sample.axes, bins, result.template_files);
  while (true) {
    result.fit = fit_mixture(mixture, result.sample, options);
    bins = bins * 2 / 3;
    if (chosen || bins < fewest_template_bins || !(result.fit.template_bias() > 0.5))
      return mixture;
    Mixture coarser = read_mixture(options, result.sample.axes, bins, result.template_files);
    // A smeared template has bins of its own.
    if (coarser.template_bins() == mixture.template_bins()) return mixture;
    mixture = std::move(coarser);
    result.fewer_template_bins = bins;
  }
}

// For a yield with the gradient g, the variance is g^T V g, where V is the fit's covariance. The
// templates move both the yields and their shares in the window.
FittedNumber yield_in(const Cell& window, Mixture& mixture, const YieldFit& fit, std::size_t k) {
  Vector slopes(fit.unknowns.size());
  FittedNumber yield{fit.unknowns[k].name, mixture.expected(k, window, slopes)};
  double variance = sandwiched(fit.minimum.covariance, slopes);
  if (fit.templates) {
    mixture.add_to_sum(k, window, 1);
    const VectorXd moves = as_eigen(mixture.take_template_slopes()) +
                           to_eigen(fit.templates->responses).transpose() * as_eigen(slopes);
    yield.of_templates = moves.norm();
    variance += moves.squaredNorm() - sandwiched(fit.templates->covariance(), slopes);
  }
  if (fit.is_sound() && variance > 0) yield.error = std::sqrt(variance);
  return yield;
}

std::vector<std::string> warnings_of(const YieldResult& result) {
  const YieldFit& fit = result.fit;
  std::vector<std::string> warnings;
  const auto warn = [&](std::string text) { warnings.push_back(std::move(text)); };
  for (const Problem& problem : fit.minimum.problems) warn(problem.message);
  if (result.goodness.is_poor()) {
    warn(
        fmt::format("the fit describes the data poorly (chi2/ndf = {:.1f}/{}), so the yields may "
                    "be off by more than their errors; look at {}, and try other shapes",
                    result.goodness.chi2, result.goodness.ndf, option("plot")));
  }
  if (const std::optional<double> excess = fit.given_start_above) {
    warn(fmt::format(
        "the given start was not the best: {}. This is the best of {} starts; {} keeps a "
        "parameter near its start",
        std::isfinite(*excess) ? fmt::format("it ends {:.2f} higher in -ln L", *excess)
                               : "it leads to no valid fit",
        fit.starts, option("bound")));
  }
  for (const std::size_t k : fit.on_floor) {
    warn(fit.unknowns[k].name +
         " is as low as a positive density allows, and its error is the upper side of its profile "
         "interval");
  }
  for (const std::size_t i : fit.edges) {
    warn(fit.unknowns[i].name +
         " gets no error, as the likelihood of single events is not smooth in it; give " +
         option("bins") + " for one");
  }
  if (fit.template_bias() > 0.75) {
    warn(
        fmt::format("the templates have so few events in a bin that a yield needed a correction "
                    "of {:.1f} errors, which may not be enough; simulate more, or lower {}",
                    fit.template_bias(), option("template_bins")));
  }
  std::ranges::for_each(result.goodness.warnings, warn);
  if (fit.is_sound() && std::abs(fit.minimum.point[0]) < 3 * fit.minimum.error(0).value_or(0)) {
    const auto moves_peak = [](const Unknown& one) {
      return !one.fixed && one.name.starts_with("mean");
    };
    warn(std::string("the signal is within three errors of zero") +
         (std::ranges::any_of(fit.unknowns, moves_peak)
              ? "; a free peak may have settled on a fluctuation"
              : ""));
  }
  for (const auto& [k, interval] : fit.profiles) {
    // Where few events are left, the error is too small to say how far zero is.
    const FittedNumber yield = fit.parameter(k);
    if (-yield.value >
        std::max(3 * yield.error.value_or(HUGE_VAL), 9 * result.sample.total().typical()))
      warn(yield.name + " is three errors below zero, so another shape is probably wrong");
  }
  if (result.sample.is_weighted) {
    warn(result.sample.file +
         ": each row is one event with its weight, and the errors follow from the squares of the "
         "weights");
  }
  return warnings;
}

}  // namespace
}  // namespace yields

yields::FittedNumber YieldResult::parameter(const std::string& name) const {
  std::vector<std::string> names;
  for (const Unknown& one : fit.unknowns) {
    if (one.name == name) return fit.parameter(names.size());
    names.push_back(one.name);
  }
  throw InputError(not_among("parameter", name, names));
}

YieldResult fit_yields(const YieldOptions& options) {
  const yields::Axes axes = yields::axes_of(options);
  YieldResult result{window_of(options, axes), read_data(options, axes)};
  yields::Mixture mixture = yields::fit_with_enough_events(options, result);
  const std::size_t bins = options.plot_bins.value_or(
      options.bins.value_or(result.fewer_template_bins.value_or(yields::usual_bins)));
  result.goodness = goodness_of(mixture, result.sample, result.fit, bins);
  for (const std::string& misfit : result.goodness.misfits)
    result.fit.minimum.problems.push_back({Trouble::misfit, {}, misfit});
  mixture.set(result.fit.minimum.point);
  for (std::size_t k = 0; result.window && k < mixture.size(); ++k)
    result.window_yields.push_back(yields::yield_in(*result.window, mixture, result.fit, k));
  for (std::size_t a = 0; options.plot && a < options.column.size(); ++a)
    result.figure.panels.push_back(panel_of(mixture, result.sample, result.fit, a, bins));
  if (!result.fit.is_sound()) result.figure.title = "This fit failed";
  result.warnings = yields::warnings_of(result);
  return result;
}

}  // namespace recharm
