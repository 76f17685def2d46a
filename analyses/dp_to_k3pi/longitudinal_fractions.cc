// Eq. (9): the two longitudinal fractions, which are printed after Eq. (4).
#include <cmath>
#include <complex>
#include <vector>

#include "analyses/dp_to_k3pi/predictions.h"
#include "recharm/analysis.h"

namespace recharm::dp_to_k3pi {
namespace {

// The three waves of one mode, followed by the H0 of its S wave and of its D wave. The P wave has none.
PaperModel with_longitudinal_parts(const ModelText& text, const Mode& mode) {
  const auto add_parts = [=](Model& model) {
    for (const int wave : {0, 2}) model.amplitudes.push_back(longitudinal_part(model, mode, wave));
  };
  return PaperModel(
      text, {},
      {.to_file = [=](ModelFile& file) { keep_rows(file, mode.waves); }, .to_formulas = add_parts});
}

}  // namespace

void longitudinal_fractions(Analysis& analysis) {
  for (const Mode& mode : vv_modes()) {
    const PaperModel model = with_longitudinal_parts(analysis.model(), mode);
    const auto fraction = [=](const Inputs& in) {
      const std::vector given{model.coupling(in, mode.waves[0]), model.coupling(in, mode.waves[1]),
                              model.coupling(in, mode.waves[2])};
      return model.integrals(in).estimate([&](const Overlaps& overlaps) {
        const auto c = [&](std::size_t wave) {
          return given[wave] / std::sqrt(overlaps.norm(wave));
        };
        return overlaps.rate({0, 0, 0, c(0), c(2)}) / overlaps.rate({c(0), c(1), c(2), 0, 0});
      });
    };
    analysis
        .define(mode.name + ".longitudinal_fraction",
                "Eq. (9), with the fit fractions and phases of the three waves", fraction)
        .from_model();
  }
}

}  // namespace recharm::dp_to_k3pi
