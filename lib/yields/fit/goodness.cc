#include "lib/yields/fit/goodness.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "lib/base/minimise/symmetric.h"
#include "lib/base/statistics/significance.h"
#include "lib/yields/fit/bin_variances.h"
#include "lib/yields/fit/yield_likelihood.h"

namespace recharm::tagging {
namespace {

constexpr double least_expected = 5;
constexpr std::size_t few_groups = 20;
constexpr double never_missed = 20;

// Neighbouring bins, which are compared as one.
struct Group {
  std::vector<Cell> cells;
  Weights found;
  double expected = 0;
  double count = 0;  // Of the equal events that would fluctuate as much.
  double variance = 0;
};

std::vector<Group> groups_of(const std::vector<Entry>& bins, const Vector& expected,
                             const Vector& typical) {
  Vector counts(bins.size());
  double left = 0;
  for (std::size_t b = 0; b < bins.size(); ++b)
    left += counts[b] = magnitudes_for(bins[b].weights, expected[b]) / typical[b];
  std::vector<Group> groups(1);
  for (std::size_t b = 0; b < bins.size(); left -= counts[b++]) {
    if (groups.back().count >= least_expected && left >= least_expected) groups.emplace_back();
    Group& group = groups.back();
    group.cells.push_back(bins[b].cell);
    group.found += bins[b].weights;
    group.expected += expected[b];
    group.count += counts[b];
    group.variance += counts[b] * typical[b] * typical[b];
  }
  return groups;
}

// Goes on to the best linear change of the parameters. Each direction that it has takes a degree.
void minimise_linearly(Mixture& mixture, const std::vector<Group>& groups, const Minimum& minimum,
                       Goodness& goodness) {
  const std::size_t size = minimum.point.size();
  Matrix curvature = fitting::zeros(size);
  Vector gradient(size);
  for (const Group& group : groups) {
    Vector slopes(size);
    for (const Cell& cell : group.cells) {
      for (std::size_t k = 0; k < mixture.components().size(); ++k)
        mixture.expected(k, cell, slopes);
    }
    for (std::size_t i = 0; i < size; ++i) {
      gradient[i] += slopes[i] * (group.found.sum - group.expected) / group.variance;
      curvature[i] = fitting::add(std::move(curvature[i]), slopes[i] / group.variance, slopes);
    }
  }
  std::vector<std::size_t> free;
  for (std::size_t i = 0; i < size; ++i) {
    if (minimum.error(i)) free.push_back(i);
  }
  goodness.ndf = static_cast<int>(groups.size());
  for (const fitting::Axis& axis : fitting::axes_of(curvature, free)) {
    if (axis.curvature < 1e-7) continue;
    const double fall = std::pow(fitting::dot(axis.direction, gradient), 2) / axis.curvature;
    goodness.chi2 = std::max(0.0, goodness.chi2 - fall);
    --goodness.ndf;
  }
}

std::optional<Cell> find_empty_end(Mixture& mixture, const Sample& sample, double events) {
  for (std::size_t a = 0; a < sample.axes.size(); ++a) {
    const auto [first, last] = std::ranges::minmax(
        sample.entries, {}, [a](const Entry& entry) { return entry.cell[a].low; });
    const Interval& range = sample.axes[a].range;
    for (const Interval& end :
         {Interval{range.low, first.cell[a].low}, Interval{last.cell[a].high, range.high}}) {
      Cell cell = whole(sample.axes);
      cell[a] = end;
      if (end.low < end.high && mixture.expected(cell) > events) return cell;
    }
  }
  return std::nullopt;
}

// The data may well be flat, so only a model that they also reject has failed.
bool is_no_better_than_flat(const YieldLikelihood& likelihood, const YieldFit& fit,
                            const Goodness& goodness) {
  const double gain = likelihood.flat_value() - likelihood.scale() * fit.minimum.value;
  // A true model loses more than t to another with a probability below exp(-t).
  if (gain < -10 - 3 * (fit.templates ? std::abs(fit.templates->loss) : 0)) return true;
  if (goodness.p_value.value_or(1) > poor_p_value / 10) return false;
  const int more_parameters = std::max(1, static_cast<int>(fit.free_parameters()) - 1);
  return !(gain > 0) || p_value(2 * gain, more_parameters) > 0.01;
}

}  // namespace

Goodness goodness_of(Mixture& mixture, const Sample& sample, const YieldFit& fit,
                     std::size_t bins) {
  mixture.set(fit.minimum.point);
  const double one_event = sample.total().typical();
  Goodness goodness{.empty_end = find_empty_end(mixture, sample, never_missed * one_event)};
  const BinCounts counts = bins_on(sample.axes, bins);
  const std::vector<Entry> entries = binned(sample, counts).entries;
  Vector expected;
  for (const Entry& bin : entries) {
    // A yield on its floor may leave a trace below zero.
    if (expected.emplace_back(mixture.expected(bin.cell)) >= -1e-2 * one_event) continue;
    if (!goodness.negative_bin) goodness.negative_bin = bin.cell;
    goodness.negative_events += expected.back();
  }

  std::vector<Group> groups = groups_of(entries, expected, typical_weights(sample, counts));
  for (Group& group : groups) {
    group.variance += template_variance(mixture, group.cells, group.found, group.expected);
    goodness.chi2 += std::pow(group.found.sum - group.expected, 2) / group.variance;
  }
  goodness.ndf = static_cast<int>(groups.size()) - static_cast<int>(fit.free_parameters());
  if (goodness.chi2 < 0 || !std::isfinite(goodness.chi2)) return goodness;
  if (sample.is_weighted || fit.templates || groups.size() < std::min(few_groups, entries.size()))
    minimise_linearly(mixture, groups, fit.minimum, goodness);
  if (goodness.ndf > 0) goodness.p_value = p_value(goodness.chi2, goodness.ndf);
  return goodness;
}

std::vector<Problem> misfits_of(Mixture& mixture, const Sample& sample, const YieldFit& fit,
                                const Goodness& goodness) {
  YieldLikelihood likelihood(mixture, sample, fit.bins);
  std::vector<Problem> problems;
  const auto add = [&](std::string message) {
    problems.push_back({Trouble::misfit, {}, std::move(message)});
  };
  if (is_no_better_than_flat(likelihood, fit, goodness)) {
    add("the fit does not describe the data, and does no better than a flat model; check the "
        "column, the shapes and the values that are fixed");
  }
  if (const auto stray = likelihood.find_stray(fit.minimum.point, fit.minimum.covariance)) {
    add(fmt::format(
        "the event on line {}, with {}, lies where the shapes expect nothing, and alone moves the "
        "fit by more than its errors; narrow the range, or add a shape that covers it",
        stray->line, describe(stray->cell, sample.axes)));
  }
  if (goodness.negative_bin && goodness.negative_events < -1 / likelihood.scale()) {
    add(
        fmt::format("the fit expects a negative number of events, {:.3g} in all and first with {}, "
                    "which biases "
                    "the yields; narrow the range, or take a shape that stays positive",
                    goodness.negative_events, describe(*goodness.negative_bin, sample.axes)));
  }
  return problems;
}

}  // namespace recharm::tagging
