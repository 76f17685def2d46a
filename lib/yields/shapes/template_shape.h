/// \file
/// Shapes from simulated events. In two variables they keep the correlation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "lib/yields/shapes/shape.h"

namespace recharm::tagging {

/// The histogram of `simulated`, with this many bins on each axis that it has. It has no parameter.
/// \throws InputError for a negative weight
std::unique_ptr<Shape> histogram_shape(const Sample& simulated, std::size_t bins);

enum class Smearing : std::uint8_t {
  one_gaussian,   ///< With `mean`, which shifts the events, and `sigma`.
  two_gaussians,  ///< The first holds `fraction`; the other has `mean2` and `sigma2`.
};

/// The ranges of the simulated events that smearing can bring into those of `axes`.
Axes with_margins(Axes axes);

/// The events of `simulated`, convolved along each axis that it has.
/// \param simulated read within with_margins()
/// \param axes those of the fit
/// \throws InputError for a negative weight
std::unique_ptr<Shape> smeared_shape(const Sample& simulated, const Axes& axes, Smearing smearing);

}  // namespace recharm::tagging
