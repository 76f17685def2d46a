// Ours: the average of Table 3 of k1_in_d_decays and the eta from Table 2 of d_to_k1_enu.
#include <string>
#include <vector>

#include "recharm/analysis.h"

namespace recharm::combined {
namespace {

// Where one data set was analysed twice, this says which analysis enters.
struct Choice {
  std::string cleo_plus = "cleo_plus";  // Empty for neither.
  std::string belle = "belle_fixed";
  bool has_printed_lhcb = false;
};

Average average_of(const Inputs& in, const Choice& choice = {}) {
  const auto table_3 = [&](const std::string& row) {
    return in.printed("k1_in_d_decays/eta." + row);
  };
  std::vector<Quantity> values{in.recomputed("eta.semileptonic"),
                               table_3("cleo_minus"),
                               table_3("besiii"),
                               table_3(choice.belle),
                               table_3("accmor"),
                               choice.has_printed_lhcb
                                   ? table_3("lhcb")
                                   : in.recomputed("k1_in_d_decays/eta.lhcb_incoherent")};
  if (!choice.cleo_plus.empty()) values.push_back(table_3(choice.cleo_plus));
  return average(values);
}

// The values disagree, so each part of the error grows by the scale factor.
Recipe scaled(const Choice& choice) {
  return [=](const Inputs& in) {
    const Average all = average_of(in, choice);
    return Quantity(all.mean.value()).follow(all.mean, all.scale_factor).labelled(total_label);
  };
}

}  // namespace

void eta_average(Analysis& analysis) {
  const std::string formula = "the value that minimises chi-square, with its error scaled";
  analysis.define("eta_average.value", formula, scaled({}));
  analysis.define("eta_average.chi2", "the sum of the squared pulls",
                  [](const Inputs& in) { return average_of(in).chi2; });
  analysis.define("eta_average.scale_factor", "sqrt(chi2 / ndf) of the precise values",
                  [](const Inputs& in) { return average_of(in).scale_factor; });
  analysis.define("eta_average.other_belle_fit", formula, scaled({.belle = "belle_free"}));
  analysis.define("eta_average.reanalysis", formula, scaled({.cleo_plus = "reanalysis"}));
  analysis.define("eta_average.incoherent_lhcb", formula, scaled({}));
  analysis.define("eta_average.as_printed", formula, scaled({.has_printed_lhcb = true}));
  analysis.define("eta_average.without_eta1", formula, scaled({.cleo_plus = ""}));
  analysis.define("eta_average.without_eta1_as_printed", formula,
                  scaled({.cleo_plus = "", .has_printed_lhcb = true}));
}

}  // namespace recharm::combined
