/// \file
/// The integrals of a model over all of phase space. Every fraction and every normalisation is a
/// quadratic form in them, so they are computed once for any couplings.
#pragma once

#include <complex>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/amplitudes/model/model.h"
#include "lib/base/numerics/estimate.h"

namespace recharm {

struct IntegrationOptions {
  /// The number of points is rounded up, by at most 7 %, to fill whole replicas.
  std::uint64_t points = 1U << 20U;
  std::uint64_t seed = 1;
};

/// The Hermitian matrix \f$I_{jk} = \sum_h \int A_{jh} A_{kh}^*\,d\Phi\f$.
struct Overlaps {
  explicit Overlaps(std::size_t amplitudes = 0)
      : size(amplitudes), lower(amplitudes * amplitudes) {}

  std::size_t size;
  std::vector<std::complex<double>> lower;  ///< Element `j * size + k`, for k up to j.
  double volume = 0;                        ///< \f$\int d\Phi\f$.

  std::complex<double> operator()(std::size_t j, std::size_t k) const {
    return k <= j ? lower[j * size + k] : std::conj(lower[k * size + j]);
  }
  /// \f$\int |A_j|^2\,d\Phi\f$.
  double norm(std::size_t j) const { return (*this)(j, j).real(); }
  /// \f$I_{jk}/\sqrt{I_{jj} I_{kk}}\f$.
  std::complex<double> normalised(std::size_t j, std::size_t k) const;
  /// \f$\sum_h \int |\sum_k c_k A_{kh}|^2\,d\Phi\f$.
  double rate(const std::vector<std::complex<double>>& couplings) const;

  /// Adds `factor` times `other`.
  void add(const Overlaps& other, double factor = 1);
};

/// The overlaps on independent sets of quasi-random points, with the integration error of any
/// function of them.
class Integrals {
 public:
  /// \throws NumericalError that names the amplitude, if one is not finite or is zero everywhere
  explicit Integrals(const Model& model, const IntegrationOptions& options = {});

  const Overlaps& overlaps() const { return mean_; }
  std::uint64_t points() const { return points_; }
  /// \throws InputError that names the nearest amplitude
  std::size_t index_of(std::string_view amplitude) const;

  /// The value at overlaps(), with the jackknife error over the sets of points.
  Estimate estimate(const std::function<double(const Overlaps&)>& function) const;
  std::vector<Estimate> estimate_all(
      const std::function<std::vector<double>(const Overlaps&)>& function) const;

 private:
  std::vector<std::string> names_;
  std::uint64_t points_ = 0;
  Overlaps mean_;
  std::vector<Overlaps> without_one_;
};

}  // namespace recharm
