/// \file
/// The decay of the hadronic system, integrated at one of its masses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "lib/amplitudes/codegen/program.h"
#include "lib/amplitudes/model/integrals.h"
#include "lib/amplitudes/semileptonic/semileptonic_model.h"
#include "lib/base/numerics/cubature.h"

namespace recharm {

/// Two rules of different order, whose difference is taken as the error of the finer.
enum class Fineness : std::uint8_t { coarse, fine };

double weighted_sum(std::span<const double> values, std::span<const double> weights);

/// \f$\int \sum_\lambda A_{j\lambda} A_{k\lambda}^*\,d\Phi\f$ of the hadrons alone.
class HadronIntegral {
 public:
  explicit HadronIntegral(const SemileptonicModel& model, Fineness fineness = Fineness::fine);

  Overlaps at(double mass) const;

 private:
  std::size_t size_;
  std::size_t particles_;
  SquareRule rule_;
  Program products_;
  std::vector<Program> maps_;
};

}  // namespace recharm
