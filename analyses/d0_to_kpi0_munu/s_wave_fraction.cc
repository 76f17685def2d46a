#include <string>

#include "recharm/paper_model.h"

namespace recharm::d0_to_kpi0_munu {

void s_wave_fraction(Analysis& analysis) {
  const PaperModel model(analysis.model());
  const auto fraction = [=](const Inputs& in, const WindowRates& integrals) {
    const Couplings couplings{model.coupling(in, "kstar"), model.coupling(in, "s_wave")};
    return integrals.estimate(
        [&](const Rates& rates) { return fraction_of({1}, couplings, rates); });
  };
  Definition& definition =
      analysis
          .define("fit.f_s",
                  "the rate of the S wave over the whole rate, with the parameters of Table 2",
                  [=](const Inputs& in) { return fraction(in, model.rates(in)); })
          .from_model();

  for (const Timelike option :
       {Timelike::pole, Timelike::along_hadrons, Timelike::none, Timelike::none_for_scalars}) {
    definition.alternative(
        "timelike: " + timelike_words().at(static_cast<std::size_t>(option)),
        [=](const Inputs& in) {
          const ModelFile& file = model.file(in);
          SemileptonicSettings settings = file.semileptonic.value_or(SemileptonicSettings());
          settings.form_factors.timelike = option;
          settings.form_factors.numbers["timelike_pole"] = {in.printed_value("mass.ds")};
          return fraction(in, WindowRates(build_semileptonic_model(file.definition, settings)));
        });
  }
}

}  // namespace recharm::d0_to_kpi0_munu
