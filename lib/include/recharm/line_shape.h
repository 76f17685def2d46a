/// \file
/// Line shapes of your own.
///
/// | For | Names |
/// |---|---|
/// | Adding one | recharm::AddedLineShape, recharm::OwnLineShape, recharm::LineShapeConstant, recharm::LineShapeConstants, recharm::CoupledChannel |
/// | Its formula | recharm::Real and recharm::Complex with their arithmetic and elementary functions, recharm::TwoBodyDecay |
/// | Parts to build on | recharm::breit_wigner(), recharm::running_width(), recharm::gounaris_sakurai(), recharm::barrier_factor(), recharm::phase_space_factor() |
#pragma once

#include "lib/amplitudes/codegen/complex.h"
#include "lib/amplitudes/codegen/real.h"
#include "lib/amplitudes/dynamics/barrier.h"
#include "lib/amplitudes/dynamics/breit_wigner.h"
#include "lib/amplitudes/dynamics/line_shape.h"
