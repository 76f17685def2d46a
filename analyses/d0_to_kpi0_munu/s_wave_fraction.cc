// Table 2: the fraction of the S wave, from the model that is described before Eq. (3).
#include <string>

#include "recharm/paper_model.h"

namespace recharm::d0_to_kpi0_munu {
namespace {

Estimate s_wave_share(const PaperModel& model, const Inputs& in, const WindowRates& integrals) {
  const Couplings couplings{model.coupling(in, "kstar"), model.coupling(in, "s_wave")};
  return integrals.estimate([&](const Rates& rates) { return fraction_of({1}, couplings, rates); });
}

Recipe s_wave_share(const PaperModel& model) {
  return [=](const Inputs& in) { return s_wave_share(model, in, model.rates(in)); };
}

Recipe s_wave_share(const PaperModel& model, Timelike option) {
  return [=](const Inputs& in) {
    const ModelFile& file = model.file(in);
    SemileptonicSettings settings = file.semileptonic.value_or(SemileptonicSettings());
    settings.form_factors.timelike = option;
    settings.form_factors.numbers["timelike_pole"] = {in.printed_value("mass.ds")};
    return s_wave_share(model, in,
                        WindowRates(build_semileptonic_model(file.definition, settings)));
  };
}

}  // namespace

void s_wave_fraction(Analysis& analysis) {
  const PaperModel model(analysis.model());
  Definition& definition =
      analysis
          .define("fit.f_s",
                  "the rate of the S wave over the whole rate, with the parameters of Table 2",
                  s_wave_share(model))
          .from_model();
  for (const Timelike option : {Timelike::pole, Timelike::along_hadrons}) {
    definition.alternative("timelike: " + timelike_words.at(static_cast<std::size_t>(option)),
                           s_wave_share(model, option));
  }

  const auto evidence = [&](const std::string& what, const Recipe& recipe) -> Evidence& {
    return analysis.evidence("s_wave_fraction_does_not_follow", what, recipe);
  };
  const Recipe with_electron = s_wave_share(PaperModel(analysis.model("electron")));
  evidence("f_S of D+ -> K- pi+ e+ nu, from the same model", with_electron)
      .lies_between(5.9, 6.2, "%");
  evidence("that over its published value", [=](const Inputs& in) {
    return with_electron(in) / in.printed_value("sister.f_s");
  }).lies_between(0.98, 1.02);
  evidence("f_S with no time-like term in either wave", s_wave_share(model, Timelike::none))
      .lies_between(5.6, 5.7, "%");
  evidence("f_S with none in the S wave", s_wave_share(model, Timelike::none_for_scalars))
      .lies_between(5.4, 5.6, "%");
}

}  // namespace recharm::d0_to_kpi0_munu
