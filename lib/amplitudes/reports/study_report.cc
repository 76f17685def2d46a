#include "lib/amplitudes/reports/study_report.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "lib/base/columns/csv_output.h"
#include "lib/base/document/digits.h"
#include "lib/base/document/layout.h"
#include "lib/base/io/text.h"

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

std::string goodness_cell(const std::optional<Goodness>& goodness) {
  if (!goodness) return "";
  return fmt::format("{:.1f}/{}{}", goodness->chi2, goodness->ndf,
                     goodness->is_poor() ? ", POOR" : "");
}

std::string goodness_sentence(const std::optional<Goodness>& goodness) {
  if (!goodness) return "";
  return fmt::format(" The fit has chi2/ndf = {:.1f}/{}, p = {:.2g}{}.", goodness->chi2,
                     goodness->ndf, goodness->p_value,
                     goodness->is_poor() ? ": the model describes the data poorly" : "");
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

// Nothing if there is no such unit.
std::optional<double> size_of(const std::optional<double>& shift, const Fitted& nominal,
                              ShiftUnit unit) {
  if (!shift) return std::nullopt;
  const double one = unit == ShiftUnit::absolute ? 1
                     : unit == ShiftUnit::stat   ? nominal.error.value_or(0)
                                                 : nominal.value / 100;
  const double size = std::abs(*shift / one);
  return std::isfinite(size) ? std::optional(size) : std::nullopt;
}

// No two are alike.
std::vector<std::string> heads_of(const Systematics& systematics) {
  std::vector<std::string> heads{"quantity", "value", "stat", "total"};
  for (const SystematicRow& row : systematics.rows) {
    std::string name = one_line(row.name);
    while (std::ranges::count(heads, name) > 0) name += " (variation)";
    heads.insert(heads.end() - 1, name);
  }
  return heads;
}

void write_systematics_csv(std::ostream& out, const Systematics& systematics, ShiftUnit unit) {
  const std::vector<std::string> heads = heads_of(systematics);
  write_csv_row(out, {heads.begin(), heads.end()});
  for (std::size_t i = 0; i < systematics.nominal.size(); ++i) {
    const Fitted& nominal = systematics.nominal[i];
    std::vector<CsvCell> cells{nominal.name, nominal.value, nominal.error};
    for (const SystematicRow& row : systematics.rows) {
      cells.push_back(row.failures.empty() ? CsvCell(size_of(row.shifts[i], nominal, unit))
                                           : CsvCell("FAILED"));
    }
    cells.emplace_back(size_of(systematics.totals[i], nominal, unit));
    write_csv_row(out, cells);
  }
}

Spans systematics_row(const Systematics& systematics, std::size_t index, ShiftUnit unit) {
  const Fitted& nominal = systematics.nominal[index];
  const bool is_fraction = index >= systematics.unknown_count;
  const auto plain = [&](const std::optional<double>& number, double error) {
    if (!number) return Span::number("none");
    return Span::number(is_fraction ? to_digits_of(100 * error, 100 * *number) + " %"
                                    : to_digits_of(error, *number));
  };
  const auto shift = [&](const std::optional<double>& signed_shift) {
    const std::optional<double> size = size_of(signed_shift, nominal, unit);
    return !size || unit == ShiftUnit::absolute
               ? plain(size, nominal.error.value_or(size.value_or(0)))
               : Span::number(fmt::format("{:.2f}", *size));
  };
  const double error = nominal.error.value_or(0);
  Spans cells{Span::with_math(nominal.name), plain(nominal.value, error),
              plain(nominal.error, error)};
  for (const SystematicRow& row : systematics.rows)
    cells.push_back(row.failures.empty() ? shift(row.shifts[index]) : Span::number("FAILED"));
  cells.push_back(shift(systematics.totals[index]));
  return cells;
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
  std::string note =
      "The expected errors are those of Fisher's information, with no error of the Monte Carlo "
      "events.";
  if (!study.toys.empty()) {
    note +=
        " A pull is (fitted - true) / error, over the toys that give the quantity an error. The "
        "coverage is the share of all toys within one error of the truth, and should be 68.3 %.";
  }
  write_paragraph(out << '\n', "", note);
}

void write_significances(std::ostream& out, const std::vector<Significance>& significances) {
  Table table({"component", "gain in ln L", "ndf", "p-value", "significance", "chi2/ndf with it"});
  for (const Significance& one : significances) {
    // Beyond 37 standard deviations it underflows.
    const std::string p_value = one.p_value == 0.0 ? "< 1e-300" : three_digits(one.p_value);
    table.add({one.component, one.sigma ? fmt::format("{:.2f}", one.gain) : "none",
               std::to_string(one.ndf), p_value,
               one.sigma ? fmt::format("{:.1f} sigma", *one.sigma) : "FAILED",
               goodness_cell(one.goodness)});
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
                  "prior. No systematic error is included." +
                      goodness_sentence(report.goodness));
}

void write_systematics(std::ostream& out, const Systematics& systematics, ShiftUnit unit,
                       Format format) {
  if (format == Format::csv) return write_systematics_csv(out, systematics, unit);
  Spans heads;
  std::ranges::transform(heads_of(systematics), std::back_inserter(heads), Span::with_math);
  std::vector<Spans> rows(systematics.nominal.size());
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = systematics_row(systematics, i, unit);
  constexpr std::array units{"in the unit of the value: GeV, radians or %", "in % of the value",
                             "in units of the statistical error"};
  Document document;
  document.paragraph({fmt::format("The largest shift under each variation, {}.{}",
                                  units.at(static_cast<std::size_t>(unit)),
                                  goodness_sentence(systematics.goodness))});
  document.table(std::move(heads), std::move(rows));
  document.write(out, format);
}

}  // namespace recharm
