#include "lib/amplitudes/likelihood/density_programs.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "lib/amplitudes/codegen/derivative.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

using Complexes = std::vector<Complex>;

struct CurveGroup {
  Complex curve;
  std::map<std::size_t, Complexes> pieces;  // By wave, then by helicity.
};

std::vector<CurveGroup> grouped_terms(const Model& functions, std::size_t waves,
                                      Dependence& dependence) {
  std::vector<CurveGroup> groups;
  std::map<std::vector<int>, std::size_t> by_factors;
  for (std::size_t wave = 0; wave < waves; ++wave) {
    for (Term term : functions.amplitudes[wave].terms) {
      Product moving;
      std::vector<int> key;
      std::erase_if(term.dynamics.factors, [&](const Complex& factor) {
        if (!dependence.moves(factor.re) && !dependence.moves(factor.im)) return false;
        moving.factors.push_back(factor);
        key.insert(key.end(), {dependence.identity(factor.re), dependence.identity(factor.im)});
        return true;
      });
      const auto [found, is_new] = by_factors.emplace(key, groups.size());
      if (is_new) groups.push_back({moving.value()});
      Complexes& piece = groups[found->second].pieces[wave];
      piece.resize(functions.helicities.size());
      piece[term.helicity] = piece[term.helicity] + term.value();
    }
  }
  return groups;
}

// Term by term, so that each product is fused with its sum.
Complex plus_product(const Complex& sum, const Complex& a, const Complex& b) {
  return {sum.re + a.re * b.re - a.im * b.im, sum.im + a.re * b.im + a.im * b.re};
}

Complex sum_of_products(const Complexes& a, const Complexes& b) {
  Complex sum;
  for (std::size_t i = 0; i < a.size(); ++i) sum = plus_product(sum, a[i], b[i]);
  return sum;
}

Complex complex_input(std::size_t column) { return {Real::input(column), Real::input(column + 1)}; }
Complex complex_parameter(std::size_t index) {
  return {Real::parameter(index), Real::parameter(index + 1)};
}

}  // namespace

// In the results of still().
struct DensityPrograms::Formulas {
  const DensityPrograms* layout = nullptr;
  Complexes curves;
  std::vector<Complexes> slopes;  // Of the curves, by shape.
  std::vector<Complexes> sums;  // Of the pieces of each group with their coefficients, by helicity.
  Complexes totals;
  Real weight;
  Real signal;
  Real density;

  // The waves of one helicity, if their groups had these curves.
  Complexes waves_with(const Complexes& factors, std::size_t helicity) const {
    Complexes waves(layout->wave_count_);
    for (std::size_t g = 0; g < factors.size(); ++g) {
      const auto [first, size] = layout->groups_[g];
      for (std::size_t piece = first; piece < first + size; ++piece) {
        Complex& wave = waves[layout->waves_of_pieces_[piece]];
        wave = plus_product(wave, factors[g], complex_input(layout->column_of(helicity, piece)));
      }
    }
    return waves;
  }

  // For each of some functions F of the helicity, the sum of conj(T) F times `factor`.
  template <typename OfHelicity>
  Complexes with_totals(const Real& factor, const OfHelicity& functions) const {
    Complexes products;
    for (std::size_t h = 0; h < totals.size(); ++h) {
      const Complexes own = functions(h);
      products.resize(own.size());
      const Complex scaled = conj(totals[h]) * factor;
      for (std::size_t i = 0; i < own.size(); ++i)
        products[i] = plus_product(products[i], scaled, own[i]);
    }
    return products;
  }

  Complexes waves_with_totals(const Real& factor, const Complexes& factors) const {
    return with_totals(factor, [&](std::size_t h) { return waves_with(factors, h); });
  }
  Complexes sums_with_totals(const Real& factor) const {
    return with_totals(factor, [&](std::size_t h) { return sums[h]; });
  }

  // The derivatives of ln p by the shapes, times `factor`.
  std::vector<Real> shape_scores(const Real& factor) const {
    const Complexes products = sums_with_totals(factor * (2 / density));
    return transformed(slopes, [&](const auto& own) { return sum_of_products(own, products).re; });
  }
};

DensityPrograms::DensityPrograms(const Waves& waves, std::vector<double> values, bool holds_shapes)
    : values_(std::move(values)),
      helicities_(waves.helicity_count()),
      wave_count_(waves.wave_count()) {
  if (!holds_shapes)
    shapes_.assign(waves.shape_parameters().begin(), waves.shape_parameters().end());
  Dependence dependence({shapes_.begin(), shapes_.end()});
  const std::vector<CurveGroup> groups = grouped_terms(waves.functions(), wave_count_, dependence);
  for (const CurveGroup& group : groups) {
    groups_.push_back({waves_of_pieces_.size(), group.pieces.size()});
    for (const auto& [wave, piece] : group.pieces) waves_of_pieces_.push_back(wave);
  }
  std::vector<Real> still;
  for (std::size_t h = 0; h < helicities_; ++h) {
    for (const CurveGroup& group : groups) {
      for (const auto& [wave, piece] : group.pieces)
        still.insert(still.end(), {piece[h].re, piece[h].im});
    }
  }

  Complexes curves = transformed(groups, &CurveGroup::curve);
  for (const std::size_t shape : shapes_) {
    Differentiation derivative(shape);
    for (const CurveGroup& group : groups) curves.push_back(derivative(group.curve));
  }
  const std::vector<Real> staged = dependence.staged(parts_of(curves), still);
  Formulas made{this};
  made.slopes.resize(shapes_.size());
  for (std::size_t i = 0; i < curves.size(); ++i) {
    (i < groups.size() ? made.curves : made.slopes[i / groups.size() - 1])
        .emplace_back(staged[2 * i], staged[2 * i + 1]);
  }
  for (std::size_t h = 0; h < helicities_; ++h) {
    Complexes& sums = made.sums.emplace_back();
    for (const auto [first, size] : groups_) {
      Complex& sum = sums.emplace_back();
      for (std::size_t piece = first; piece < first + size; ++piece) {
        sum = plus_product(sum, complex_parameter(values_.size() + 2 * waves_of_pieces_[piece]),
                           complex_input(column_of(h, piece)));
      }
    }
    made.signal += norm(made.totals.emplace_back(sum_of_products(made.curves, sums)));
  }
  made.weight = Real::input(still.size());
  made.density = made.signal + Real::input(still.size() + 1);
  const std::size_t momenta = 4 * waves.functions().decay.daughters.size();
  still.insert(still.end(), {Real::input(momenta), Real::input(momenta + 2)});
  still_ = Program(still, values_);
  formulas_ = std::make_shared<const Formulas>(std::move(made));
  make_terms();
  make_scores(waves);
}

