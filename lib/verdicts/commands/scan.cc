#include "lib/verdicts/commands/scan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/base/document/plot.h"
#include "lib/base/io/text.h"
#include "lib/base/numbers/rounding.h"
#include "lib/verdicts/ledger/consequences.h"
#include "lib/verdicts/reports/explanation.h"
#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

Interval scanned_range(const std::string& text, Scan& scan) {
  const Entry& input = scan.ledger->entry(scan.input.entry);
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos)
    throw InputError(fmt::format("expected LOW:HIGH, not '{}'", text));
  const std::string last = text.substr(colon + 1);
  const PrintedNumber low =
      parse_printed_number(text.substr(0, colon), {{0, parse_printed_number(last).scale.unit}});
  const Interval range{input.replacement(low),
                       input.replacement(parse_printed_number(last, {{0, low.scale.unit}}))};
  if (range.low >= range.high) throw InputError("a range goes from low to high");
  const bool is_of_error = !scan.input.label.empty();
  if (is_of_error && range.low < 0) throw InputError("an error cannot be negative");

  const Unit& unit = input.number.scale.unit;
  const double printed = input.digits(scan.input.label).value;
  const auto distance = [&](double value) {
    return std::abs(
        std::log(std::abs(value) / std::max(std::abs(range.low), std::abs(range.high))));
  };
  if (low.scale.unit.symbol.empty() && !is_of_error && distance(printed) > std::numbers::ln10 &&
      distance(printed / Scale{0, unit}.size()) < distance(printed)) {
    scan.warnings.push_back(
        fmt::format("{0} is {1}, and {2} is printed as {3}; for that unit write '{0} {4}'", text,
                    in_words(unit.dimension), input.id, input.printed, unit.symbol));
  }
  return range;
}

void choose_results(Scan& scan, const Consequences& consequences) {
  const Ledger& ledger = *scan.ledger;
  Evaluation nominal(ledger);
  for (const Entry* entry : select(ledger, scan.names).entries) {
    const Definition* definition = ledger.definition({entry->id, ""});
    if (definition == nullptr || definition->basis == Basis::closure ||
        entry->id == scan.input.entry || !consequences.reaches(nominal.whole(*entry).trace)) {
      if (std::ranges::count(scan.names, entry->id) > 0)
        scan.warnings.push_back(fmt::format("{} does not depend on {}, and is left out", entry->id,
                                            to_string(scan.input)));
      continue;
    }
    scan.results.push_back({entry});
    for (const Convention& convention : ledger.file_of(*entry).conventions) {
      if (convention.entries.contains(entry->id) &&
          std::ranges::count(scan.conventions, &convention) == 0) {
        scan.conventions.push_back(&convention);
      }
    }
  }
  if (!scan.results.empty()) return;
  throw InputError(fmt::format("no result in {} depends on the printed {}{}",
                               join(scan.names, ", "), to_string(scan.input),
                               scan.faults.empty() ? "" : "; " + to_string(scan.faults.front())));
}

std::optional<Quantity> result_in(const Ledger& ledger, const Entry& entry,
                                  std::set<std::string>& failures) {
  try {
    Quantity result = Evaluation(ledger).whole(entry).quantity;
    if (std::isfinite(result.value())) return result;
    failures.insert(entry.id + " is not finite");
  } catch (const std::runtime_error& error) {
    failures.insert(error.what());
  }
  return {};
}

// The labels of the columns of its error.
std::vector<std::string> sides_of(const ScannedResult& result) {
  std::vector<std::string> sides;
  for (const std::optional<Quantity>& value : result.values) {
    if (value && value->error().is_asymmetric()) return {"total+", "total-"};
    if (value && value->error().larger() > 0) sides = {"total"};
  }
  return sides;
}

ScanPanel panel_of(const Scan& scan, const ScannedResult& result) {
  const Entry& input = scan.ledger->entry(scan.input.entry);
  const Entry& entry = *result.entry;
  const double x_size = input.number.scale.size();
  const double y_size = entry.number.scale.size();
  ScanPanel panel{.title = name_of(entry.id),
                  .x_axis = axis_label(name_of(to_string(scan.input)), input.number.scale),
                  .y_axis = axis_label("value", entry.number.scale),
                  .steps = transformed(scan.steps, [&](double step) { return step / x_size; }),
                  .has_errors = !sides_of(result).empty(),
                  .printed_at = input.digits(scan.input.label).value / x_size};
  for (const std::optional<Quantity>& value : result.values)
    panel.values.push_back(value ? std::optional(bar_of(*value, y_size)) : std::nullopt);
  if (entry.kind == EntryKind::value) panel.printed = bar_of(entry.number.quantity(""), y_size);
  return panel;
}

