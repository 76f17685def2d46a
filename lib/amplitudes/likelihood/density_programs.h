/// \file
/// The formulas of a likelihood's pass over its events.
#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "lib/amplitudes/likelihood/waves.h"

namespace recharm {

/// The total amplitude as \f$T_h = \sum_g C_g(x;\theta) \sum_{p \in g} a_p G_{ph}(x)\f$. The *pieces*
/// G have no free parameter, and are computed once. Each belongs to one wave, whose coefficient is a.
/// The *curve* C of a group is the product of the line shapes that move.
///
/// With the coefficients scaled by the normalisation, the density is \f$p = \sum_h |T_h|^2 + b\f$. Its
/// *local* parameters are their real and imaginary parts, and then the shapes. The programs take
/// the model's parameters, then the coefficients, and then what each of them names. They serve every
/// point and every sample of one model.
class DensityPrograms {
 public:
  struct Group {
    std::size_t first_piece = 0;
    std::size_t size = 0;
  };
  /// Two local parameters by which the amplitude has a second derivative.
  using Pair = std::pair<std::size_t, std::size_t>;
  /// Its results are, with r the root of the weight: for each helicity, the waves and the derivatives
  /// by the shapes, times \f$r/\sqrt p\f$; the derivatives of ln p, times r; and for each pair, that
  /// part of the second derivative of ln p, times the weight. It takes a sign, and counts only the
  /// weights that have it.
  struct Curvature {
    Program program;
    std::vector<Pair> pairs;
  };

  /// \param values of the model's parameters
  /// \param holds_shapes at those values, which makes the waves themselves the pieces
  DensityPrograms(const Waves& waves, std::vector<double> values, bool holds_shapes = false);

  std::size_t helicity_count() const { return helicities_; }
  std::size_t wave_count() const { return wave_count_; }
  /// The parameters of the model that are local ones.
  const std::vector<std::size_t>& shapes() const { return shapes_; }
  std::size_t local_count() const { return 2 * wave_count_ + shapes_.size(); }
  const std::vector<Group>& groups() const { return groups_; }
  const std::vector<std::size_t>& waves_of_pieces() const { return waves_of_pieces_; }
  /// Of the real part, among the results of still().
  std::size_t column_of(std::size_t helicity, std::size_t piece) const {
    return 2 * (helicity * waves_of_pieces_.size() + piece);
  }

  /// From the momenta, the weight, the charge and b, to what all others read: the pieces first.
  const Program& still() const { return still_; }
  /// For each helicity and group, \f$2 w T_h C_g^*/p\f$. Then the derivatives of w ln p by the shapes,
  /// w ln p itself, and p.
  const Program& terms() const { return terms_; }
  /// The derivatives of ln p by the unknowns. It takes those of the logarithm of the mean rate, and
  /// the factors of Coefficients::slopes, scaled as the coefficients are.
  const Program& scores() const { return scores_; }
  /// It is made when it is first needed.
  const Curvature& curvature() const;

 private:
  struct Formulas;

  void make_terms();
  void make_scores(const Waves& waves);
  Curvature made_curvature() const;
  Program compiled(const std::vector<Real>& formulas, std::size_t further_parameters) const;

  std::vector<double> values_;
  std::size_t helicities_;
  std::size_t wave_count_;
  std::vector<std::size_t> shapes_;
  std::vector<Group> groups_;
  std::vector<std::size_t> waves_of_pieces_;
  std::shared_ptr<const Formulas> formulas_;
  Program still_;
  Program terms_;
  Program scores_;
  mutable std::once_flag has_curvature_;
  mutable Curvature curvature_;
};

}  // namespace recharm
