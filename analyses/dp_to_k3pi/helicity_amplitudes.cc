// Eqs. (7) and (8): whether the helicity amplitudes equal the covariant tensors of the fit.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "analyses/dp_to_k3pi/predictions.h"
#include "recharm/paper_model.h"

namespace recharm::dp_to_k3pi {
namespace {

// Over the six waves and a thousand events of phase space, in units of the r.m.s. of each wave.
double largest_difference(const Model& model, bool with_i) {
  const Events events = generate(model, {.events = 1000, .flat = true}).events;
  double largest = 0;
  for (const Mode& mode : vv_modes()) {
    for (const int wave : {0, 1, 2}) {
      const Complex tensor = model.amplitude(mode.waves[wave]).value();
      const auto [plus, zero, minus] = helicities_of(model, mode, wave, with_i);
      const Columns squares =
          model.evaluate({norm(plus + zero + minus - tensor), norm(tensor)}, events);
      const double mean = std::accumulate(squares[1].begin(), squares[1].end(), 0.0) /
                          static_cast<double>(events.size());
      for (const double square : squares[0]) {
        if (std::isnan(square)) return square;
        largest = std::max(largest, std::sqrt(square / mean));
      }
    }
  }
  return largest;
}

}  // namespace

void helicity_amplitudes(Analysis& analysis) {
  const auto only_vv = [](ModelFile& file) {
    keep_rows(file, {"I", "II", "III", "IV", "V", "VI"});
  };
  const PaperModel model(analysis.model(), {}, {.to_file = only_vv});
  const auto difference = [=](bool with_i) {
    return [=](const Inputs& in) { return largest_difference(model.shapes(in), with_i); };
  };
  analysis
      .define("helicity_form", "|H+ + H0 + H- - tensor| at its largest, with exp(+-i phi)",
              difference(true))
      .from_model();
  analysis.evidence("azimuth_without_i", "the difference with exp(+-phi)", difference(false))
      .misses("helicity_form");
}

}  // namespace recharm::dp_to_k3pi
