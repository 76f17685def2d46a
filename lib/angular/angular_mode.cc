#include "lib/angular/angular_mode.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/error.h"

namespace recharm {
namespace {

double sum_over_bins(const std::vector<AngularBin>& bins, double AngularBin::* member) {
  double sum = 0;
  for (const AngularBin& bin : bins) sum += bin.*member;
  return sum;
}

void require_not_negative(std::string_view name, double value) {
  if (std::isfinite(value) && value >= 0) return;
  throw InputError(fmt::format("{} is {}; it must be finite and not negative", name, value));
}

}  // namespace

void require_valid(const AngularBin& bin) {
  require_not_negative("data", bin.data);
  require_not_negative("background", bin.background);
  require_not_negative("efficiency", bin.efficiency);
  if (bin.is_blind() && bin.data > 0) {
    throw InputError(
        fmt::format("data is {} in a bin with no efficiency and no background", bin.data));
  }
}

void AngularMode::add_event(double cos_theta_l, double cos_theta_k) {
  bins_[grid_.bin_at(cos_theta_l, cos_theta_k)].data += 1;
}

double AngularMode::total_data() const { return sum_over_bins(bins_, &AngularBin::data); }
double AngularMode::total_background() const {
  return sum_over_bins(bins_, &AngularBin::background);
}

std::vector<double> AngularMode::signal_shares(const AngularDistribution& shape) const {
  std::vector<double> shares = shape.probabilities(grid_);
  double sum = 0;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    shares[i] *= bins_[i].efficiency;
    sum += shares[i];
  }
  if (!std::isfinite(sum) || sum <= 0) return {};
  for (double& share : shares) share /= sum;
  return shares;
}

std::vector<double> AngularMode::expected(const AngularDistribution& shape) const {
  return expected(shape, excess());
}

std::vector<double> AngularMode::expected(const AngularDistribution& shape, double signal) const {
  std::vector<double> counts = signal_shares(shape);
  for (std::size_t i = 0; i < counts.size(); ++i) {
    counts[i] = bins_[i].background + signal * counts[i];
  }
  return counts;
}

void require_valid(const AngularMode& mode) {
  for (std::size_t i = 0; i < mode.bins().size(); ++i) {
    try {
      require_valid(mode.bins()[i]);
    } catch (const InputError& error) {
      throw InputError({mode.name()},
                       fmt::format("at {}, {}", mode.grid().name({i}), error.what()));
    }
  }
  const double data = mode.total_data();
  const double background = mode.total_background();
  if (data == 0) throw InputError({mode.name()}, "the mode has no events");
  if (!std::isfinite(data)) throw InputError({mode.name()}, "the sum of the data overflows");
  if (background >= data) {
    throw InputError({mode.name()},
                     fmt::format("a background of {:g} leaves no signal in data of {:g} events",
                                 background, data));
  }
  if (std::ranges::all_of(mode.bins(), [](const AngularBin& bin) { return bin.efficiency == 0; })) {
    throw InputError({mode.name()}, "the efficiency is zero in every bin");
  }
}

}  // namespace recharm
