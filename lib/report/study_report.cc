#include "lib/report/study_report.h"

#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/io/text.h"
#include "lib/report/digits.h"
#include "lib/report/layout.h"
#include "lib/report/listing.h"

namespace recharm {
namespace {

std::string three_digits(const std::optional<double>& number) {
  return number ? fmt::format("{:#.3g}", *number) : "none";
}

std::string with_error(const std::optional<Estimate>& number, bool with_sign) {
  if (!number) return "";
  return (with_sign ? fmt::format("{:+.2f}", number->value)
                    : fmt::format("{:.2f}", number->value)) +
         fmt::format(" +- {:.2f}", number->error);
}

void write_failures(std::ostream& out, const ToyStudy& study) {
  constexpr std::size_t most = 10;
  std::size_t shown = 0;
  for (std::size_t i = 0; i < study.toys.size() && shown < most; ++i) {
    if (study.toys[i].problems.empty()) continue;
    write_paragraph(out, fmt::format("  toy {}: ", study.toys[i].index + 1),
                    study.toys[i].problems.front().message);
    ++shown;
  }
  if (study.failed() > shown) out << fmt::format("  and {} more\n", study.failed() - shown);
}

std::string shift_of(const std::optional<double>& shift, const Fitted& nominal, ShiftUnit unit) {
  if (!shift) return "none";
  if (unit == ShiftUnit::absolute)
    return to_digits_of(nominal.error.value_or(std::abs(*shift)), std::abs(*shift));
  const double size = std::abs(
      *shift / (unit == ShiftUnit::stat ? nominal.error.value_or(0) : nominal.value / 100));
  return std::isfinite(size) ? fmt::format("{:.2f}", size) : "none";
}

}  // namespace

void write_toys(std::ostream& out, const ToyStudy& study) {
  if (!study.toys.empty()) {
    out << fmt::format("{} toys, of which {} failed\n", study.toys.size(), study.failed());
    write_failures(out, study);
    out << '\n';
  }
  Table table({"quantity", "truth", "expected error", "mean error", "spread", "pull mean",
               "pull width", "coverage", "toys"});
  for (const PullSummary& one : study.summaries) {
    std::vector<std::string> row{one.name, fmt::format("{:.5g}", one.truth),
                                 three_digits(one.expected_error)};
    if (!study.toys.empty()) {
      row.insert(row.end(), {three_digits(one.mean_error), three_digits(one.spread),
                             with_error(one.mean, true), with_error(one.width, false),
                             one.coverage ? fmt::format("{:.1f} %", 100 * *one.coverage) : "",
                             std::to_string(one.count)});
    }
    table.add(std::move(row));
  }
  table.write(out);
  std::string note = "The expected errors are those of Fisher's information.";
  if (!study.toys.empty()) {
    note +=
        " A pull is (fitted - true) / error, over the toys that give the quantity an error. The "
        "coverage is the share of all toys within one error of the truth, and should be 68.3 %.";
  }
  write_paragraph(out << '\n', "", note);
}

void write_significances(std::ostream& out, const std::vector<Significance>& significances) {
  Table table({"component", "gain in ln L", "ndf", "p-value", "significance"});
  for (const Significance& one : significances) {
    // Beyond 37 standard deviations it underflows.
    const std::string p_value = one.p_value == 0.0 ? "< 1e-300" : three_digits(one.p_value);
    table.add({one.component, one.sigma ? fmt::format("{:.2f}", one.gain) : "none",
               std::to_string(one.ndf), p_value,
               one.sigma ? fmt::format("{:.1f} sigma", *one.sigma) : "FAILED"});
  }
  table.write(out);
}

void write_limit(std::ostream& out, const LimitReport& report) {
  for (const auto& [decay, found] : report.samples) {
    out << fmt::format(
        "{}: the fit fraction of {} is below {:#.3g} % at {:g} % confidence. It is fitted as "
        "{:.3g} %.\n",
        decay, one_line(report.component), 100 * found.limit, 100 * report.level,
        100 * found.fitted);
  }
  write_paragraph(out << '\n', "",
                  "The profile likelihood is integrated over the fraction from zero, with a flat "
                  "prior. No systematic error is included.");
}

void write_systematics(std::ostream& out, const Systematics& systematics, ShiftUnit unit,
                       Format format) {
  Listing table{"quantities", {"quantity", "value", "stat"}};
  for (const SystematicRow& row : systematics.rows) table.columns.push_back(one_line(row.name));
  table.columns.emplace_back("total");
  for (std::size_t i = 0; i < systematics.nominal.size(); ++i) {
    const Fitted& nominal = systematics.nominal[i];
    const double error = nominal.error.value_or(0);
    Spans cells{nominal.name, Span::number(to_digits_of(error, nominal.value)),
                Span::number(nominal.error ? to_digits_of(error, error) : "none")};
    for (const SystematicRow& row : systematics.rows) {
      cells.push_back(
          Span::number(row.failures.empty() ? shift_of(row.shifts[i], nominal, unit) : "FAILED"));
    }
    cells.push_back(Span::number(shift_of(systematics.totals[i], nominal, unit)));
    table.rows.push_back(std::move(cells));
  }
  if (format == Format::csv) return write_listing(out, table, format);
  constexpr std::array units{"in GeV, radians and plain fractions", "in % of the value",
                             "in units of the statistical error"};
  Document document;
  document.paragraph({fmt::format("The largest shift under each variation, {}",
                                  units.at(static_cast<std::size_t>(unit)))});
  document.table({table.columns.begin(), table.columns.end()}, std::move(table.rows));
  document.write(out, format);
}

}  // namespace recharm
