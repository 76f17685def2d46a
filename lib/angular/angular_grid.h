/// \file
/// The bins of an angular fit.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace recharm {

/// Equal bins over \f$[-1, 1]^2\f$ in \f$\cos\theta_l \times \cos\theta_K\f$. They are counted from
/// 0, with \f$\cos\theta_K\f$ running fastest.
class AngularGrid {
 public:
  AngularGrid() = default;
  /// \throws InputError if an axis has no bin
  AngularGrid(std::size_t l_bins, std::size_t k_bins);

  std::size_t l_bins() const { return l_bins_; }
  std::size_t k_bins() const { return k_bins_; }
  std::size_t size() const { return l_bins_ * k_bins_; }

  /// A bin holds its lower edges, and the last of an axis holds 1 too.
  /// \throws InputError for a cosine outside [-1, 1]
  std::size_t bin_at(double cos_theta_l, double cos_theta_k) const;

  /// The centre of a bin.
  double cos_theta_l(std::size_t bin) const;
  double cos_theta_k(std::size_t bin) const;

  /// For messages: the centres of the first few, as in `(-0.9, 0.1), (0.3, 0.5) and 12 more`.
  std::string name(const std::vector<std::size_t>& bins) const;

  bool operator==(const AngularGrid&) const = default;

 private:
  std::size_t l_bins_ = 10;
  std::size_t k_bins_ = 10;
};

/// As in `10 x 10`.
std::string to_string(const AngularGrid& grid);

/// \throws InputError that names a cosine outside [-1, 1]
void require_cosines(double cos_theta_l, double cos_theta_k);

}  // namespace recharm
