/// \file
/// What a paper's fit would give on a sample of its size, for Definition::from_simulation().
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "lib/amplitudes/files/model_file.h"
#include "lib/amplitudes/model/fractions.h"
#include "lib/base/numbers/quantity.h"

namespace recharm {

/// The integration points of each sample in the papers' closures.
inline constexpr std::uint64_t closure_points = 1U << 16U;

/// A row of a paper's table of results, and the name of its quantity in a Closure.
struct FittedRow {
  const char* name;
  const char* quantity;
};

/// One sample of a paper. Its efficiency is even, and its background is flat in phase space.
struct ClosureSample {
  ModelFile file;
  double events = 0;
  double purity = 1;
  std::vector<Cut> vetoes;
};

/// Fits data with no fluctuation: each point of phase space counts as often as it is expected to.
/// A *quantity* is a free parameter, `NAME.fraction` for a fit fraction, or an extra Share. With
/// several samples, the names of the last two end in `@1`, `@2` and so on.
///
/// A recipe is run many times, so the results are kept for each set of samples. Copies share them.
class Closure {
 public:
  using Samples = std::vector<ClosureSample>;

  /// \param points for each sample
  explicit Closure(std::uint64_t points, ExtraShares extra = {});

  /// The statistical error of a quantity, from Fisher's information.
  /// \throws InputError for an unknown name
  /// \throws NumericalError if it has no ordinary error
  double error(const Samples& samples, const std::string& quantity) const;

  /// The size of the largest shift of a quantity, when the fit takes `constant` to have each of
  /// `values`. A real sample adds a fluctuation to it, which is its error `scatter`.
  /// \param constant a fixed parameter, the `radius` of all resonances, or the `purity`. `NAME@2` is
  ///   in the second sample alone
  Quantity shift(const Samples& samples, const std::string& quantity, const std::string& constant,
                 const std::vector<double>& values) const;

 private:
  struct Store;

  std::uint64_t points_;
  ExtraShares extra_;
  std::shared_ptr<Store> store_;
};

}  // namespace recharm
