// After Table 5, and in section IV: the orders of magnitude between the rates.
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

namespace {

// Where the angle cancels or does not enter, the first column stands for all.
Recipe orders_of_value(const char* numerator, const char* denominator) {
  return [=](const Inputs& in) {
    return std::log10(in.recomputed_value(numerator) / in.recomputed_value(denominator));
  };
}

// log10 of each K1(1400)+ rate of Table 5 over the K1(1400)- rate of its mode and angle.
std::vector<double> charge_ratios(const Inputs& in) {
  std::vector<double> ratios;
  for (const std::string mode : {"kstar.", "rho."}) {
    for (const char* column : {"at35", "at45", "at55", "at60"}) {
      const std::string cell = mode + column;
      ratios.push_back(std::log10(in.recomputed_value("rates.plus_" + cell) /
                                  in.recomputed_value("rates.minus_" + cell)));
    }
  }
  return ratios;
}

}  // namespace

void hierarchy(Analysis& analysis) {
  analysis.define("hierarchy.plus_modes", "log10(K* pi / rho K)",
                  orders_of_value("rates.plus_kstar.at35", "rates.plus_rho.at35"));
  analysis.define("hierarchy.minus_modes", "log10(K* pi / rho K)",
                  orders_of_value("rates.minus_kstar.at35", "rates.minus_rho.at35"));
  analysis.define("hierarchy.against_prediction", "log10(the K1(1400)+ rate / B1')",
                  orders_of_value("rates.plus_kstar.at35", "b1_predicted"));
  analysis.define("hierarchy.against_k1_1270", "log10(the K1(1400)+ rate / the K1(1270)+ rate)",
                  orders_of_value("rates.plus_kstar.at35", "k1_1270_rate"));
  analysis.define("hierarchy.charges_least", "the least log10(K1+ / K1-) of Table 5",
                  [](const Inputs& in) { return std::ranges::min(charge_ratios(in)); });
  analysis.define("hierarchy.charges_most", "the largest log10(K1+ / K1-) of Table 5",
                  [](const Inputs& in) { return std::ranges::max(charge_ratios(in)); });
  analysis.define(
      "reanalysis.k1_1400_orders", "log10(the measured rate / that of Table 5)",
      [](const Inputs& in) {
        return log10(in.printed("reanalysis.k1_1400") / in.recomputed("rates.plus_kstar.at35"));
      });
  analysis.define("reanalysis.k1_1400_excess", "the measured K1(1400) rate over the measured B1",
                  [](const Inputs& in) {
                    return in.printed("reanalysis.k1_1400") / in.printed("reanalysis.b1");
                  });
}

}  // namespace recharm::k1_in_d_decays
