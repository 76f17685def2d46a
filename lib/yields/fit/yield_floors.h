/// \file
/// Keeps the density of a yield fit positive. A yield may be negative, down to the floor at which
/// the density touches zero.
#pragma once

#include <cstddef>
#include <vector>

#include "lib/yields/fit/yield_fit.h"
#include "lib/yields/fit/yield_likelihood.h"

namespace recharm::yields {

/// The same with no free yield below zero, unless its bounds leave it no choice. A search needs
/// that, or free shapes would dig dips and cancel each other.
std::vector<Unknown> with_positive_yields(const Mixture& mixture, std::vector<Unknown> unknowns);

/// Whether a free shape has shrunk onto a few events, on which the likelihood grows without end.
bool has_collapsed(const YieldLikelihood& likelihood, const Minimum& minimum,
                   std::size_t component);

/// A polynomial gains by turning negative where no event is. This fits again, with a guard at each
/// such place, unless what is fixed leaves no choice.
void keep_shapes_positive(YieldLikelihood& likelihood, YieldFit& fit);

/// Goes on from a minimum of with_positive_yields(), and lets those that have ended at zero fall.
/// Nothing determines the shapes of such components, which are held at their nominal values.
void release_yields(YieldLikelihood& likelihood, YieldFit& fit);

/// Gives each yield within five errors of zero its profile interval. One on its floor has no
/// curvature that means anything, so its error is the upper side of that interval, and what
/// the other parameters move on the way there is added to their errors.
/// \param covariance the whole of it, to which the intervals are widened
void profile_small_yields(YieldLikelihood& likelihood, Matrix& covariance, YieldFit& fit);

}  // namespace recharm::yields
