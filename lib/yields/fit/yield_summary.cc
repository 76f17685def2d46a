#include "lib/yields/fit/yield_summary.h"

#include <algorithm>
#include <utility>

#include "lib/base/minimise/vectors.h"
#include "lib/yields/fit/bin_variances.h"

namespace recharm::tagging {
namespace {

constexpr std::size_t curve_steps = 400;

// The root of the deviance of the Poisson count that fluctuates as the weights of the bin do.
double pull_of(const Weights& found, double expected, double typical_weight) {
  const double count = found.magnitudes / typical_weight;
  const double mean = count + (expected - found.sum) / typical_weight;
  if (!(mean > 0)) return NAN;
  const double half = mean - count + (count > 0 ? count * std::log(count / mean) : 0);
  return std::copysign(std::sqrt(std::max(0.0, 2 * half)), count - mean);
}

}  // namespace

Projection project(Mixture& mixture, const Sample& sample, const YieldFit& fit, std::size_t axis,
                   std::size_t bins) {
  mixture.set(fit.minimum.point);
  Projection projection{sample.axes.at(axis)};
  BinCounts counts{1, 1};
  counts.at(axis) = bins;
  const Vector typical = typical_weights(sample, counts);
  for (const Entry& bin : binned(sample, counts).entries) {
    const double weight = typical[projection.data.size()];
    const double expected = mixture.expected(bin.cell);
    const double more = template_variance(mixture, {bin.cell}, bin.weights, expected);
    projection.data.push_back({bin.weights.sum, std::sqrt(bin.weights.squares)});
    const double dilution =
        more > 0 ? std::sqrt(1 + more / (weight * magnitudes_for(bin.weights, expected))) : 1;
    projection.pulls.push_back(pull_of(bin.weights, expected, weight) / dilution);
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

std::vector<WindowYield> yields_in(Mixture& mixture, const YieldFit& fit, const Cell& window) {
  mixture.set(fit.minimum.point);
  std::vector<WindowYield> yields;
  for (std::size_t k = 0; k < mixture.components().size(); ++k) {
    Vector slopes(fit.unknowns.size());
    WindowYield& yield = yields.emplace_back(WindowYield{mixture.expected(k, window, slopes)});
    double variance = fitting::quadratic_form(fit.minimum.covariance, slopes);
    if (fit.templates) {
      mixture.add_to_sum(k, window, 1);
      Vector moves = mixture.take_template_slopes();
      for (std::size_t i = 0; i < slopes.size(); ++i)
        moves = fitting::add(std::move(moves), slopes[i], fit.templates->responses[i]);
      yield.template_error = fitting::norm(moves);
      variance +=
          fitting::dot(moves, moves) - fitting::quadratic_form(fit.templates->covariance(), slopes);
    }
    if (fit.is_sound() && variance > 0) yield.error = std::sqrt(variance);
  }
  return yields;
}

}  // namespace recharm::tagging
