// Eqs. (6) to (8): the errors that the angular fit allows, which are printed after Table 2.
#include <cmath>
#include <string>
#include <vector>

#include "analyses/d_to_k1_enu/couplings.h"
#include "recharm/analysis.h"
#include "recharm/angular.h"

namespace recharm::d_to_k1_enu {
namespace {

// The rate in the mass window, for each helicity of the K1 and for all, over the whole rate.
struct InWindow {
  double share = 0;
  double plus = 0;
  double minus = 0;
};

InWindow in_window(const PaperModel& mode, const Inputs& in) {
  const Couplings couplings = solution(in);
  const WindowRates& rates = mode.rates(in, window_of(in));
  const auto helicity = [&](int which) {
    return rates
        .estimate([&](const Rates& all) {
          return helicity_fraction(which, mode.semileptonic(in), couplings, all);
        })
        .value;
  };
  const auto rate = [&](const Rates& all) { return all.all.rate(couplings); };
  return {rates.estimate(rate).value / mode.rates(in).estimate(rate).value, helicity(1),
          helicity(-1)};
}

// The fit of Eq. (7) to the expected counts. The window keeps the same share of signal and background.
AngularCovariance expected_covariance(const PaperModel& dp, const PaperModel& d0,
                                      const Inputs& in) {
  // The paper prints F_L, and leaves to the model how the rest is shared.
  const InWindow model = in_window(dp, in);
  const double transverse =
      (1 - in.printed_value("longitudinal_fraction")) / (model.plus + model.minus);
  const AngularDistribution shape{in.printed_value("up_down_asymmetry"), transverse * model.plus,
                                  transverse * model.minus};

  const auto bins = static_cast<std::size_t>(in.printed_value("fixed.angular_bins"));
  std::vector<AngularMode> modes;
  for (const std::string name : {"dp", "d0"}) {
    AngularMode& mode = modes.emplace_back(name, AngularGrid(bins, bins));
    const double events =
        in.printed_value(name + ".sample_size") * in_window(name == "dp" ? dp : d0, in).share;
    const double background = events * in.printed_value(name + ".background_fraction");
    const std::vector<double> signal = shape.probabilities(mode.grid());
    for (std::size_t i = 0; i < signal.size(); ++i) {
      mode.bin(i).background = background / static_cast<double>(signal.size());
      mode.bin(i).data = mode.bin(i).background + (events - background) * signal[i];
    }
  }
  return angular_covariance(modes, shape);
}

}  // namespace

void angular_errors(Analysis& analysis) {
  const PaperModel dp(analysis.model("dp"));
  const PaperModel d0(analysis.model("d0"));
  const auto define = [&](const char* field, std::size_t row) {
    analysis
        .define(field, "the fit of Eq. (7) to the counts that are expected in the mass window",
                [=](const Inputs& in) {
                  return std::sqrt(expected_covariance(dp, d0, in).at(row).at(row));
                })
        .from_simulation();
  };
  define("up_down_asymmetry:total", 0);
  define("longitudinal_fraction:stat", 3);
}

}  // namespace recharm::d_to_k1_enu
