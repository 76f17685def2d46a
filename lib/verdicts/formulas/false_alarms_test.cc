// An author knows true values, computes from them, and rounds all that is printed. The author's
// arithmetic and error propagation are written out here, apart from the formulas.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include <fmt/core.h>

#include "lib/verdicts/formulas/manuscript.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm::testing {
namespace {

struct Measured {
  double value = 0;
  double error = 0;
};

class Author {
 public:
  explicit Author(unsigned seed) : random_(seed) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(random_()) / 0x1p32;
  }

  Measured measure(const std::string& name, double low, double high, const std::string& unit = "") {
    const double value = between(low, high);
    const Measured measured{value, value * between(0.005, 0.1)};
    print(name, measured, unit, "");
    return measured;
  }

  // The error gets two or three digits, and a value without one gets two to four.
  void print(const std::string& name, Measured number, const std::string& unit,
             const std::string& formula) {
    const double size = parse_scale(unit).size();
    const double leading =
        number.error > 0 ? number.error : std::max(std::abs(number.value), 1e-3 * size);
    const int digits = 2 + static_cast<int>(random_() % (number.error > 0 ? 2 : 3));
    const int decimals =
        std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(leading / size))));
    const std::string error =
        number.error > 0 ? fmt::format(" +- {:.{}f}", number.error / size, decimals) : "";
    text_ += fmt::format("  {}:\n    printed: ({:.{}f}{}) {}\n", name, number.value / size,
                         decimals, error, unit);
    if (!formula.empty()) text_ += fmt::format("    formula: {}\n", formula);
  }

  const std::string& text() const { return text_; }

 private:
  std::mt19937 random_;
  std::string text_ = "format: 1\npaper: d\nvalues:\n";
};

std::string correct_manuscript(unsigned seed) {
  Author author(seed);
  const auto relative = [](const Measured& x) { return x.error / x.value; };
  const Measured signal = author.measure("signal", 200, 9000);
  const Measured tags = author.measure("tags", 1e5, 9e6, "e3");
  const Measured efficiency = author.measure("efficiency", 0.05, 0.6, "%");
  Measured rate{signal.value / (tags.value * efficiency.value)};
  rate.error = rate.value * std::hypot(relative(signal), relative(tags), relative(efficiency));
  author.print("rate", rate, "e-4", "signal / (tags * efficiency)");

  const Measured share = author.measure("share", 0.05, 0.9, "%");
  const double rest = rate.value * (1 - share.value);
  const Measured part{rest, std::hypot(rest * relative(rate), rate.value * share.error)};
  author.print("part", part, "e-4", "rate * (1 - share)");
  author.print("part_again", part, "%", "recomputed(rate) * (1 - share)");

  // Two close values, whose difference is of the size of their rounding.
  const Measured a = author.measure("a", 0.890, 0.892, "MeV");
  const Measured b = author.measure("b", 0.890, 0.892, "GeV");
  const double gap = std::hypot(a.error, b.error);
  const double weight = std::pow(b.error / gap, 2);
  author.print("mean", {std::lerp(b.value, a.value, weight), a.error * b.error / gap}, "MeV",
               "weighted_mean(a, b)");
  author.print("pull", {std::abs(a.value - b.value) / gap}, "sigma", "significance(a, b)");
  author.print("difference", {a.value - b.value, gap}, "MeV", "a - b");

  const double angle = author.between(80, 100) * std::numbers::pi / 180;
  author.print("angle", {angle}, "deg", "");
  author.print("sine", {std::pow(std::sin(angle), 2)}, "", "sin(angle)^2");

  double total = 0;
  double largest = 0;
  for (int i = 0; i < 6; ++i) {
    const double source = author.between(0.001, 0.02);
    author.print(fmt::format("source.{}", i), {source}, "%", "");
    total = std::hypot(total, source);
    largest = std::max(largest, source);
  }
  author.print("total", {total}, "%", "quadrature(source.*)");
  author.print("dominance", {largest / total}, "", "max(source.*) / quadrature(source.*)");
  return author.text();
}

// What the tolerance is towards one side.
double tolerance_towards(const Tolerance& tolerance, double side) {
  return tolerance.last_digit + tolerance.integration +
         (side > 0 ? tolerance.reach.up : tolerance.reach.down);
}

BOOST_AUTO_TEST_CASE(a_correct_manuscript_raises_no_alarm_and_a_planted_slip_is_caught) {
  constexpr unsigned manuscripts = 300;
  unsigned checked = 0;
  for (unsigned seed = 1; seed <= manuscripts; ++seed) {
    const std::string text = correct_manuscript(seed);
    Ledger ledger({});
    BOOST_TEST_REQUIRE(add_manuscript(ledger, parse_reference_file(text, "d.yaml")).empty(), text);
    for (const Assessment& assessment : reproduce(ledger, select(ledger, {"d"})).entries) {
      for (const FieldAssessment& field : assessment.fields) {
        if (!field.printed || !field.tolerance) continue;
        const double printed = *field.printed;
        const Tolerance tolerance = *field.tolerance;
        ++checked;
        BOOST_TEST((field.verdict == Verdict::reproduced || field.is_undecided()),
                   to_string(field.field) << " in\n"
                                          << text);

        const double side = seed % 2 == 0 || !field.field.label.empty() ? 1 : -1;
        Ledger slipped = ledger;
        slipped.reprint(field.field, printed + side * 2.001 *
                                                   std::max(tolerance_towards(tolerance, side),
                                                            tolerance.total()));
        const Verdict verdict =
            assess(slipped, slipped.entry(field.field.entry)).field(field.field.label).verdict;
        // A correlation can account for a small slip in an error.
        BOOST_TEST(
            (verdict == Verdict::differs || (field.propagated && verdict == Verdict::approximate)),
            "a slip in " << to_string(field.field) << " of\n"
                         << text);
      }
    }
  }
  // Nine values and five errors.
  BOOST_TEST(checked == 14 * manuscripts);
}

}  // namespace
}  // namespace recharm::testing
