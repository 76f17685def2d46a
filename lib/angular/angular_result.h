/// \file
/// From tables of angles to the up-down asymmetry, and on to the photon's polarisation.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lib/angular/angular_fit.h"
#include "lib/base/columns/table_reader.h"
#include "lib/base/document/document.h"
#include "lib/base/numbers/printed_number.h"

namespace recharm {

struct AngularFitOptions {
  /// One for each mode, with the columns `cos_theta_l` and `cos_theta_k`. With a column `data`, and
  /// optionally `background` and `efficiency`, each row is a bin. Otherwise it is an event.
  std::vector<TableInput> tables;
  /// Along each cosine, for events; 10 by default. A table of bins must agree with it.
  std::optional<std::size_t> bins;
  /// \f$\mathcal A_{ud}\f$ of \f$B\to K_1\gamma\f$, for the photon's polarisation.
  std::optional<PrintedNumber> radiative_asymmetry;
  AngularMethod method = AngularMethod::likelihood;
  Renames rename;
  std::string weight;  ///< The column of the events' weights, which must be equal, or `none`.
  std::vector<std::string> cut;  ///< Each a RowCut.
};

/// The fitted asymmetry beside the radiative one. photon_polarisation.h has the formulas.
struct PhotonTest {
  Estimate radiative_asymmetry;
  Estimate expected_asymmetry;  ///< For a polarisation of 1.
  double pull = 0;
  std::optional<Estimate> polarisation;  ///< None if the fitted asymmetry is near zero.
};

struct AngularResult {
  std::vector<AngularMode> modes;
  AngularFit fit;
  std::optional<PhotonTest> photon;  ///< None without a radiative asymmetry, or if the fit failed.
  std::vector<std::string> warnings;
};

/// Reads the tables, and fits them by fit_angles().
/// \throws InputError for a bad option or table, and as fit_angles() does
/// \throws NumericalError as fit_angles() does
AngularResult angular_fit(const AngularFitOptions& options);

Document report(const AngularResult& result);
std::string to_json(const AngularResult& result);

}  // namespace recharm
