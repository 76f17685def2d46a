#include "lib/tagging/yield_summary.h"

#include <algorithm>

#include "lib/fit/vectors.h"
#include "lib/statistics/significance.h"

namespace recharm::tagging {
namespace {

constexpr std::size_t curve_steps = 400;
constexpr double least_expected = 5;
constexpr double never_missed = 20;

struct Comparison {
  Weights found;
  double expected = 0;

  Comparison& operator+=(const Comparison& more) {
    found += more.found;
    expected += more.expected;
    return *this;
  }
};

// The Poisson count, and its mean, that fluctuate as the weights of a bin do. For weights of 1
// they are the events found and expected.
struct Counts {
  double found = 0;
  double expected = 0;

  Counts(const Comparison& bin, const Weights& all) {
    const Weights& typical = bin.found.magnitudes > 0 ? bin.found : all;
    const double weight = typical.squares / typical.magnitudes;
    found = bin.found.magnitudes / weight;
    expected = found + (bin.expected - bin.found.sum) / weight;
  }

  double pull() const {
    if (!(expected > 0)) return NAN;
    const double half = expected - found + (found > 0 ? found * std::log(found / expected) : 0);
    return std::copysign(std::sqrt(std::max(0.0, 2 * half)), found - expected);
  }
};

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

}  // namespace

Projection project(Mixture& mixture, const Sample& sample, const YieldFit& fit, std::size_t axis,
                   std::size_t bins) {
  mixture.set(fit.minimum.point);
  Projection projection{sample.axes.at(axis)};
  BinCounts counts{1, 1};
  counts.at(axis) = bins;
  const Weights all = sample.total();
  for (const Entry& bin : binned(sample, counts).entries) {
    projection.data.push_back({bin.weights.sum, std::sqrt(bin.weights.squares)});
    projection.pulls.push_back(Counts({bin.weights, mixture.expected(bin.cell)}, all).pull());
  }
  const std::size_t to_a_bin = std::max<std::size_t>(2, curve_steps / bins);
  Cell cell = whole(sample.axes);
  for (std::size_t k = 0; k < mixture.components().size(); ++k) {
    Vector& curve = projection.curves.emplace_back();
    for (std::size_t step = 0; step < bins * to_a_bin; ++step) {
      cell[axis] = projection.axis.bin(step, bins * to_a_bin);
      curve.push_back(mixture.expected(k, cell) * static_cast<double>(to_a_bin));
    }
  }
  return projection;
}

Goodness goodness_of(Mixture& mixture, const Sample& sample, const YieldFit& fit,
                     std::size_t bins) {
  mixture.set(fit.minimum.point);
  const Weights all = sample.total();
  const double one_event = all.squares / all.magnitudes;
  const double enough = least_expected * one_event;
  Goodness goodness{.empty_end = find_empty_end(mixture, sample, never_missed * one_event)};
  std::vector<Comparison> groups(1);
  for (const Entry& bin : binned(sample, bins_on(sample.axes, bins)).entries) {
    const double expected = mixture.expected(bin.cell);
    if (expected < 0 && !goodness.negative_bin) goodness.negative_bin = bin.cell;
    if (groups.back().expected >= enough) groups.emplace_back();
    groups.back() += {bin.weights, expected};
  }
  if (groups.size() > 1 && groups.back().expected < enough) {
    groups[groups.size() - 2] += groups.back();
    groups.pop_back();
  }
  for (const Comparison& group : groups) {
    const Counts counts(group, all);
    goodness.chi2 += std::pow(counts.found - counts.expected, 2) / counts.expected;
  }
  goodness.ndf = static_cast<int>(groups.size()) - static_cast<int>(fit.free_parameters());
  if (goodness.ndf > 0 && goodness.chi2 >= 0 && std::isfinite(goodness.chi2)) {
    goodness.p_value = p_value(goodness.chi2, goodness.ndf);
  }
  return goodness;
}

std::vector<WindowYield> yields_in(Mixture& mixture, const YieldFit& fit, const Cell& window) {
  mixture.set(fit.minimum.point);
  std::vector<WindowYield> yields;
  for (std::size_t k = 0; k < mixture.components().size(); ++k) {
    Vector slopes(fit.unknowns.size());
    WindowYield& yield = yields.emplace_back(WindowYield{mixture.expected(k, window, slopes)});
    const double variance = fitting::quadratic_form(fit.minimum.covariance, slopes);
    if (fit.is_sound() && variance > 0) yield.error = std::sqrt(variance);
  }
  return yields;
}

}  // namespace recharm::tagging
