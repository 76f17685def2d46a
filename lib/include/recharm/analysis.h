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

#include "lib/dynamics/form_factor.h"
#include "lib/dynamics/resonance.h"
#include "lib/fit/average.h"
#include "lib/io/error.h"
#include "lib/kinematics/two_body.h"
#include "lib/ledger/analysis.h"
#include "lib/ledger/inputs.h"
#include "lib/numerics/estimate.h"
#include "lib/numerics/quadrature.h"
#include "lib/particles/isospin.h"
#include "lib/statistics/quantity.h"
#include "lib/tagging/double_tag.h"
