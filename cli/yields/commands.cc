// The subcommands on masses and counts.
#include "cli/base/commands.h"

#include "cli/base/event_options.h"
#include "recharm/yield.h"

namespace recharm::cli {
namespace {

int run_yield(const Request& request, YieldOptions options, const std::optional<std::string>& plot,
              std::ostream& out) {
  options.plot = plot.has_value();
  if (plot) check_plot(*plot, {options.data.path()});
  YieldResult result = fit_yields(options);
  if (plot) {
    check_output(*plot, {result.template_files.begin(), result.template_files.end()});
    try_output(request, [&] { write_figure(*plot, result.figure); });
  }
  // The JSON repeats them.
  for (std::string& warning : result.warnings) warning = request.with_flags(warning);
  print(out, request, result);
  return result.fit.is_sound() ? exit_done : exit_failed;
}

}  // namespace

Command yield_command(Options& options) {
  auto& own = options.own<YieldOptions>();
  auto& plot = options.own<std::optional<std::string>>();
  options.read(
      {.names = "FILE", .help = "A table of events, or - for standard input", .required = true},
      [&own](const std::string& path) { own.data = path; });
  options.texts({"--column", "The variable; twice for a fit of two", "NAME", true}, own.column);
  options.read_each(
      {"--range", "In the unit of the column; once, or for each column", "LOW:HIGH", true},
      [&own](const std::string& text) { own.range.push_back(rule_range(text)); });
  options.text({"--signal",
                "gaussian, double-gaussian, exponential, argus, polynomial:DEGREE, template:FILE, "
                "smeared:FILE or double-smeared:FILE. A,B is a product for two columns",
                "SHAPE", true},
               own.signal);
  options.texts(
      {"--background", "The same, or the name of an earlier component. It may be repeated",
       "[NAME=]SHAPE"},
      own.background);
  options.whole({"--bins", "Fit this many bins on each axis, and not the events"}, {1, 1000},
                own.bins);
  using Kind = ParameterRule::Kind;
  options.rule(Kind::fixed, "Hold a yield or another parameter", own.rules);
  options.rule(Kind::free, "Free a parameter, and start it here", own.rules);
  options.rule(Kind::bounds, "Free a parameter within new bounds. An end may be left out",
               own.rules);
  options.whole({"--starts", "How many starts are tried. 1 is the given one alone"}, {1, 1000},
                own.starts);
  options.read_each({"--window", "Also give the yields in this part of the range", "LOW:HIGH"},
                    [&own](const std::string& text) { own.window.push_back(rule_range(text)); });
  options.whole(
      {"--template-bins",
       "Bins on each axis of a template that is not smeared; by default --bins, or else up to 50"},
      {1, 1000}, own.template_bins);
  options.text(plot_option("the fit"), plot);
  options.whole({"--plot-bins", "Bins of the plot and of chi2; by default --bins, or else 50"},
                {1, 1000}, own.plot_bins);
  options.threads();
  declare_renames(options, own.rename);
  options.texts({"--weight",
                 "The column that weights the data, or none. By default it is 'weight'. End it "
                 "in @mc for the templates, or in @NAME for those of one component",
                 "COLUMN"},
                own.weight);
  declare_cut(options, own.cut);
  options.table_formats();
  return [&own, &plot](const Ledger& /*ledger*/, const Request& request, std::ostream& out) {
    return run_yield(request, own, plot, out);
  };
}

Command double_tag_command(Options& options) {
  auto& own = options.own<DoubleTagOptions>();
  options.text({"FILE", "YAML with the tag modes, the double tags and the sub-decays", "", true},
               own.file);
  options.table_formats();
  return [&own](const Ledger& /*ledger*/, const Request& request, std::ostream& out) {
    print(out, request, double_tag(own));
    return exit_done;
  };
}

}  // namespace recharm::cli
