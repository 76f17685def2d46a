/// \file
/// Fits of any likelihood or any least-squares model. Both take the same unknowns, and give the same
/// result.
///
/// | For | Names |
/// |---|---|
/// | The parameters | recharm::Unknown, recharm::Interval, recharm::ParameterRule, recharm::parse_rule() |
/// | A likelihood | recharm::minimise(), recharm::Objective, recharm::Errors, recharm::profile_interval(), recharm::ProfileInterval |
/// | Least squares | recharm::fit_chi_square(), recharm::Measurements, recharm::Prediction, recharm::ChiSquareOptions, recharm::ChiSquareFit |
/// | The result | recharm::Minimum, recharm::Problem, recharm::Trouble, recharm::Vector, recharm::Matrix |
#pragma once

#include "lib/base/io/error.h"
#include "lib/base/minimise/chi_square.h"
#include "lib/base/minimise/minimise.h"
#include "lib/base/minimise/parameter_rule.h"
