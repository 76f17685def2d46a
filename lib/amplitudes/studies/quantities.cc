#include "lib/amplitudes/studies/quantities.h"

#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/model/point_sets.h"
#include "lib/base/io/transformed.h"

namespace recharm {

Quantities::Quantities(const Likelihood& likelihood, const IntegrationOptions& options,
                       ExtraShares extra, MeanRate::Shapes shapes)
    : Quantities(likelihood,
                 transformed(likelihood.samples(),
                             [&](const Sample& one) -> SharedStream {
                               return integration_points(one.model, options);
                             }),
                 std::move(extra), shapes) {}

Quantities::Quantities(const Likelihood& likelihood, std::vector<SharedStream> points,
                       ExtraShares extra, MeanRate::Shapes shapes)
    : points_(std::move(points)),
      extra_(std::move(extra)),
      names_(likelihood.free_parameters().names()),
      units_(likelihood.free_parameters().units) {
  for (std::size_t sample = 0; sample < points_.size(); ++sample) {
    const std::string place = points_.size() > 1 ? fmt::format("@{}", sample + 1) : "";
    const auto add = [&](const Model& model, std::vector<Share> shares) {
      for (Share& share : shares) names_.push_back(share.name += place);
      const auto waves =
          std::make_shared<const Waves>(model, likelihood.free_parameters().bindings[sample]);
      ratios_.push_back({{waves, points_[sample], shapes}, std::move(shares)});
    };
    Model model = likelihood.samples()[sample].model;
    std::vector<Share> usual = shares_of(model);
    for (Share& share : usual) share.name += ".fraction";
    for (const Share& share : asymmetries_of(model))
      usual.emplace_back(share).name = asymmetry_name(share.name);
    add(model, std::move(usual));
    if (!extra_) continue;
    std::vector<Share> shares = extra_(model);
    add(model, std::move(shares));
  }
}

Quantities Quantities::for_other(const Likelihood& likelihood) const {
  return {likelihood, points_, extra_, MeanRate::Shapes::one};
}

double Quantities::difference(std::size_t index, double to, double from) const {
  return index < units_.size() && units_[index] == "rad"
             ? std::remainder(to - from, 2 * std::numbers::pi)
             : to - from;
}

std::vector<Fitted> Quantities::of(const Minimum& minimum) {
  std::vector<Fitted> all;
  all.reserve(names_.size());
  for (std::size_t i = 0; i < units_.size(); ++i)
    all.push_back({names_[i], minimum.point[i], minimum.error(i)});
  for (auto& [rate, shares] : ratios_) {
    for (const Share& share : shares) all.push_back(rate.fitted(share, minimum));
  }
  return all;
}

std::vector<Sloped> Quantities::at(const Vector& point) {
  std::vector<Sloped> all;
  for (std::size_t i = 0; i < point.size(); ++i)
    all.emplace_back(Sloped{point[i], Vector(point.size())}).gradient[i] = 1;
  for (auto& [rate, shares] : ratios_) {
    for (const Share& share : shares) all.push_back(rate.share(point, share));
  }
  return all;
}

}  // namespace recharm