void add_panel(Plot& plot, const ScanPanel& panel) {
  const auto row = [](double x, const std::optional<Bar>& bar) {
    return bar ? fmt::format("{} {} {} {}\n", x, bar->value, bar->range.low, bar->range.high)
               : "\n";
  };
  std::string curve;
  for (std::size_t i = 0; i < panel.steps.size(); ++i)
    curve += row(panel.steps[i], panel.values[i]);
  plot.axes(panel.x_axis, panel.y_axis);
  plot.set("set title " + plot.literal(panel.title));
  if (panel.has_errors)
    plot.plot("using 1:3:4 with filledcurves fillcolor rgb '#d6e8f4'", "its error", curve);
  plot.plot("using 1:2 with lines lw 2 lc '#0072b2'", "recomputed", curve);
  if (panel.printed)
    plot.plot("with yerrorbars pt 7 lc 'black'", "printed", row(panel.printed_at, panel.printed));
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

Scan scan(const Ledger& papers, const ScanOptions& options) {
  if (options.steps < 2) throw InputError(option("steps") + " must be at least 2");
  Scan result{{papers, options.selection}};
  result.input = parse_field(result.qualified(options.input));
  input_range(*result.ledger, result.input);  // Refuses what is no input.
  const Interval range = scanned_range(options.range, result);
  if (result.names.empty()) result.names = {paper_of(result.input.entry)};
  const Consequences consequences(*result.ledger, {result.input});
  choose_results(result, consequences);

  Ledger moved = *result.ledger;
  for (std::size_t step = 0; step < options.steps; ++step) {
    const double share = static_cast<double>(step) / static_cast<double>(options.steps - 1);
    moved.reprint(result.input, result.steps.emplace_back(std::lerp(range.low, range.high, share)));
    consequences.pass_on(moved);
    for (ScannedResult& scanned : result.results)
      scanned.values.push_back(result_in(moved, *scanned.entry, result.failures));
    if (options.progress) options.progress("steps", step + 1, options.steps);
  }
  for (const std::string& failure : result.failures)
    result.warnings.push_back("a step has no value: " + failure);
  return result;
}

Document report(const Scan& scan) {
  const Entry& input = scan.ledger->entry(scan.input.entry);
  constexpr std::size_t results_in_a_table = 3;
  Document document;
  document.paragraph({"Results recomputed for other values of ", Span::code(to_string(scan.input)),
                      input.what.empty() ? "" : " (" + input.what + ")", ", which is printed as ",
                      Span::number(input.printed), ". Each has its total error."});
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
  add_list(document, "Conventions", transformed(scan.conventions, &Convention::statement));
  add_steps(document, scan);
  return document;
}

std::vector<ScanPanel> scan_figure(const Scan& scan) {
  std::vector<ScanPanel> panels;
  for (const ScannedResult& result : scan.results) {
    const bool has_values = std::ranges::any_of(result.values, &std::optional<Quantity>::has_value);
    if (has_values && panels.size() < most_scan_panels) panels.push_back(panel_of(scan, result));
  }
  if (panels.empty()) throw InputError("no result could be computed, so there is nothing to plot");
  return panels;
}

void write_plot(const std::string& path, const Scan& scan) {
  const std::vector<ScanPanel> shown = at({path}, [&] { return scan_figure(scan); });
  const std::size_t columns = shown.size() == 1 ? 1 : shown.size() <= 4 ? 2 : 3;
  const std::size_t rows = (shown.size() + columns - 1) / columns;
  Plot plot(path, 60 + 420 * static_cast<double>(columns), 330 * static_cast<double>(rows));
  const auto [low, high] = std::ranges::minmax(shown.front().steps);
  const double margin = 0.03 * (high - low);
  plot.set(
      fmt::format("set multiplot layout {},{}\nset xrange [{:.15e}:{:.15e}]\nset tics front\n"
                  "set key below horizontal height 1 samplen 2 font ',10'",
                  rows, columns, low - margin, high + margin));
  for (const ScanPanel& panel : shown) add_panel(plot, panel);
  plot.set("unset multiplot");
  plot.write();
}

}  // namespace recharm
