#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/core.h>

#include "cli/base/commands.h"
#include "cli/base/event_options.h"
#include "cli/base/outputs.h"
#include "lib/base/columns/csv_cell.h"
#include "lib/base/io/text.h"
#include "lib/yields/reports/yield_report.h"
#include "lib/yields/shapes/mixture_reader.h"

namespace recharm::cli {
namespace {

constexpr std::size_t usual_bins = 50;

struct YieldArguments {
  std::string file;
  std::vector<std::string> columns;
  tagging::TableReading reading;
  std::map<std::string, std::string> template_weights;
  std::vector<Interval> ranges;
  std::vector<Interval> windows;
  std::string signal;
  std::vector<std::string> backgrounds;
  tagging::YieldOptions fit;
  std::optional<std::size_t> template_bins;
  std::optional<std::size_t> plot_bins;
  std::optional<std::string> plot;
};

// With no unit, since that of the user's column is not known.
double cell_number(const std::string& text) {
  const CellNumber number = read_cell(trim(text));
  if (number.form == CellNumber::Form::plain) return number.value;
  if (number.form == CellNumber::Form::decimal_comma) return number.value;
  throw InputError(
      fmt::format("expected a number such as 1.85, with no unit, not '{}'", excerpt(text)));
}

// An end that is left out is infinite.
Interval open_range(const std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos)
    throw InputError(fmt::format("expected LOW:HIGH, not '{}'", text));
  const auto end = [](const std::string& digits, double open) {
    return trim(digits).empty() ? open : cell_number(digits);
  };
  const Interval range{end(text.substr(0, colon), -HUGE_VAL),
                       end(text.substr(colon + 1), HUGE_VAL)};
  if (range.low < range.high) return range;
  throw InputError(fmt::format("the lower end of '{}' is not below the upper", text));
}

Interval closed_range(const std::string& text) {
  const Interval range = open_range(text);
  if (std::isfinite(range.high - range.low)) return range;
  throw InputError(fmt::format("'{}' needs two finite ends", text));
}

template <typename Value>
void by_name(Options& options, const Option& option, std::map<std::string, Value>& values,
             Value (*read)(const std::string&)) {
  options.read_each(option, [&values, read, form = option.value](const std::string& text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos)
      throw InputError(fmt::format("expected {}, not '{}'", form, text));
    const std::string name(trim(text.substr(0, sign)));
    if (!values.emplace(name, read(text.substr(sign + 1))).second) {
      throw InputError(name + " is given twice");
    }
  });
}

void add_weight(const std::string& text, YieldArguments& own) {
  const std::size_t mark = text.rfind('@');
  const std::string scope = mark == std::string::npos ? "data" : text.substr(mark + 1);
  std::string& weight = scope == "data" ? own.reading.weight : own.template_weights[scope];
  if (!weight.empty()) throw InputError("it is given twice for @" + one_line(scope));
  weight = weight_choice(text.substr(0, mark));
}

// One range serves both columns.
tagging::Cell cell_of(const std::vector<Interval>& ranges, const YieldArguments& own,
                      const char* option) {
  if (ranges.size() > own.columns.size())
    throw InputError({option}, "given more often than --column");
  return {ranges.front(), own.columns.size() == 2 ? ranges.back() : tagging::Axis{}.range};
}

tagging::Axes axes_of(const YieldArguments& own) {
  const std::vector<std::string>& columns = own.columns;
  if (columns.size() > 2) throw InputError({"--column"}, "a fit has one variable or two");
  if (std::ranges::count(columns, "", folded_name) > 0)
    throw InputError({"--column"}, "the name is empty");
  if (std::ranges::count(columns, folded_name(columns.front()), folded_name) > 1) {
    throw InputError({"--column"}, columns.front() + " is given twice");
  }
  const tagging::Cell ranges = cell_of(own.ranges, own, "--range");
  return {tagging::Axis{columns.front(), ranges[0]},
          tagging::Axis{columns.size() == 2 ? columns.back() : "", ranges[1]}};
}

std::optional<tagging::Cell> window_of(const YieldArguments& own, const tagging::Axes& axes) {
  if (own.windows.empty()) return std::nullopt;
  const tagging::Cell window = cell_of(own.windows, own, "--window");
  for (std::size_t a = 0; a < axes.size(); ++a) {
    if (axes[a].range.contains(window[a].low) && axes[a].range.contains(window[a].high)) continue;
    throw InputError({"--window"}, "it reaches beyond the range of " + axes[a].column);
  }
  return window;
}

tagging::Mixture mixture_of(const YieldArguments& own, const tagging::Axes& axes,
                            std::size_t template_bins) {
  tagging::MixtureReader reader(axes, template_bins, own.template_weights);
  at({"--signal"}, [&] { reader.add_signal(own.signal); });
  for (const std::string& background : own.backgrounds) {
    at({"--background"}, [&] { reader.add_background(background); });
  }
  if (own.plot) check_output(*own.plot, reader.files());
  return std::move(reader).finish();
}

