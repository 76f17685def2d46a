/// \file
/// Builds the isobar model of a hadronic decay.
#pragma once

#include "lib/amplitudes/hadronic/definition.h"
#include "lib/amplitudes/model/model.h"

namespace recharm {

/// The isobar model of a spinless parent into spinless mesons.
///
/// A chain is the product of a covariant spin factor, a barrier at each vertex, and a line shape
/// for each resonance. An amplitude is the plain sum of its chains over all assignments of
/// identical particles. The chains of an antiparticle (D-, Dbar0) are evaluated on the mirrored
/// event, so that the same couplings give the CP conjugate.
///
/// A model that is given by fit fractions has the root of each as its magnitude, until
/// set_magnitudes() is called. A definition with no amplitude describes a phase space, of any
/// particles.
///
/// The rate is \f$|\sum_n c_n A_n|^2\,d\Phi\f$, as in the model below Eq. (3) of `dp_to_k3pi`.
///
/// \throws InputError with the place and the cause, for anything that is not such a model
Model build_model(const HadronicDefinition& definition);

}  // namespace recharm
