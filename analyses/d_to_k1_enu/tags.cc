// Table 3: its sums and ratios, and from those the tag yields and mean efficiencies of Eq. (1).
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::d_to_k1_enu {

namespace {

Quantity efficiency_ratio(const Inputs& in, const std::string& mode) {
  return in.printed(mode + ".dt_efficiency") / in.printed(mode + ".st_efficiency");
}

std::vector<TagMode> printed_modes(const Inputs& in, const std::vector<std::string>& rows) {
  std::vector<TagMode> modes;
  modes.reserve(rows.size());
  for (const std::string& row : rows) {
    modes.push_back({in.printed_value(row + ".yield"), in.printed(row + ".signal_efficiency")});
  }
  return modes;
}

void define_channel(Analysis& analysis, const std::string& channel) {
  const std::vector<std::string> modes = analysis.rows(channel + "_tags.*.signal_efficiency");
  const Recipe total_yield = [=](const Inputs& in) {
    Quantity total;
    for (const std::string& mode : modes) total = total + in.printed(mode + ".yield");
    return total;
  };
  analysis.define(channel + "_tags.sum.yield", "the sum of the single-tag yields", total_yield);
  analysis.define(channel + ".st_yield", "the sum of the single-tag yields of Table 3",
                  total_yield);

  for (const std::string& mode : modes) {
    analysis.define(mode + ".signal_efficiency", "eff_DT / eff_ST",
                    [=](const Inputs& in) { return efficiency_ratio(in, mode); });
  }
  analysis.define(
      channel + ".efficiency", "the signal efficiencies, weighted by the single-tag yields",
      [=](const Inputs& in) { return mean_signal_efficiency(printed_modes(in, modes)); });
}

}  // namespace

void tags(Analysis& analysis) {
  define_channel(analysis, "dp");
  define_channel(analysis, "d0");

  analysis
      .evidence("ks3pi_efficiency",
                "the change of the mean efficiency if this row is mended, over its error",
                [](const Inputs& in) {
                  const Quantity change = efficiency_ratio(in, "dp_tags.ks3pi") -
                                          in.printed("dp_tags.ks3pi.signal_efficiency");
                  return change * in.printed("dp_tags.ks3pi.yield") / in.printed("dp.st_yield") /
                         in.printed_error("dp.efficiency", "total");
                })
      .lies_between(0, 0.5);
}

}  // namespace recharm::d_to_k1_enu
