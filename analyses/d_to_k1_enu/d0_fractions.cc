// Table 2: the fit fractions of the D0, by Eq. (5) and the isospin relations of Table 4.
#include <algorithm>
#include <functional>
#include <numbers>
#include <string>
#include <vector>

#include "analyses/d_to_k1_enu/couplings.h"
#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {
namespace {

std::vector<OpenChoices> domain() {
  std::vector<OpenChoices> all;
  for (int share = 0; share <= 20; ++share) {
    for (int degrees = 0; degrees < 360; degrees += 10) {
      for (const int root : {1, -1})
        all.push_back({share / 20.0, degrees * std::numbers::pi / 180, root});
    }
  }
  return all;
}

void define_solution(Analysis& analysis, const PaperModel& dp) {
  const auto define = [&](const std::string& name,
                          const std::function<double(const Couplings&)>& part) {
    const auto recipe = [=](const Inputs& in) {
      const double rho = in.printed_value("fit.dp_rho");
      const double kstar = in.printed_value("fit.dp_kstar");
      return dp.rates(in).estimate([&](const Rates& rates) {
        const std::optional<Couplings> solved = solve_couplings(rates.all, rho, kstar);
        if (!solved)
          throw InputError({"d_to_k1_enu/fit.dp_rho and fit.dp_kstar"},
                           "rho K and K* pi cannot interfere enough for these D+ fractions");
        return part(*solved);
      });
    };
    analysis.define(name, "solved from the two fractions of the D+", recipe).from_model();
  };
  define("solution.s_wave", [](const Couplings& c) { return std::abs(c[1]); });
  define("solution.d_wave", [](const Couplings& c) { return std::abs(c[2]); });
  define("solution.phase", [](const Couplings& c) { return std::arg(c[1]); });
}

}  // namespace

void d0_fractions(Analysis& analysis) {
  const PaperModel dp(analysis.model("dp"));
  const PaperModel d0(analysis.model("d0"));
  define_solution(analysis, dp);

  const auto define = [&](const std::string& name, const std::vector<std::size_t>& amplitudes) {
    const auto predicted = [=](const Inputs& in) {
      const Couplings couplings = solution(in);
      return d0.rates(in).estimate(
          [&](const Rates& rates) { return fraction_of(amplitudes, couplings, rates); });
    };
    const auto over_domain = [=](const Inputs& in) {
      const Overlaps& of_dp = dp.rates(in).rates().all;
      const Rates& of_d0 = d0.rates(in).rates();
      const double rho = in.printed_value("fit.dp_rho");
      const double kstar = in.printed_value("fit.dp_kstar");
      std::vector<double> fractions;
      for (const OpenChoices& choices : domain()) {
        const std::optional<Couplings> solved = solve_couplings(of_dp, rho, kstar, choices);
        if (solved) fractions.push_back(fraction_of(amplitudes, *solved, of_d0));
      }
      return std::ranges::minmax(fractions);
    };
    analysis.define(name, "Eq. (5) for the D0, with the couplings of the D+", predicted)
        .from_model()
        .alternative("the lowest over all solutions",
                     [=](const Inputs& in) { return over_domain(in).min; })
        .alternative("the highest over all solutions",
                     [=](const Inputs& in) { return over_domain(in).max; });
  };
  define("fit.d0_rho", {0});
  define("fit.d0_kstar", {1, 2});
}

}  // namespace recharm::d_to_k1_enu