Program DensityPrograms::compiled(const std::vector<Real>& formulas,
                                  std::size_t further_parameters) const {
  ProgramOptions options{{shapes_.begin(), shapes_.end()}};
  std::vector<double> parameters = values_;
  parameters.resize(values_.size() + 2 * wave_count_ + further_parameters);
  for (std::size_t i = values_.size(); i < parameters.size(); ++i) options.varying.insert(i);
  return Program(formulas, parameters, options);
}

void DensityPrograms::make_terms() {
  const Formulas& f = *formulas_;
  Complexes factors;
  for (const Complex& total : f.totals) {
    const Complex scaled = total * (f.weight * (2 / f.density));
    for (const Complex& curve : f.curves) factors.push_back(scaled * conj(curve));
  }
  std::vector<Real> all = parts_of(factors);
  std::ranges::copy(f.shape_scores(f.weight), std::back_inserter(all));
  all.insert(all.end(), {f.weight * if_positive(f.density, log(f.density), NAN), f.density});
  terms_ = compiled(all, 0);
}

void DensityPrograms::make_scores(const Waves& waves) {
  const Formulas& f = *formulas_;
  const Coefficients layout = waves.at(Vector(waves.binding().unknowns));
  const std::size_t first = values_.size() + 2 * wave_count_;
  const Real share = f.signal / f.density;
  std::vector<Real> scores(layout.unknowns);
  for (std::size_t u = 0; u < scores.size(); ++u) scores[u] = -Real::parameter(first + u) * share;
  const Complexes products = f.waves_with_totals(2 / f.density, f.curves);
  for (std::size_t i = 0; i < layout.slopes.size(); ++i) {
    const auto [unknown, function, unused] = layout.slopes[i];
    if (function >= wave_count_) continue;
    const Complex factor = complex_parameter(first + layout.unknowns + 2 * i);
    scores[unknown] = plus_product(scores[unknown], factor, products[function]).re;
  }
  const std::vector<Real> of_shapes = f.shape_scores(1);
  for (std::size_t k = 0; k < shapes_.size(); ++k)
    scores[waves.binding().unknown_of[shapes_[k]].value_or(0)] += of_shapes[k];
  scores_ = compiled(scores, layout.unknowns + 2 * layout.slopes.size());
}

DensityPrograms::Curvature DensityPrograms::made_curvature() const {
  const Formulas& f = *formulas_;
  const Real weight = max(Real::parameter(values_.size() + 2 * wave_count_) * f.weight, 0);
  const Real root = sqrt(weight);
  const Real scale = sqrt(weight / f.density);
  Complexes functions;
  for (std::size_t h = 0; h < helicities_; ++h) {
    for (const Complex& wave : f.waves_with(f.curves, h)) functions.push_back(wave * scale);
    const Complexes sums = transformed(f.sums[h], [&](const Complex& sum) { return sum * scale; });
    for (const Complexes& slopes : f.slopes) functions.push_back(sum_of_products(slopes, sums));
  }
  std::vector<Real> all = parts_of(functions);
  for (const Complex& product : f.waves_with_totals(root * (2 / f.density), f.curves))
    all.insert(all.end(), {product.re, -product.im});
  std::ranges::copy(f.shape_scores(root), std::back_inserter(all));

  Curvature made;
  const Real factor = weight * (2 / f.density);
  const Complexes of_groups = f.sums_with_totals(factor);
  for (std::size_t k = 0; k < shapes_.size(); ++k) {
    const std::size_t shape = 2 * wave_count_ + k;
    const Complexes of_waves = f.waves_with_totals(factor, f.slopes[k]);
    for (std::size_t wave = 0; wave < wave_count_; ++wave) {
      if (is_zero(of_waves[wave])) continue;
      made.pairs.insert(made.pairs.end(), {{2 * wave, shape}, {2 * wave + 1, shape}});
      all.insert(all.end(), {of_waves[wave].re, -of_waves[wave].im});
    }
    Differentiation derivative(shapes_[k]);
    for (std::size_t l = 0; l <= k; ++l) {
      const Complexes bends =
          transformed(f.slopes[l], [&](const Complex& slope) { return derivative(slope); });
      if (std::ranges::all_of(bends, is_zero)) continue;
      made.pairs.emplace_back(2 * wave_count_ + l, shape);
      all.push_back(sum_of_products(bends, of_groups).re);
    }
  }
  made.program = compiled(all, 1);
  return made;
}

const DensityPrograms::Curvature& DensityPrograms::curvature() const {
  std::call_once(has_curvature_, [&] { curvature_ = made_curvature(); });
  return curvature_;
}

}  // namespace recharm