tagging::FittedMixture fitted_mixture(const YieldArguments& own, const tagging::Sample& sample) {
  const auto build = [&](std::size_t bins) { return mixture_of(own, sample.axes, bins); };
  const std::optional<std::size_t> bins = own.template_bins ? own.template_bins : own.fit.bins;
  if (!bins) return fit_with_enough_events(build, usual_bins, sample, own.fit);
  tagging::FittedMixture fitted{build(*bins), {}, *bins};
  fitted.fit = fit_yields(fitted.mixture, sample, own.fit);
  return fitted;
}

int run_yield(const Ledger& /*ledger*/, const Request& request, const YieldArguments& own,
              std::ostream& out) {
  const tagging::Axes axes = axes_of(own);
  if (own.plot) check_plot(*own.plot, {own.file});
  YieldReport report{.window = window_of(own, axes)};
  report.sample = read_sample(own.file, axes, own.reading);
  auto [mixture, fit, template_bins] = fitted_mixture(own, report.sample);
  report.fit = std::move(fit);
  if (!own.template_bins && !own.fit.bins && template_bins < usual_bins)
    report.fewer_template_bins = template_bins;
  const std::size_t bins = own.plot_bins.value_or(
      own.fit.bins.value_or(report.fewer_template_bins.value_or(usual_bins)));
  report.goodness = goodness_of(mixture, report.sample, report.fit, bins);
  std::ranges::move(misfits_of(mixture, report.sample, report.fit, report.goodness),
                    std::back_inserter(report.fit.minimum.problems));
  if (report.window) report.window_yields = yields_in(mixture, report.fit, *report.window);
  if (own.plot) {
    std::vector<tagging::Projection> projections(own.columns.size());
    for (std::size_t a = 0; a < projections.size(); ++a) {
      projections[a] = project(mixture, report.sample, report.fit, a, bins);
    }
    try_output(request, [&] { write_figure(*own.plot, yield_figure(report.fit, projections)); });
  }

  // Only now, so that a refusal stays one line.
  std::ranges::for_each(warnings_of(report), request.warn);
  show(out, request, write_yields, report);
  return report.fit.is_sound() ? exit_done : exit_failed;
}

}  // namespace

Command yield_command(Options& options) {
  auto& own = options.own<YieldArguments>();
  options.text(
      {.names = "FILE", .help = "A table of events, or - for standard input", .required = true},
      own.file);
  options.texts({"--column", "The variable; twice for a fit of two", "NAME", true}, own.columns);
  options.read_each(
      {"--range", "In the unit of the column; once, or for each column", "LOW:HIGH", true},
      [&own](const std::string& text) { own.ranges.push_back(closed_range(text)); });
  options.text({"--signal",
                "gaussian, double-gaussian, exponential, argus, polynomial:DEGREE, template:FILE, "
                "smeared:FILE or double-smeared:FILE. A,B is a product for two columns",
                "SHAPE", true},
               own.signal);
  options.texts(
      {"--background", "The same, or the name of an earlier component. It may be repeated",
       "[NAME=]SHAPE"},
      own.backgrounds);
  options.whole({"--bins", "Fit this many bins on each axis, and not the events"}, {1, 1000},
                own.fit.bins);
  by_name(options, {"--fix", "Hold a yield or another parameter", "NAME=VALUE"}, own.fit.fixed,
          cell_number);
  by_name(options, {"--free", "Free a parameter, and start it here", "NAME=START"}, own.fit.starts,
          cell_number);
  by_name(
      options,
      {"--bound", "Free a parameter within new bounds. An end may be left out", "NAME=LOW:HIGH"},
      own.fit.limits, open_range);
  options.whole({"--starts", "How many starts are tried. 1 is the given one alone"}, {1, 1000},
                own.fit.start_count);
  options.read_each({"--window", "Also give the yields in this part of the range", "LOW:HIGH"},
                    [&own](const std::string& text) { own.windows.push_back(closed_range(text)); });
  options.whole(
      {"--template-bins",
       "Bins on each axis of a template that is not smeared; by default --bins, or else up to 50"},
      {1, 1000}, own.template_bins);
  options.text(plot_option("the fit"), own.plot);
  options.whole({"--plot-bins", "Bins of the plot and of chi2; by default --bins, or else 50"},
                {1, 1000}, own.plot_bins);
  options.threads();
  declare_renames(options, own.reading.renames);
  options.read_each({"--weight",
                     "The column that weights the data, or none. By default it is 'weight'. End it "
                     "in @mc for the templates, or in @NAME for those of one component",
                     "COLUMN"},
                    [&own](const std::string& text) { add_weight(text, own); });
  return with_own(own, run_yield);
}

}  // namespace recharm::cli
