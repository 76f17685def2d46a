#include "lib/yields/shapes/mixture.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace recharm::yields {

Mixture::Mixture(Axes axes, std::vector<NamedShape> shapes, std::vector<Component> components)
    : axes_(std::move(axes)),
      shapes_(std::move(shapes)),
      components_(std::move(components)),
      offsets_{components_.size()},
      by_norm_(shapes_.size()) {
  for (const NamedShape& named : shapes_) {
    offsets_.push_back(offsets_.back() + named.shape->parameters({}).size());
  }
}

std::vector<Unknown> Mixture::unknowns(double events, const std::vector<PeakGuess>& guesses,
                                       std::size_t first) const {
  std::vector<Unknown> all;
  all.reserve(offsets_.back());
  for (const Component& component : components_) {
    all.push_back({component.name, events / static_cast<double>(components_.size())});
  }
  std::array next{first, first};
  for (const auto& [prefix, shape] : shapes_) {
    PeakGuess guess = guesses.at(first);
    for (std::size_t a = 0; a < guess.size(); ++a) {
      if (shape->seeks_peak(a)) guess[a] = guesses[next[a]++ % guesses.size()][a];
    }
    for (Unknown& parameter : shape->parameters(guess)) {
      parameter.name.insert(0, prefix);
      all.push_back(std::move(parameter));
    }
  }
  return all;
}

bool Mixture::is_of_peak(std::size_t parameter) const {
  if (parameter < components_.size()) return false;
  return shapes_.at(std::ranges::upper_bound(offsets_, parameter) - offsets_.begin() - 1)
      .shape->is_peaked();
}

std::vector<std::size_t> Mixture::edges() const {
  std::vector<std::size_t> all;
  for (std::size_t s = 0; s < shapes_.size(); ++s) {
    if (const auto edge = shapes_[s].shape->edge()) all.push_back(offsets_[s] + *edge);
  }
  return all;
}

std::vector<std::size_t> Mixture::parameters_only_of(
    const std::vector<std::size_t>& components) const {
  std::vector<bool> is_shared(shapes_.size());
  for (std::size_t k = 0; k < components_.size(); ++k) {
    if (std::ranges::count(components, k) > 0) continue;
    for (const Factor& factor : components_[k].factors) is_shared[factor.shape] = true;
  }
  std::vector<std::size_t> parameters;
  for (std::size_t s = 0; s < shapes_.size(); ++s) {
    for (std::size_t i = offsets_[s]; i < offsets_[s + 1] && !is_shared[s]; ++i)
      parameters.push_back(i);
  }
  return parameters;
}

void Mixture::set(const Vector& point) {
  point_ = point;
  norms_.clear();
  for (std::size_t s = 0; s < shapes_.size(); ++s) {
    std::vector<Dual> values;
    for (std::size_t i = offsets_[s]; i < offsets_[s + 1]; ++i) {
      values.emplace_back(point.at(i), static_cast<int>(values.size()));
    }
    shapes_[s].shape->set(values);
    const Dual norm = shapes_[s].shape->at(whole(axes_));
    norms_.push_back(norm.a > 0 ? norm : Dual(NAN));
  }
}

Cell Mixture::cell_of(const Factor& factor, Cell cell) const {
  if (factor.axis) cell[1 - *factor.axis] = axes_[1 - *factor.axis].range;
  return cell;
}

std::array<Dual, 2> Mixture::shares_of(std::size_t component, const Cell& cell) {
  const auto share = [&](const Factor& factor) {
    return shapes_[factor.shape].shape->at(cell_of(factor, cell)) / norms_[factor.shape];
  };
  const std::vector<Factor>& factors = components_[component].factors;
  return {share(factors[0]), factors.size() == 2 ? share(factors[1]) : Dual(1)};
}

double Mixture::expected(std::size_t component, const Cell& cell, Vector& gradient) {
  const std::vector<Factor>& factors = components_[component].factors;
  const std::array shares = shares_of(component, cell);
  const double yield = point_[component];
  for (std::size_t f = 0; f < factors.size(); ++f) {
    const std::size_t first = offsets_[factors[f].shape];
    for (std::size_t i = first; i < offsets_[factors[f].shape + 1]; ++i) {
      gradient[i] += yield * shares[1 - f].a * shares[f].v[static_cast<int>(i - first)];
    }
  }
  const double share = shares[0].a * shares[1].a;
  gradient[component] += share;
  return yield * share;
}

double Mixture::expected(const Cell& cell, Vector& gradient) {
  double sum = 0;
  for (std::size_t k = 0; k < size(); ++k) sum += expected(k, cell, gradient);
  return sum;
}

double Mixture::expected(const Cell& cell) {
  Vector unused(point_.size());
  return expected(cell, unused);
}

std::size_t Mixture::template_bins() const {
  std::size_t count = 0;
  for (const NamedShape& named : shapes_) count += named.shape->uncertain_bins();
  return count;
}

void Mixture::pull_templates(std::span<const double> pulls) {
  for (const auto& [prefix, shape] : shapes_) {
    shape->pull(pulls.first(shape->uncertain_bins()));
    pulls = pulls.subspan(shape->uncertain_bins());
  }
}

void Mixture::add_to_sum(std::size_t component, const Cell& cell, double factor) {
  const std::vector<Factor>& factors = components_[component].factors;
  const std::array shares = shares_of(component, cell);
  for (std::size_t f = 0; f < factors.size(); ++f) {
    const std::size_t s = factors[f].shape;
    const double slope = factor * point_[component] * shares[1 - f].a / norms_[s].a;
    shapes_[s].shape->add_to_sum(cell_of(factors[f], cell), slope);
    by_norm_[s] -= slope * shares[f].a;
  }
}

void Mixture::add_to_sum(const Cell& cell, double factor) {
  for (std::size_t k = 0; k < size(); ++k) add_to_sum(k, cell, factor);
}

Vector Mixture::take_template_slopes(Norms norms) {
  Vector all;
  for (std::size_t s = 0; s < shapes_.size(); ++s) {
    if (norms == Norms::follow) shapes_[s].shape->add_to_sum(whole(axes_), by_norm_[s]);
    by_norm_[s] = 0;
    std::ranges::copy(shapes_[s].shape->take_slopes(), std::back_inserter(all));
  }
  return all;
}

}  // namespace recharm::yields
