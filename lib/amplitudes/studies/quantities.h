/// \file
/// The parameters and fit fractions that a study follows.
#pragma once

#include <string>
#include <vector>

#include "lib/amplitudes/likelihood/fit.h"
#include "lib/amplitudes/likelihood/rate.h"

namespace recharm {

/// What a study follows from fit to fit: the unknowns, the fit fractions as `NAME.fraction`,
/// and any CP asymmetries. With several samples those are `NAME.fraction@1` and so on. Copies share the integrals.
class Quantities {
 public:
  Quantities(const Likelihood& likelihood, const IntegrationOptions& options,
             ExtraShares extra = {}, MeanRate::Shapes shapes = MeanRate::Shapes::one);
  /// The same for another fit and on the same points, so that their errors cancel in a shift.
  Quantities for_other(const Likelihood& likelihood) const;

  /// `to` less `from`; for a phase, the shorter way round.
  double difference(std::size_t index, double to, double from) const;

  std::vector<Fitted> of(const Minimum& minimum);
  std::vector<Sloped> at(const Vector& point);

 private:
  struct Ratios {
    MeanRate rate;
    std::vector<Share> shares;
  };
  Quantities(const Likelihood& likelihood, std::vector<SharedStream> points, ExtraShares extra,
             MeanRate::Shapes shapes);

  std::vector<SharedStream> points_;
  ExtraShares extra_;
  std::vector<std::string> names_;
  std::vector<std::string> units_;
  std::vector<Ratios> ratios_;
};

}  // namespace recharm
