// Table 2: the statistical errors that the likelihood of Eq. (3) allows.
#include <cmath>
#include <string>
#include <string_view>
#include <utility>

#include "analyses/d0_to_kpi0_munu/simulated_sample.h"
#include "recharm/analysis.h"

namespace recharm::d0_to_kpi0_munu {
namespace {

// No fit knows f_S better than a count would, in which each event was labelled as S wave or P wave.
double error_of_counting(const Inputs& in) {
  const double f_s = in.printed_value("fit.f_s");
  const double signal =
      in.printed_value("sample_size") * (1 - in.printed_value("background_fraction"));
  return std::sqrt(f_s * (1 - f_s) / signal);
}

}  // namespace

void expected_errors(Analysis& analysis) {
  const PaperModel model(analysis.model());
  const Closure closure(closure_points);
  for (const FittedRow& row : fitted_rows) {
    Definition& error =
        analysis
            .define(std::string("fit.") + row.name + ":stat",
                    "Fisher's information of Eq. (3), for a sample of the printed size and purity",
                    [=](const Inputs& in) {
                      return closure.error({simulated_sample(model, in)}, row.quantity);
                    })
            .from_simulation();
    if (std::string_view(row.name) == "f_s")
      error.at_least("the error of counting the two waves", error_of_counting);
  }

  const auto evidence = [&](const std::string& what, const Recipe& recipe) -> Evidence& {
    return analysis.evidence("s_wave_errors_too_small", what, recipe);
  };
  const auto without_background = [=](const char* row, const char* quantity) {
    return [=](const Inputs& in) {
      ClosureSample sample = simulated_sample(model, in);
      sample.events *= std::exchange(sample.purity, 1);
      return closure.error({sample}, quantity) / in.printed_error(row, "stat");
    };
  };
  evidence("the error of r_S from the signal alone, over the printed one",
           without_background("fit.r_s", "s_wave.magnitude"))
      .lies_between(1.2, 1.5);
  evidence("the same for f_S", without_background("fit.f_s", "s_wave.fraction"))
      .lies_between(1.6, 1.9);
  evidence(
      "the same for f_S, if each event were known to be S wave or P wave",
      [](const Inputs& in) { return error_of_counting(in) / in.printed_error("fit.f_s", "stat"); })
      .lies_between(1.15, 1.3);
}

}  // namespace recharm::d0_to_kpi0_munu
