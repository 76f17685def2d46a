// Table 5: the rates through the K1(1400), by Eqs. (23) to (32).
#include <cmath>
#include <numbers>
#include <string>

#include "analyses/k1_in_d_decays/factorisation.h"
#include "recharm/analysis.h"

namespace recharm::k1_in_d_decays {

namespace {

std::string name_of(Mode mode) { return mode == Mode::kstar ? "kstar" : "rho"; }

void define_column(Analysis& analysis, Mode mode, const std::string& column) {
  const std::string formula = ", squared and integrated over the line shape of Eqs. (26) to (31)";
  const auto plus = [=](const Inputs& in, const MassChoice& masses) {
    return plus_rate(in, {"k1_1400", mode, masses}, in.printed("k1_1400.decay_constant"));
  };
  const auto minus = [=](const Inputs& in, const MassChoice& masses) {
    return minus_rate(in, {"k1_1400", mode, masses}, in.printed_value("angles." + column));
  };
  const std::string cell = name_of(mode) + "." + column;
  define_rate(analysis, "rates.minus_" + cell, "Eq. (24)" + formula, minus);
  if (mode == Mode::rho) {
    define_rate(analysis, "rates.plus_" + cell, "Eq. (23)" + formula, plus);
  } else {
    // The interference bounds fix this rate to three digits, which leaves no room for other masses.
    analysis
        .define("rates.plus_" + cell, "Eq. (23)" + formula,
                [=](const Inputs& in) { return plus(in, {}); })
        .from_model();
  }
}

// The interference term 2 sqrt(B B'), solved for the error of the K1(1400) rate B'.
Quantity error_behind_interference(const Inputs& in) {
  const auto relative = [&](const char* name) {
    return in.printed_error(name, total_label) / in.printed_value(name);
  };
  const double rate =
      std::pow(in.printed_value("interference.term") / 2, 2) / in.printed_value("k1_1270_rate");
  return rate * std::sqrt(std::pow(2 * relative("interference.term"), 2) -
                          std::pow(relative("k1_1270_rate"), 2));
}

// The printed cell for 55 degrees, carried to another angle. The integral cancels.
Recipe carried_to(double degrees, Mode mode) {
  return [=](const Inputs& in) {
    const double ratio = k1_1400_form_factor(in, {}, degrees * std::numbers::pi / 180) /
                         k1_1400_form_factor(in, {}, in.printed_value("angles.at55"));
    return in.printed("rates.minus_" + name_of(mode) + ".at55") * ratio * ratio;
  };
}

// The denominator of Eqs. (26) to (29) as printed, at one mass of the K1.
double printed_denominator(const TwoBodyResonance& k1, double m) {
  return std::pow(m * m - k1.mass * k1.mass, 2) - std::pow(k1.mass * k1.running_width(m), 2);
}

void give_evidence(Analysis& analysis, Mode mode) {
  const std::string cell = "rates.minus_" + name_of(mode) + ".at60";
  analysis
      .evidence("last_column_is_65_degrees", "the printed cell for 55 deg, carried to 60 deg",
                carried_to(60, mode))
      .misses(cell);
  analysis
      .evidence("last_column_is_65_degrees", "the same, carried to 65 deg", carried_to(65, mode))
      .matches(cell);

  analysis
      .evidence(
          "denominator_sign",
          std::string(
              "the printed denominator at the top of the range over that at the bottom, for ") +
              (mode == Mode::kstar ? "K* pi" : "rho K"),
          [=](const Inputs& in) {
            const Cascade cascade{"k1_1400", mode};
            const TwoBodyResonance k1 = line_shape(in, cascade);
            return printed_denominator(k1, largest_mass(in, cascade)) /
                   printed_denominator(k1, k1.threshold());
          })
      .lies_between(-HUGE_VAL, 0);
}

}  // namespace

void k1_1400_rates(Analysis& analysis) {
  for (const Mode mode : {Mode::kstar, Mode::rho}) {
    for (const char* column : {"at35", "at45", "at55", "at60"})
      define_column(analysis, mode, column);
    give_evidence(analysis, mode);
  }

  analysis
      .evidence("leading_error_last_digit", "the error that the printed interference term implies",
                error_behind_interference)
      .lies_between(0.75, 0.85, "e-5");

  analysis.define("s_wave_factor",
                  "the K1(1400)+ rate through K* pi with L = 0 in Eq. (30) over that with L = 1",
                  [](const Inputs& in) {
                    const Cascade s_wave{
                        .k1 = "k1_1400", .mode = Mode::kstar, .width = Width::s_wave};
                    return plus_rate(in, s_wave, in.printed("k1_1400.decay_constant")) /
                           in.recomputed("rates.plus_kstar.at35");
                  });
}

}  // namespace recharm::k1_in_d_decays
