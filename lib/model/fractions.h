/// \file
/// Fit fractions and interference fractions of any model.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lib/model/integrals.h"

namespace recharm {

/// The rate of some amplitudes together over that of others, as a fit fraction is.
struct Share {
  std::string name;
  std::vector<std::size_t> part;
  std::vector<std::size_t> whole;  ///< None means all.
};

/// The fit fractions of the amplitudes, then those of the groups.
std::vector<Share> shares_of(const Model& model);

/// Further ratios of rates, such as a polarisation. It may rewrite the amplitudes of its model.
using ExtraShares = std::function<std::vector<Share>(Model&)>;

/// Shares of the rate over all of phase space, with no efficiency. Each error is that of the
/// integration alone. The amplitudes' shares and the interference of each pair add up to 1.
struct Fractions {
  std::vector<Estimate> amplitudes;  ///< \f$|c_j|^2 I_{jj}/N\f$
  /// The whole term \f$2\,{\rm Re}(c_j c_k^* I_{jk})/N\f$: symmetric, and 0 on the diagonal.
  std::vector<std::vector<Estimate>> interference;
  std::vector<Estimate> groups;
  Estimate sum_of_amplitudes;
  /// For a model given by fit fractions: what those and the interference that they imply add up
  /// to. All of the above are divided by it.
  std::optional<Estimate> given_sum;
  std::uint64_t points = 0;
  /// For a model that a fit has left: those of the amplitudes, then those of the groups.
  std::vector<double> statistical_errors;
};

/// With the couplings c and the Overlaps I, the whole rate is \f$N = \sum_{jk} c_j c_k^* I_{jk}\f$.
/// The fit fractions are Eq. (4) of `dp_to_k3pi` and Eq. (5) of arXiv:2503.02196, and the
/// interference is Eq. (10) of `dp_to_k3pi`.
/// \throws InputError if the model has no rate
Fractions fit_fractions(const Model& model, const Integrals& integrals);

}  // namespace recharm
