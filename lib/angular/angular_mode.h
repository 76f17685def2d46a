/// \file
/// The data, background and efficiency of one decay mode in an angular fit.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "lib/angular/angular_distribution.h"
#include "lib/angular/angular_grid.h"

namespace recharm {

struct AngularBin {
  double data = 0;
  double background = 0;  ///< The expected number of events, taken as exact.
  double efficiency = 1;  ///< Only its ratios within a mode matter.

  /// Whether neither signal nor background can reach it.
  bool is_blind() const { return efficiency == 0 && background == 0; }
};

/// \throws InputError if a number is negative or not finite, or if a blind bin has data
void require_valid(const AngularBin& bin);

/// The bins of one decay mode. They start with no event, no background and a flat efficiency.
class AngularMode {
 public:
  /// \param name what messages call it
  explicit AngularMode(std::string name, AngularGrid grid = {})
      : name_(std::move(name)), grid_(grid), bins_(grid.size()) {}

  const std::string& name() const { return name_; }
  const AngularGrid& grid() const { return grid_; }
  /// In the order of the grid.
  const std::vector<AngularBin>& bins() const { return bins_; }
  AngularBin& bin(std::size_t index) { return bins_.at(index); }

  /// \throws InputError for a cosine outside [-1, 1]
  void add_event(double cos_theta_l, double cos_theta_k);

  double total_data() const;
  double total_background() const;
  double excess() const { return total_data() - total_background(); }

  /// The share of the reconstructed signal in each bin, \f$\epsilon_i P_i/\sum_j \epsilon_j P_j\f$,
  /// where \f$P\f$ are the probabilities of `shape`.
  /// \returns nothing unless that sum is positive, as it is for a valid mode and a physical shape
  std::vector<double> signal_shares(const AngularDistribution& shape) const;

  /// \f$\mu_i = b_i + (N - B)\,s_i\f$, from signal_shares() and the totals of data and background.
  /// The signal is Eq. (8) of arXiv:2503.02196, with exact integrals for its sums over points.
  /// \returns nothing where signal_shares() does
  std::vector<double> expected(const AngularDistribution& shape) const;
  /// The same with `signal` events in place of \f$N - B\f$.
  std::vector<double> expected(const AngularDistribution& shape, double signal) const;

 private:
  std::string name_;
  AngularGrid grid_;
  std::vector<AngularBin> bins_;
};

/// \throws InputError, with the mode's name, for a bin that is not valid, and for a mode that has
///   no events, no efficiency, or no more data than background. One bin may have less.
void require_valid(const AngularMode& mode);

}  // namespace recharm
