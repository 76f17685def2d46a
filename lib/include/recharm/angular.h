/// \file
/// The binned fit of the angles of an axial meson in a semileptonic decay.
///
/// | For | Names |
/// |---|---|
/// | The command `angular-fit` | recharm::angular_fit(), recharm::AngularFitOptions, recharm::AngularMethod, recharm::AngularResult, recharm::PhotonTest |
/// | Bins of one's own | recharm::AngularMode, recharm::AngularBin, recharm::AngularGrid, recharm::fit_angles(), recharm::AngularFit, recharm::FittedMode |
/// | The distribution | recharm::AngularDistribution, recharm::angular_covariance() |
/// | The photon | recharm::photon_polarisation(), recharm::semileptonic_asymmetry(), recharm::photon_polarisation_pull() |
#pragma once

#include "lib/angular/angular_result.h"
#include "lib/angular/photon_polarisation.h"
#include "recharm/columns.h"
#include "recharm/report.h"
