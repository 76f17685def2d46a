/// \file
/// What the results that integrate the model share.
#pragma once

#include <array>
#include <complex>
#include <string>
#include <vector>

#include "recharm/paper_model.h"

namespace recharm::dp_to_k3pi {

/// Enough that three times the error stays well under half a unit of Table III.
inline constexpr IntegrationOptions integration{.points = 1U << 21U};

/// Eq. (10) for two rows that have the fit fractions and the phases of Table I.
Recipe interference_of(const PaperModel& model, const std::string& first,
                       const std::string& second);

/// Leaves a model with these rows alone, which makes its integrals cheaper.
void keep_rows(ModelFile& file, const std::vector<std::string>& rows);

/// A decay into a K* and a rho, which hold the K+ and the pi+.
struct Mode {
  std::string name;
  std::vector<std::string> waves;  ///< The rows of its S, P and D wave.
  std::size_t beside_kaon = 0;     ///< Which daughter completes the K*.
};

const std::array<Mode, 2>& vv_modes();

struct Helicities {
  Complex plus;
  Complex zero;
  Complex minus;
};

/// Eqs. (7) and (8) for one wave, whose covariant tensor has the coefficient 1.
/// \param with_i false for the real exponentials that Eq. (7) prints
Helicities helicities_of(const Model& model, const Mode& mode, int wave, bool with_i = true);

/// One wave of a mode, with its coupling, reduced to its H0.
Amplitude longitudinal_part(const Model& model, const Mode& mode, int wave);

}  // namespace recharm::dp_to_k3pi
