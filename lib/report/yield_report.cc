#include "lib/report/yield_report.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "lib/fit/vectors.h"
#include "lib/report/digits.h"
#include "lib/report/json_output.h"
#include "lib/report/layout.h"

namespace recharm {
namespace {

std::vector<std::string> row_of(const std::string& name, double value, std::optional<double> error,
                                const std::string& otherwise) {
  if (!error) return {name, fmt::format("{:.7g}", value), otherwise};
  return {name, to_digits_of(*error, value), to_digits_of(*error, *error)};
}

Json ranges_of(const tagging::Cell& cell, const tagging::Axes& axes) {
  Json ranges;
  for (std::size_t a = 0; a < axes.size(); ++a) {
    if (axes[a].is_present()) ranges[axes[a].column] = {cell[a].low, cell[a].high};
  }
  return ranges;
}

}  // namespace

void write_yields(std::ostream& out, const YieldReport& report) {
  const tagging::Sample& sample = report.sample;
  const tagging::YieldFit& fit = report.fit;
  const std::string manner = report.fitted_bins
                                 ? fmt::format("Fit in {} bins{}", *report.fitted_bins,
                                               sample.axes[1].is_present() ? " on each axis" : "")
                                 : "Unbinned fit";
  write_paragraph(
      out, "",
      fmt::format("{} of {} events with {}; {} more lie outside.", manner, sample.entries.size(),
                  describe(whole(sample.axes), sample.axes), sample.outside));
  Table parameters({"parameter", "value", "error"});
  for (std::size_t i = 0; i < fit.unknowns.size(); ++i) {
    parameters.add(row_of(fit.unknowns[i].name, fit.minimum.point[i], fit.minimum.error(i),
                          fit.unknowns[i].fixed ? "fixed" : "none"));
  }
  out << '\n';
  parameters.write(out);
  if (report.window) {
    Table yields({describe(*report.window, sample.axes), "events", "error"});
    for (std::size_t k = 0; k < report.window_yields.size(); ++k) {
      const auto& [value, error] = report.window_yields[k];
      yields.add(row_of(fit.unknowns[k].name, value, error, fit.is_sound() ? "fixed" : "none"));
    }
    out << '\n';
    yields.write(out);
  }
  out << fmt::format("\n-ln L = {:.3f}", fit.minimum.value);
  if (const tagging::Goodness& goodness = report.goodness; goodness.p_value) {
    out << fmt::format(", chi2/ndf = {:.1f}/{}, p = {:.2g}", goodness.chi2, goodness.ndf,
                       *goodness.p_value);
  }
  out << '\n';
  for (const Problem& problem : fit.minimum.problems)
    write_paragraph(out, "FAILED: ", problem.message);
}

void write_json(std::ostream& out, const YieldReport& report) {
  const tagging::Sample& sample = report.sample;
  const tagging::YieldFit& fit = report.fit;
  Json json;
  json["converged"] = fit.is_sound();
  json["nll"] = fit.minimum.value;
  for (std::size_t i = 0; i < fit.unknowns.size(); ++i) {
    json["parameters"][fit.unknowns[i].name] = {{"value", fit.minimum.point[i]},
                                                {"error", or_null(fit.minimum.error(i))},
                                                {"fixed", fit.unknowns[i].fixed}};
  }
  json["problems"] = problems_json(fit.minimum.problems, fit.unknowns);
  json["covariance"] = covariance_json(fit.minimum, fit.unknowns);
  json["chi2"] = report.goodness.chi2;
  json["ndf"] = report.goodness.ndf;
  json["p_value"] = or_null(report.goodness.p_value);
  json["ranges"] = ranges_of(whole(sample.axes), sample.axes);
  json["bins"] = or_null(report.fitted_bins);
  json["events"] = sample.entries.size();
  json["outside"] = sample.outside;
  json["sum_of_weights"] = sample.total().sum;
  Json& window = json["window"];
  if (report.window) window["ranges"] = ranges_of(*report.window, sample.axes);
  for (std::size_t k = 0; k < report.window_yields.size(); ++k) {
    const auto& [value, error] = report.window_yields[k];
    window["yields"][fit.unknowns[k].name] = value_and_error(value, error);
  }
  print_json(out, json);
}

std::vector<std::string> warnings_of(const YieldReport& report) {
  std::vector<std::string> warnings;
  warnings.reserve(report.fit.minimum.problems.size());
  for (const Problem& problem : report.fit.minimum.problems) warnings.push_back(problem.message);
  if (const std::optional<tagging::Cell>& bin = report.goodness.negative_bin) {
    warnings.push_back("the fit expects a negative number of events with " +
                       describe(*bin, report.sample.axes) + ", which biases the yields");
  }
  if (const std::optional<tagging::Cell>& end = report.goodness.empty_end) {
    warnings.push_back("no event has " + describe(*end, report.sample.axes) +
                       ", where the fit expects many; if the sample was cut, narrow the range");
  }
  const std::optional<double> error = report.fit.minimum.error(0);
  if (report.fit.is_sound() && error && report.fit.minimum.point[0] < 3 * *error) {
    warnings.emplace_back(
        "the signal is within three errors of zero; a free peak may have settled on a fluctuation");
  }
  if (report.sample.is_weighted) {
    warnings.push_back(report.sample.file +
                       ": each row is one event with its weight, and the errors follow from the "
                       "squares of the weights");
  }
  return warnings;
}

Figure yield_figure(const tagging::YieldFit& fit,
                    const std::vector<tagging::Projection>& projections) {
  Figure figure{fit.is_sound() ? "" : "This fit failed"};
  for (const auto& [axis, data, pulls, curves] : projections) {
    Panel panel{axis.column, axis.range, data, {"Fit", Vector(curves.at(0).size())}};
    panel.pulls = pulls;
    for (std::size_t k = 0; k < curves.size(); ++k) {
      panel.total.values = fitting::add(panel.total.values, 1, curves[k]);
      (k == 0 ? panel.components : panel.backgrounds).push_back({fit.unknowns[k].name, curves[k]});
    }
    figure.panels.push_back(std::move(panel));
  }
  return figure;
}

}  // namespace recharm
