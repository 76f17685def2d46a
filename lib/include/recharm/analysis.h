/// \file
/// Recomputes a paper's numbers from its other numbers. The file of each result includes this.
///
/// | For | Names |
/// |---|---|
/// | Defining results | recharm::Analysis, recharm::Definition, recharm::Evidence, recharm::Inputs, recharm::Recipe |
/// | Numbers with errors | recharm::Quantity with its arithmetic and elementary functions, recharm::Uncertainty, recharm::Estimate, recharm::sum(), recharm::quadrature_sum(), recharm::correlation(), recharm::propagate() |
/// | Averages | recharm::average(), recharm::Average, recharm::AveragedItem, recharm::tension() |
/// | Integrals | recharm::integrate(), recharm::QuadratureOptions, recharm::Peak |
/// | Isospin | recharm::clebsch_gordan(), recharm::isospin_share() |
/// | Decays | recharm::two_body_momentum(), recharm::TwoBodyResonance, recharm::PoleFormFactor |
/// | Double tags | recharm::TagMode, recharm::mean_signal_efficiency(), recharm::double_tag_branching_fraction() |
#pragma once

#include "lib/amplitudes/dynamics/form_factor.h"
#include "lib/amplitudes/dynamics/resonance.h"
#include "lib/amplitudes/kinematics/two_body.h"
#include "lib/base/io/error.h"
#include "lib/base/numbers/quantity.h"
#include "lib/base/numerics/estimate.h"
#include "lib/base/numerics/quadrature.h"
#include "lib/base/particles/isospin.h"
#include "lib/base/statistics/average.h"
#include "lib/verdicts/ledger/analysis.h"
#include "lib/yields/double_tag/double_tag.h"
