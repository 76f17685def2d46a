// Ours: two numbers that follow from Table 2 and the summary, and that the paper does not print.
#include <string>
#include <vector>

#include "recharm/paper_model.h"

namespace recharm::d0_to_kpi0_munu {
namespace {

// The rate of the K* over G^2 |Vcs|^2 A1(0)^2, with the errors of the four fitted numbers in it.
Quantity kstar_rate(const ModelFile& file, const Inputs& in) {
  const SemileptonicModel nominal = load_semileptonic_model(file);
  const std::vector<std::string> names{"r_v", "r_2", "K*(892)bar-.mass", "K*(892)bar-.width"};
  const auto rate = [&](const std::vector<double>& values) {
    SemileptonicModel model = nominal;
    for (std::size_t i = 0; i < names.size(); ++i)
      model.model.parameters[names[i]].value = values[i];
    return WindowRates(model).estimate([](const Rates& rates) { return rates.all.norm(0); });
  };
  return propagate(rate, in.printed({"fit.r_v", "fit.r_2", "fit.mass", "fit.width"}));
}

}  // namespace

void implied(Analysis& analysis) {
  const auto kstar_alone = [](ModelFile& file) { file.definition.amplitudes.resize(1); };
  const PaperModel model(analysis.model(), {}, {.to_file = kstar_alone});

  analysis
      .define("implied.muon_electron_ratio",
              "the rate of the K* with a muon over that with an electron",
              [=](const Inputs& in) {
                ModelFile electron = model.file(in);
                electron.definition.daughters = {"K-", "pi0", "e+", "nue0"};
                electron.definition.particles.push_back(
                    {.name = "e+", .numbers = {{"mass", {in.printed_value("mass.electron")}}}});
                return kstar_rate(model.file(in), in) / kstar_rate(electron, in);
              })
      .from_model();

  analysis
      .define("implied.a1_at_zero",
              "the root of the measured rate of the K* over that for A1(0) = 1",
              [=](const Inputs& in) {
                const Quantity measured =
                    in.printed("kstar_branching_fraction") * isospin_share("K*(892)bar-{K-,pi0}") *
                    in.printed("hbar") / in.printed("d0_lifetime").labelled("input");
                return sqrt(measured / kstar_rate(model.file(in), in)) /
                       (in.printed("fermi_constant") * in.printed("vcs"));
              })
      .from_model();
}

}  // namespace recharm::d0_to_kpi0_munu
