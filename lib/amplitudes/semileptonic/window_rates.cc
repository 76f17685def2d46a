#include "lib/amplitudes/semileptonic/window_rates.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/model/cuts.h"
#include "lib/amplitudes/semileptonic/hadron_integral.h"
#include "lib/base/numerics/cubature.h"
#include "lib/base/numerics/parallel.h"

namespace recharm {
namespace {

using Rule = std::vector<std::pair<double, double>>;

struct Orders {
  std::size_t mass = 0;  // In each piece of its range.
  std::size_t q2 = 0;
};

// A Dalitz plot at each mass is costly, and limits the accuracy to a few 1e-4 in any case.
Orders orders_for(const SemileptonicModel& model, Fineness fineness) {
  const bool is_fine = fineness == Fineness::fine;
  if (model.reduced->hadron_masses.size() == 2) return is_fine ? Orders{20, 96} : Orders{14, 64};
  return is_fine ? Orders{8, 64} : Orders{6, 48};
}

// A rule that is dense at both ends, where phase space goes as a square root.
Rule rule_for_roots(std::size_t order) {
  Rule rule = gauss_legendre(order);
  for (auto& [x, weight] : rule) {
    weight *= 6 * x * (1 - x);
    x *= x * (3 - 2 * x);
  }
  return rule;
}

// Pieces that widen fourfold away from each peak.
std::vector<double> mass_edges(const SemileptonicModel& model, const Window& window) {
  const auto [low, high] = window.mass;
  std::vector<double> edges{low, high, model.model.decay.parent.mass - std::sqrt(window.q2.high)};
  for (const Peak& peak : model.reduced->peaks) {
    edges.push_back(peak.position);
    double step = peak.width;
    while (step > 0 && step < high - low + std::abs(peak.position - low)) {
      edges.insert(edges.end(), {peak.position - step, peak.position + step});
      step *= 4;
    }
  }
  std::erase_if(edges, [&](double edge) { return !window.mass.contains(edge); });
  std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  return edges;
}

// A point of the rule in the mass, with the integral over the hadrons there.
struct MassNode {
  double mass = 0;
  double weight = 0;
  Overlaps decay;
};

std::vector<MassNode> mass_nodes(const SemileptonicModel& model, const Window& window,
                                 const HadronIntegral& integral, Fineness fineness) {
  const HadronIntegral hadrons = integral.with(fineness);
  const Rule rule = rule_for_roots(orders_for(model, fineness).mass);
  const std::vector<double> edges = mass_edges(model, window);
  std::vector<MassNode> nodes((edges.size() - 1) * rule.size(), {0, 0, Overlaps()});
  for_each_in_parallel(nodes.size(), [&](std::size_t point) {
    const std::size_t piece = point / rule.size();
    const auto [place, weight] = rule[point % rule.size()];
    const double length = edges[piece + 1] - edges[piece];
    const double mass = edges[piece] + length * place;
    nodes[point] = {mass, 2 * mass * length * weight, hadrons.at(mass)};
  });
  return nodes;
}

Rates rates_within(const SemileptonicModel& model, const Window& window,
                   const std::vector<MassNode>& nodes, Fineness fineness) {
  const ReducedRate& reduced = *model.reduced;
  std::vector<Real> formulas;
  for (const ByHelicity<Real>& spin : reduced.production) {
    formulas.insert(formulas.end(), spin.begin(), spin.end());
  }
  const Program production(formulas, model.model.parameters.values());
  const Rule q2_rule = rule_for_roots(orders_for(model, fineness).q2);

  const std::size_t size = reduced.spins.size();
  const ByHelicity<Overlaps> zero{Overlaps(size), Overlaps(size), Overlaps(size)};
  std::vector<ByHelicity<Overlaps>> parts(nodes.size(), zero);
  for_each_in_parallel(parts.size(), [&](std::size_t point) {
    const auto& [mass, weight, decay] = nodes[point];
    // In the logarithm of q^2, which resolves the threshold of an electron too.
    const double highest =
        std::min(window.q2.high, std::pow(model.model.decay.parent.mass - mass, 2));
    const double span = std::log(highest / window.q2.low);
    Columns inputs(2, q2_rule.size());
    std::vector<double> weights(q2_rule.size());
    for (std::size_t i = 0; i < q2_rule.size(); ++i) {
      inputs[0][i] = mass * mass;
      inputs[1][i] = window.q2.low * std::exp(span * q2_rule[i].first);
      weights[i] = weight * inputs[1][i] * span * q2_rule[i].second;
    }
    Columns values(formulas.size(), inputs.size());
    production.run(inputs, 0, values);

    for (std::size_t helicity = 0; helicity < zero.size(); ++helicity) {
      for (std::size_t j = 0; j < size; ++j) {
        const double rate =
            weighted_sum(values[zero.size() * reduced.spins[j] + helicity], weights);
        for (std::size_t k = 0; k <= j; ++k)
          parts[point][helicity].lower[j * size + k] = rate * decay(j, k);
      }
    }
  });

  Rates rates{Overlaps(size), zero};
  for (const ByHelicity<Overlaps>& part : parts) {
    for (std::size_t helicity = 0; helicity < part.size(); ++helicity) {
      rates.by_helicity[helicity].add(part[helicity]);
      rates.all.add(part[helicity]);
    }
  }
  for (std::size_t j = 0; j < size; ++j) {
    if (std::isfinite(rates.all.norm(j))) continue;
    throw NumericalError(
        fmt::format("the rate of {} is not finite", model.model.amplitudes[j].name));
  }
  return rates;
}

}  // namespace

Window physical_window(const Model& model, const Window& window) {
  Window left{allowed_range(model, {"mass", window.mass}), allowed_range(model, {"q2", window.q2})};
  left.mass.high = std::min(left.mass.high, model.decay.parent.mass - std::sqrt(left.q2.low));
  left.q2.high = std::min(left.q2.high, std::pow(model.decay.parent.mass - left.mass.low, 2));
  if (left.mass.low < left.mass.high) return left;
  throw InputError(fmt::format(
      "the window has no phase space: with q2 above {:g} GeV^2 the mass is below {:.6g} GeV, and "
      "not above {:g} GeV",
      left.q2.low, left.mass.high, left.mass.low));
}

struct WindowRates::Hadrons {
  Hadrons(const SemileptonicModel& model, const Window& given)
      : window(physical_window(model.model, given)) {
    const HadronIntegral integral(model);
    fine = mass_nodes(model, window, integral, Fineness::fine);
    coarse = mass_nodes(model, window, integral, Fineness::coarse);
  }

  Window window;
  std::vector<MassNode> fine;
  std::vector<MassNode> coarse;
};

WindowRates::WindowRates(const SemileptonicModel& model, const Window& window)
    : WindowRates(std::make_shared<const Hadrons>(model, window), model) {}

WindowRates::WindowRates(std::shared_ptr<const Hadrons> hadrons, const SemileptonicModel& model)
    : hadrons_(std::move(hadrons)),
      fine_(rates_within(model, hadrons_->window, hadrons_->fine, Fineness::fine)),
      coarse_(rates_within(model, hadrons_->window, hadrons_->coarse, Fineness::coarse)) {}

WindowRates WindowRates::with_form_factors_of(const SemileptonicModel& model) const {
  return {hadrons_, model};
}

Estimate WindowRates::estimate(const std::function<double(const Rates&)>& function) const {
  const double value = function(fine_);
  return {value, std::abs(value - function(coarse_))};
}

}  // namespace recharm
