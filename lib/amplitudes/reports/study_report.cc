#include "lib/amplitudes/reports/study_report.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "lib/amplitudes/reports/what_if.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

Span three_digits(const std::optional<double>& number) {
  return number ? Span::number(fmt::format("{:#.3g}", *number)) : "none";
}

std::string goodness_sentence(const std::optional<Goodness>& goodness) {
  if (!goodness) return "";
  return fmt::format(" The fit has {}{}.", to_string(*goodness),
                     goodness->is_poor() ? ": the model describes the data poorly" : "");
}

std::vector<Spans> failures_of(const ToyStudy& study) {
  constexpr std::size_t most = 10;
  std::vector<Spans> items;
  for (const Toy& toy : study.toys) {
    if (!toy.problems.empty() && items.size() < most)
      items.push_back({fmt::format("toy {}: {}", toy.index + 1, toy.problems.front().message)});
  }
  if (study.failed() > most) items.push_back({fmt::format("and {} more", study.failed() - most)});
  return items;
}

void add_pull_cells(const PullSummary& one, Spans& row) {
  const auto& [count, mean, width, mean_error, spread, coverage] = one;
  row.insert(
      row.end(),
      {three_digits(mean_error), three_digits(spread),
       Span::number(mean ? fmt::format("{:+.2f} +- {:.2f}", mean->value, mean->error) : ""),
       Span::number(width ? fmt::format("{:.2f} +- {:.2f}", width->value, width->error) : ""),
       Span::number(coverage ? fmt::format("{:.1f} %", 100 * *coverage) : ""), Span::count(count)});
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

// Adds the quantity's row to the CSV, and gives that of the table.
Spans add_quantity(Document& document, const Systematics& systematics, std::size_t index) {
  const Fitted& nominal = systematics.nominal[index];
  const auto plain = [&](const std::optional<double>& number, double error) {
    if (!number) return Span::number("none");
    if (index < systematics.units.size()) return Span::rounded(*number, error);
    return Span::number(Span::rounded(100 * *number, 100 * error).text + " %");
  };
  const double error = nominal.error.value_or(0);
  Spans cells{Span::with_math(nominal.name), plain(nominal.value, error),
              plain(nominal.error, error)};
  std::vector<CsvCell> exact{nominal.name, nominal.value, nominal.error};
  const auto add = [&](const std::optional<double>& shift) {
    const std::optional<double> size = size_of(shift, nominal, systematics.unit);
    cells.push_back(!size || systematics.unit == ShiftUnit::absolute
                        ? plain(size, nominal.error.value_or(size.value_or(0)))
                        : Span::fixed(*size, 2));
    exact.emplace_back(size);
  };
  for (const SystematicRow& row : systematics.rows) {
    add(row.shifts[index]);
    if (row.failures.empty()) continue;
    cells.back().text = "FAILED";
    exact.back() = "FAILED";
  }
  add(systematics.totals[index]);
  document.record(exact);
  return cells;
}

}  // namespace

Document report(const ToyStudy& study) {
  Document document = document_of(study.is_what_if);
  if (!study.toys.empty())
    document.paragraph(
        {fmt::format("{} toys, of which {} failed", study.toys.size(), study.failed())});
  document.list(failures_of(study));
  document.record({"quantity", "truth", "expected_error", "fitted_error", "spread", "mean",
                   "mean_error", "width", "width_error", "coverage", "toys"});
  std::vector<Spans> rows;
  for (std::size_t i = 0; i < study.summaries.size(); ++i) {
    const auto& [name, truth, expected] = study.truth.values[i];
    const PullSummary& one = study.summaries[i];
    rows.push_back({name, Span::significant(truth, 5), three_digits(expected)});
    if (!study.toys.empty()) add_pull_cells(one, rows.back());
    const Estimate mean = one.mean.value_or(Estimate{NAN, NAN});
    const Estimate width = one.width.value_or(Estimate{NAN, NAN});
    document.record({name, truth, expected, one.mean_error, one.spread, mean.value, mean.error,
                     width.value, width.error, one.coverage, std::to_string(one.count)});
  }
  document.table({"quantity", "truth", "expected error", "mean error", "spread", "pull mean",
                  "pull width", "coverage", "toys"},
                 rows);
  document.paragraph(
      {"The expected errors are those of Fisher's information, with no error of the Monte Carlo "
       "events.",
       study.toys.empty() ? ""
                          : " A pull is (fitted - true) / error, over the toys that give the "
                            "quantity an error. The "
                            "coverage is the share of all toys within one error of the truth, and "
                            "should be 68.3 %."});
  return document;
}

Document report(const Significances& significances) {
  Document document = document_of(significances.is_what_if);
  document.record({"component", "gain", "ndf", "p_value", "significance", "failure"});
  std::vector<Spans> rows;
  for (const Significance& one : significances.components) {
    const std::optional<Goodness>& fit = one.goodness;
    rows.push_back(
        {one.component, one.sigma ? Span::fixed(one.gain, 2) : "none", Span::count(one.ndf),
         // Beyond 37 standard deviations it underflows.
         one.p_value == 0.0 ? Span::number("< 1e-300") : three_digits(one.p_value),
         one.sigma ? fmt::format("{:.1f} sigma", *one.sigma) : "FAILED",
         fit ? fmt::format("{:.1f}/{}{}", fit->chi2, fit->ndf, fit->is_poor() ? ", POOR" : "")
             : ""});
    document.record({one.component, one.sigma ? one.gain : NAN, std::to_string(one.ndf),
                     one.p_value, one.sigma, one.failure});
  }
  document.table(
      {"component", "gain in ln L", "ndf", "p-value", "significance", "chi2/ndf with it"}, rows);
  return document;
}

Document report(const Limits& limits) {
  Document document = document_of(limits.is_what_if);
  document.record({"decay", "component", "level", "limit", "fraction"});
  for (const UpperLimit& one : limits.samples) {
    document.paragraph(
        {fmt::format("{}: the fit fraction of {} is below {:#.3g} % at {:g} % confidence.",
                     one.decay, one_line(limits.component), 100 * one.limit, 100 * limits.level)});
    document.paragraph({fmt::format("It is fitted as {:.3g} %.", 100 * one.fitted)});
    document.record({one.decay, limits.component, limits.level, one.limit, one.fitted});
  }
  document.paragraph(
      {"The profile likelihood is integrated over the fraction from zero, with a flat "
       "prior. No systematic error is included." +
       goodness_sentence(limits.goodness)});
  return document;
}

Document report(const Systematics& systematics) {
  constexpr std::array units{"in the unit of the value: GeV, radians or %", "in % of the value",
                             "in units of the statistical error"};
  const std::vector<std::string> heads = heads_of(systematics);
  Document document = document_of(systematics.is_what_if);
  document.paragraph({fmt::format("The largest shift under each variation, {}.{}",
                                  units.at(static_cast<std::size_t>(systematics.unit)),
                                  goodness_sentence(systematics.goodness))});
  document.record({heads.begin(), heads.end()});
  std::vector<Spans> rows(systematics.nominal.size());
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = add_quantity(document, systematics, i);
  document.table(transformed(heads, Span::with_math), rows);
  return document;
}

}  // namespace recharm
