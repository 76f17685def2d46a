#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/base/document/plot.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/rounding.h"
#include "lib/verdicts/commands/scan.h"
#include "lib/verdicts/reports/explanation.h"
#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

// The labels of the columns of its error.
std::vector<std::string> sides_of(const ScannedResult& result) {
  std::vector<std::string> sides;
  for (const std::optional<Quantity>& value : result.values) {
    if (value && value->error().is_asymmetric()) return {"total+", "total-"};
    if (value && value->error().larger() > 0) sides = {"total"};
  }
  return sides;
}

void add_panel(Plot& plot, const Scan& scan, const ScannedResult& result) {
  const Entry& input = scan.ledger->entry(scan.input.entry);
  const Entry& entry = *result.entry;
  const double x_size = input.number.scale.size();
  const double y_size = entry.number.scale.size();
  std::string curve;
  for (std::size_t i = 0; i < scan.steps.size(); ++i) {
    const std::optional<Quantity>& value = result.values[i];
    curve += !value ? "\n"
                    : fmt::format("{} {} {} {}\n", scan.steps[i] / x_size, value->value() / y_size,
                                  (value->value() - value->error().minus) / y_size,
                                  (value->value() + value->error().plus) / y_size);
  }
  plot.axes(axis_label(name_of(to_string(scan.input)), input.number.scale),
            axis_label("value", entry.number.scale));
  plot.set("set title " + plot.literal(name_of(entry.id)));
  if (!sides_of(result).empty())
    plot.plot("using 1:3:4 with filledcurves fillcolor rgb '#d6e8f4'", "its error", curve);
  plot.plot("using 1:2 with lines lw 2 lc '#0072b2'", "recomputed", curve);
  if (entry.kind == EntryKind::value) {
    const Quantity printed = entry.number.quantity("");
    plot.plot(
        "with yerrorbars pt 7 lc 'black'", "printed",
        fmt::format("{} {} {} {}\n", input.digits(scan.input.label).value / x_size,
                    printed.value() / y_size, (printed.value() - printed.error().minus) / y_size,
                    (printed.value() + printed.error().plus) / y_size));
  }
  plot.end_frame();
}

void add_steps(Document& document, const Scan& scan) {
  std::vector<CsvCell> heads{to_string(scan.input)};
  auto rows = transformed(scan.steps, [](double step) { return std::vector<CsvCell>{step}; });
  for (const ScannedResult& result : scan.results) {
    const std::vector<std::string> sides = sides_of(result);
    heads.emplace_back(result.entry->id);
    for (const std::string& side : sides)
      heads.emplace_back(to_string(Field{result.entry->id, side}));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Quantity value = result.values[i].value_or(NAN);
      rows[i].emplace_back(value.value());
      for (const std::string& side : sides) {
        rows[i].emplace_back(!result.values[i]  ? NAN
                             : side == "total-" ? value.error().minus
                                                : value.error().plus);
      }
    }
  }
  document.record(std::move(heads));
  for (std::vector<CsvCell>& row : rows) document.record(std::move(row));
}

}  // namespace

Document report(const Scan& scan) {
  const Entry& input = scan.ledger->entry(scan.input.entry);
  constexpr std::size_t results_in_a_table = 3;
  Document document;
  document.paragraph({"Results recomputed for other values of ", Span::code(to_string(scan.input)),
                      input.what.empty() ? "" : " (" + input.what + ")",
                      ", which is printed as ", Span::number(input.printed),
                      ". Each has its total error."});
  for (std::size_t first = 0; first < scan.results.size(); first += results_in_a_table) {
    Spans heads{Span::code(name_of(to_string(scan.input)))};
    std::vector<Spans> rows = transformed(scan.steps, [&](double step) {
      return Spans{Span::number(to_string(pdg_rounded(step, input.number.scale)))};
    });
    for (std::size_t k = first; k < std::min(first + results_in_a_table, scan.results.size());
         ++k) {
      const auto& [entry, values] = scan.results[k];
      heads.push_back(Span::code(name_of(entry->id)));
      for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::optional<Quantity>& value = values[i];
        rows[i].push_back(!value ? "none"
                                 : Span::recomputed(to_string(pdg_rounded(
                                       value->labelled(total_label), entry->number.scale))));
      }
    }
    document.table(std::move(heads), std::move(rows));
  }
  add_conventions(document, scan.conventions);
  add_steps(document, scan);
  return document;
}

void write_plot(const std::string& path, const Scan& scan) {
  std::vector<const ScannedResult*> shown;
  for (const ScannedResult& result : scan.results) {
    const bool has_values = std::ranges::any_of(result.values, &std::optional<Quantity>::has_value);
    if (has_values && shown.size() < most_scan_panels) shown.push_back(&result);
  }
  if (shown.empty())
    throw InputError({path}, "no result could be computed, so there is nothing to plot");
  const std::size_t columns = shown.size() == 1 ? 1 : shown.size() <= 4 ? 2 : 3;
  const std::size_t rows = (shown.size() + columns - 1) / columns;
  Plot plot(path, 60 + 420 * static_cast<double>(columns), 330 * static_cast<double>(rows));
  const auto [low, high] = std::ranges::minmax(scan.steps);
  const double margin = 0.03 * (high - low);
  const double size = scan.ledger->entry(scan.input.entry).number.scale.size();
  plot.set(
      fmt::format("set multiplot layout {},{}\nset xrange [{:.15e}:{:.15e}]\nset tics front\n"
                  "set key below horizontal height 1 samplen 2 font ',10'",
                  rows, columns, (low - margin) / size, (high + margin) / size));
  for (const ScannedResult* result : shown) add_panel(plot, scan, *result);
  plot.set("unset multiplot");
  plot.write();
}

}  // namespace recharm
