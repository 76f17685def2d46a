#include "lib/yields/reports/yield_report.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/core.h>

#include "lib/base/document/digits.h"
#include "lib/base/document/json_output.h"
#include "lib/base/document/layout.h"
#include "lib/base/minimise/vectors.h"

namespace recharm {
namespace {

// A parameter, or a yield in the window.
struct YieldNumber {
  double value = 0;
  std::optional<double> error;
  std::optional<double> of_templates;  // Its part of the error, if the fit has any.

  bool has_parts() const { return error && of_templates; }
  double of_data() const {
    return std::sqrt(
        std::max(0.0, std::pow(error.value_or(0), 2) - std::pow(of_templates.value_or(0), 2)));
  }
};

YieldNumber parameter_of(const tagging::YieldFit& fit, std::size_t i) {
  YieldNumber number{fit.minimum.point[i], fit.error(i)};
  if (fit.templates) number.of_templates = fitting::norm(fit.templates->responses[i]);
  return number;
}

YieldNumber window_yield_of(const YieldReport& report, std::size_t k) {
  const tagging::WindowYield& yield = report.window_yields[k];
  return {yield.value, yield.error,
          report.fit.templates ? std::optional(yield.template_error) : std::nullopt};
}

std::vector<std::string> row_of(const std::string& name, const YieldNumber& number,
                                const std::string& otherwise) {
  if (!number.error) return {name, fmt::format("{:.7g}", number.value), otherwise};
  const auto digits = [error = *number.error](double x) { return to_digits_of(error, x); };
  return {name, digits(number.value), digits(*number.error),
          number.of_templates ? digits(number.of_data()) : "",
          number.of_templates ? digits(*number.of_templates) : ""};
}

Json yield_json(const YieldNumber& number) {
  Json json = value_and_error(number.value, number.error);
  Json& parts = json["errors"];
  if (number.has_parts())
    parts = {{"data", number.of_data()}, {"mc", or_null(number.of_templates)}};
  return json;
}

void write_yield_table(std::ostream& out, const tagging::YieldFit& fit) {
  Table table(
      {"parameter", "value", "error", "of the data", "of the templates", "profile interval"});
  for (std::size_t i = 0; i < fit.unknowns.size(); ++i) {
    const YieldNumber number = parameter_of(fit, i);
    std::vector<std::string> row = row_of(fit.unknowns[i].name, number,
                                          std::ranges::count(fit.held, i) > 0 ? "held"
                                          : fit.unknowns[i].fixed             ? "fixed"
                                                                              : "none");
    if (const auto profile = fit.profiles.find(i); profile != fit.profiles.end() && number.error) {
      const auto end = [&](const std::optional<double>& x, const char* open) {
        return x ? to_digits_of(*number.error, *x) : open;
      };
      row.push_back(end(profile->second.low, "its floor") + " to " +
                    end(profile->second.high, "open"));
    }
    table.add(std::move(row));
  }
  table.write(out);
}

// What bears on the numbers, though the fit has not failed for it.
std::vector<std::string> doubts_of(const YieldReport& report) {
  const tagging::YieldFit& fit = report.fit;
  std::vector<std::string> doubts;
  if (const tagging::Goodness& goodness = report.goodness; goodness.is_poor()) {
    doubts.push_back(
        fmt::format("the fit describes the data poorly (chi2/ndf = {:.1f}/{}), so the yields may "
                    "be off by more "
                    "than their errors; look at --plot, and try other shapes",
                    goodness.chi2, goodness.ndf));
  }
  if (const std::optional<double> excess = fit.given_start_above) {
    doubts.push_back(fmt::format(
        "the given start was not the best: {}. This is the best of {} starts; --bound keeps a "
        "parameter near its start",
        std::isfinite(*excess) ? fmt::format("it ends {:.2f} higher in -ln L", *excess)
                               : "it leads to no valid fit",
        fit.starts));
  }
  for (const std::size_t k : fit.on_floor) {
    doubts.push_back(fmt::format(
        "{} is as low as a positive density allows, and its error is the upper side of its profile "
        "interval",
        fit.unknowns[k].name));
  }
  for (const std::size_t i : fit.edges) {
    doubts.push_back(fit.unknowns[i].name +
                     " gets no error, as the likelihood of single events is not smooth in it; give "
                     "--bins for one");
  }
  if (fit.template_bias() > 0.75) {
    doubts.push_back(
        fmt::format("the templates have so few events in a bin that a yield needed a correction of "
                    "{:.1f} errors, "
                    "which may not be enough; simulate more, or lower --template-bins",
                    fit.template_bias()));
  }
  return doubts;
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
  const std::string manner = fit.bins
                                 ? fmt::format("Fit in {} bins{}", *fit.bins,
                                               sample.axes[1].is_present() ? " on each axis" : "")
                                 : "Unbinned fit";
  write_paragraph(
      out, "",
      fmt::format("{} of {} events with {}; {} more lie outside.", manner, sample.entries.size(),
                  describe(whole(sample.axes), sample.axes), sample.outside));
  if (report.fewer_template_bins) {
    write_paragraph(
        out, "",
        fmt::format("The templates have {} bins{}, as they have too few events for more.",
                    *report.fewer_template_bins,
                    sample.axes[1].is_present() ? " on each axis" : ""));
  }
  out << '\n';
  write_yield_table(out, fit);
  if (report.window) {
    Table yields({describe(*report.window, sample.axes), "events", "error", "of the data",
                  "of the templates"});
    for (std::size_t k = 0; k < report.window_yields.size(); ++k) {
      yields.add(row_of(fit.unknowns[k].name, window_yield_of(report, k),
                        fit.is_sound() ? "fixed" : "none"));
    }
    out << '\n';
    yields.write(out);
  }
  out << fmt::format("\n-ln L = {:.3f}", fit.minimum.value);
  if (const tagging::Goodness& goodness = report.goodness; goodness.p_value) {
    out << fmt::format(", chi2/ndf = {:.1f}/{}, p = {:.2g}{}", goodness.chi2, goodness.ndf,
                       *goodness.p_value, goodness.is_poor() ? ": a poor fit" : "");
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
    Json& own = json["parameters"][fit.unknowns[i].name] = yield_json(parameter_of(fit, i));
    own["fixed"] = fit.unknowns[i].fixed;
    own["correction"] = fit.templates ? Json(fit.templates->corrections[i]) : Json();
    const auto profile = fit.profiles.find(i);
    own["profile"] =
        profile == fit.profiles.end()
            ? Json()
            : Json::array({or_null(profile->second.low), or_null(profile->second.high)});
  }
  json["starts"] = fit.starts;
  json["given_start_above"] = or_null(fit.given_start_above);
  json["warnings"] = warnings_of(report);
  json["problems"] = problems_json(fit.minimum.problems, fit.unknowns);
  std::vector<std::string> names(fit.unknowns.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (fit.error(i)) names[i] = fit.unknowns[i].name;
  }
  json["covariance"] = covariance_json(names, fit.minimum.covariance);
  json["chi2"] = report.goodness.chi2;
  json["ndf"] = report.goodness.ndf;
  json["p_value"] = or_null(report.goodness.p_value);
  json["ranges"] = ranges_of(whole(sample.axes), sample.axes);
  json["bins"] = or_null(fit.bins);
  json["fewer_template_bins"] = or_null(report.fewer_template_bins);
  json["events"] = sample.entries.size();
  json["outside"] = sample.outside;
  json["sum_of_weights"] = sample.total().sum;
  Json& window = json["window"];
  if (report.window) window["ranges"] = ranges_of(*report.window, sample.axes);
  for (std::size_t k = 0; k < report.window_yields.size(); ++k)
    window["yields"][fit.unknowns[k].name] = yield_json(window_yield_of(report, k));
  print_json(out, json);
}

std::vector<std::string> warnings_of(const YieldReport& report) {
  std::vector<std::string> warnings;
  warnings.reserve(report.fit.minimum.problems.size());
  for (const Problem& problem : report.fit.minimum.problems) warnings.push_back(problem.message);
  std::ranges::move(doubts_of(report), std::back_inserter(warnings));
  if (const std::optional<tagging::Cell>& bin = report.goodness.negative_bin;
      bin && report.fit.is_sound()) {
    warnings.push_back("the fit expects a negative number of events with " +
                       describe(*bin, report.sample.axes) + ", though less than one in all");
  }
  if (const std::optional<tagging::Cell>& end = report.goodness.empty_end) {
    warnings.push_back("no event has " + describe(*end, report.sample.axes) +
                       ", where the fit expects many; if the sample was cut, narrow the range");
  }
  const std::optional<double> error = report.fit.minimum.error(0);
  if (report.fit.is_sound() && error && std::abs(report.fit.minimum.point[0]) < 3 * *error) {
    const auto moves_peak = [](const Unknown& one) {
      return !one.fixed && one.name.starts_with("mean");
    };
    warnings.push_back(std::string("the signal is within three errors of zero") +
                       (std::ranges::any_of(report.fit.unknowns, moves_peak)
                            ? "; a free peak may have settled on a fluctuation"
                            : ""));
  }
  for (const auto& [k, interval] : report.fit.profiles) {
    // Where few events are left, the error is too small to say how far zero is.
    const double deficit = -report.fit.minimum.point[k];
    if (deficit > 3 * report.fit.error(k).value_or(HUGE_VAL) &&
        deficit > 9 * report.sample.total().typical()) {
      warnings.push_back(report.fit.unknowns[k].name +
                         " is three errors below zero, so another shape is probably wrong");
    }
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
