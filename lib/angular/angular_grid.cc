#include "lib/angular/angular_grid.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

constexpr std::size_t most_named_bins = 6;

// The nudge keeps an edge such as -0.8, which no double holds, in the bin above it.
std::size_t index_on_axis(double cosine, std::size_t bins) {
  const double position = (cosine + 1) * static_cast<double>(bins) / 2 + 1e-12;
  return std::min(static_cast<std::size_t>(position), bins - 1);
}

double centre_on_axis(std::size_t index, std::size_t bins) {
  const auto count = static_cast<double>(bins);
  return (static_cast<double>(2 * index + 1) - count) / count;
}

void require_cosine(std::string_view name, double cosine) {
  if (std::abs(cosine) <= 1) return;
  throw InputError(fmt::format("{} is {}, outside [-1, 1]", name, cosine));
}

}  // namespace

AngularGrid::AngularGrid(std::size_t l_bins, std::size_t k_bins)
    : l_bins_(l_bins), k_bins_(k_bins) {
  if (size() == 0) throw InputError(fmt::format("a grid of {} has no bin", to_string(*this)));
}

std::size_t AngularGrid::bin_at(double cos_theta_l, double cos_theta_k) const {
  require_cosines(cos_theta_l, cos_theta_k);
  return index_on_axis(cos_theta_l, l_bins_) * k_bins_ + index_on_axis(cos_theta_k, k_bins_);
}

double AngularGrid::cos_theta_l(std::size_t bin) const {
  return centre_on_axis(bin / k_bins_, l_bins_);
}

double AngularGrid::cos_theta_k(std::size_t bin) const {
  return centre_on_axis(bin % k_bins_, k_bins_);
}

std::string AngularGrid::name(const std::vector<std::size_t>& bins) const {
  std::vector<std::string> centres(std::min(bins.size(), most_named_bins));
  for (std::size_t i = 0; i < centres.size(); ++i) {
    centres[i] = fmt::format("({:.4g}, {:.4g})", cos_theta_l(bins[i]), cos_theta_k(bins[i]));
  }
  const std::size_t others = bins.size() - centres.size();
  return join(centres, ", ") + (others > 0 ? fmt::format(" and {} more", others) : "");
}

std::string to_string(const AngularGrid& grid) {
  return fmt::format("{} x {}", grid.l_bins(), grid.k_bins());
}

void require_cosines(double cos_theta_l, double cos_theta_k) {
  require_cosine("cos_theta_l", cos_theta_l);
  require_cosine("cos_theta_k", cos_theta_k);
}

}  // namespace recharm
