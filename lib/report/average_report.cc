#include "lib/report/average_report.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "lib/io/text.h"
#include "lib/report/csv_output.h"
#include "lib/report/markdown.h"
#include "lib/report/numbers.h"
#include "lib/report/plot.h"
#include "lib/statistics/rounding.h"

namespace recharm {
namespace {

const Scale& scale_of(const Combination& combination) {
  return combination.items.front().number.scale;
}

std::string rounded_with_error(const Combination& combination, double value, double error) {
  return to_string(
      pdg_rounded(value, {{std::string(total_label), {error, error}}}, scale_of(combination)));
}

bool is_id(const Measurement& item) { return item.name != to_string(item.number); }

std::vector<Spans> results_of(const Combination& combination) {
  const Average& average = combination.average;
  const double mean = average.mean.value();
  const bool is_scaled = combination.final_error() > average.error;
  std::vector<Spans> rows{
      {is_scaled ? "average, scaled" : "average",
       Span::recomputed(rounded_with_error(combination, mean, combination.final_error()))}};
  if (is_scaled)
    rows.push_back(
        {"unscaled", Span::recomputed(rounded_with_error(combination, mean, average.error))});
  if (combination.errors.size() > 1) {
    rows.push_back({is_scaled ? "unscaled, by source" : "by source",
                    Span::recomputed(
                        to_string(pdg_rounded(mean, combination.errors, scale_of(combination))))});
  }
  rows.push_back(
      {"chi2 / ndf", Span::recomputed(fmt::format("{:.2f} / {}", average.chi2, average.ndf))});
  rows.push_back({"p-value", Span::recomputed(show(average.p_value, {}, 2))});
  rows.push_back(
      {combination.rules.applies_scale_factor ? "scale factor" : "scale factor, not applied",
       Span::recomputed(fmt::format("{:.2f}", average.scale_factor))});
  return rows;
}

std::vector<Spans> assumptions_of(const Combination& combination) {
  const CombinationRules& rules = combination.rules;
  std::vector<Spans> all{{"The errors of each item are added in quadrature."}};
  if (!rules.states_correlations()) {
    all.push_back({"No correlation was given, so the items are taken as uncorrelated."});
  }
  if (!rules.correlations.empty()) all.push_back({"The total errors are correlated as given."});
  for (const auto& [label, rho] : rules.correlation_by_label) {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < combination.items.size(); ++i) {
      if (std::ranges::count(combination.items[i].number.errors, label, &PrintedError::label) > 0)
        places.push_back(i + 1);
    }
    all.push_back(
        {fmt::format("The errors labelled {} are correlated by {:g} between the items {}.", label,
                     rho, fmt::join(places, ", "))});
  }
  if (!rules.correlation_by_label.empty())
    all.push_back({"Any other errors are taken as uncorrelated."});
  const auto has_two_sides = [](const Measurement& item) {
    return std::ranges::any_of(item.number.errors, &PrintedError::two_sided);
  };
  if (std::ranges::any_of(combination.items, has_two_sides)) {
    constexpr std::array methods{"the side that faces the average", "the mean of its sides",
                                 "its larger side"};
    const auto method = static_cast<std::size_t>(rules.asymmetry);
    all.push_back({fmt::format("An asymmetric error enters with {} (the method '{}').",
                               methods.at(method), asymmetry_names().at(method))});
  }
  if (std::ranges::any_of(combination.average.items,
                          [](const AveragedItem& item) { return item.weight < 0; })) {
    all.push_back({"A weight is negative, so the average depends strongly on the correlations."});
  }
  for (const std::string& overlap : combination.overlaps) all.push_back({overlap});
  return all;
}

}  // namespace

Document average_document(const Combination& combination) {
  std::vector<Spans> rows;
  for (std::size_t i = 0; i < combination.items.size(); ++i) {
    const Measurement& given = combination.items[i];
    const AveragedItem& item = combination.average.items[i];
    rows.push_back({fmt::format("{}", i + 1), Span::code(is_id(given) ? given.name : ""),
                    Span::number(to_string(given.number)),
                    Span::recomputed(show(item.error, given.number.scale, 3)),
                    Span::recomputed(fmt::format("{:.3f}", item.weight)),
                    Span::recomputed(fmt::format("{:+.2f}", item.pull))});
  }
  Document document;
  document.table({"item", "ID", "printed", "error used", "weight", "pull"}, std::move(rows));
  document.table({"result", "computed here"}, results_of(combination));
  document.list(assumptions_of(combination));
  return document;
}

void write_average_csv(std::ostream& out, const Combination& combination) {
  const Average& average = combination.average;
  const std::string unit = to_string(scale_of(combination).unit.dimension);
  write_csv_row(out, {"name", "printed", "unit", "value", "error", "weight", "pull", "scaled_error",
                      "chi2", "ndf", "p_value", "scale_factor"});
  for (std::size_t i = 0; i < combination.items.size(); ++i) {
    const AveragedItem& item = average.items[i];
    write_csv_row(out, {combination.items[i].name, to_string(combination.items[i].number), unit,
                        item.value, item.error, item.weight, item.pull, "", "", "", "", ""});
  }
  write_csv_row(out, {"average", "", unit, average.mean.value(), average.error, "", "",
                      combination.final_error(), average.chi2, 1.0 * average.ndf, average.p_value,
                      average.scale_factor});
}

void write_average_plot(const std::string& path, const Combination& combination) {
  const Average& average = combination.average;
  const double size = scale_of(combination).size();
  const double mean = average.mean.value() / size;
  const double error = combination.final_error() / size;
  Interval range{mean - error, mean + error};
  std::vector<std::string> names;
  std::string points;
  for (const Measurement& item : combination.items) {
    const Quantity quantity = item.number.quantity("");
    const Interval bar{(quantity.value() - quantity.error().minus) / size,
                       (quantity.value() + quantity.error().plus) / size};
    points +=
        fmt::format("{} {} {} {}\n", quantity.value() / size, names.size(), bar.low, bar.high);
    range = {std::min(range.low, bar.low), std::max(range.high, bar.high)};
    names.push_back(is_id(item) ? item.name : typeset(item.name));
  }
  const std::size_t last = names.size();
  names.emplace_back("average");

  const FigureFormat format = figure_format(path);
  const auto longest = static_cast<double>(std::ranges::max(names, {}, &std::string::size).size());
  Plot plot(format, gnuplot_terminal(format, 460 + 7 * longest,
                                     130 + 28 * static_cast<double>(names.size())));
  const double margin = 0.06 * (range.high - range.low);
  plot.set(fmt::format("set xrange [{:.15e}:{:.15e}]\nset tics front", range.low - margin,
                       range.high + margin));
  plot.set("set title " +
           plot.literal(typeset(fmt::format(
               "{}, χ²/ndf = {:.1f}/{}{}",
               rounded_with_error(combination, average.mean.value(), combination.final_error()),
               average.chi2, average.ndf,
               combination.final_error() > average.error
                   ? fmt::format(", scaled by {:.2f}", average.scale_factor)
                   : ""))));
  plot.set(
      fmt::format("set object rectangle from first {:.15e}, graph 0 to first {:.15e}, graph 1 "
                  "fillcolor rgb '#d6e8f4' fillstyle solid noborder behind",
                  mean - error, mean + error));
  plot.axes(axis_label("value and total error", scale_of(combination)), "");
  plot.name_rows(names);
  plot.plot("with xerrorbars pt 7 lc 'black'", "", points);
  plot.plot("with xerrorbars pt 4 lw 2 lc '#0072b2'", "",
            fmt::format("{} {} {} {}\n", mean, last, mean - error, mean + error));
  plot.end_frame();
  write_script(path, plot.script());
}

}  // namespace recharm
